"""Validates replies against the committed OpenAPI document."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from tests.client import API
from tests.processes import ROOT

OPENAPI_DOCUMENT = json.loads((ROOT / "openapi" / "openapi.json").read_text("utf-8"))


def find_operation(request):
    """The document's path and method for a request."""
    for path in OPENAPI_DOCUMENT["paths"]:
        if re.fullmatch(API + re.sub(r"{\w+}", "[^/]+", path), request.path):
            return path, request.method.lower()
    raise AssertionError(f"{request.path} is not in the document.")


def assert_matches_openapi(reply):
    validator = _validator(*find_operation(reply.request), reply.status_code, reply.mimetype)
    if validator:
        validator.validate(reply.json if reply.is_json else reply.text)
    else:
        assert not reply.data


@cache
def _validator(path, method, status, media):
    replies = OPENAPI_DOCUMENT["paths"][path][method]["responses"]
    response = (
        replies[str(status)] if status < 400 else replies.get(str(status), replies["default"])
    )
    if "content" not in response:
        return None
    schema = response["content"][media]["schema"]
    return Draft202012Validator({**schema, "components": OPENAPI_DOCUMENT["components"]})
