"""Holds replies to the published OpenAPI document."""

import json
import re
from functools import cache

from jsonschema_rs import Draft202012Validator

from tests.client import API
from tests.processes import ROOT

DOCUMENT = json.loads((ROOT / "openapi" / "openapi.json").read_text("utf-8"))


def operation_of(request):
    """The document's path and method for a request."""
    for path in DOCUMENT["paths"]:
        if re.fullmatch(API + re.sub(r"{\w+}", "[^/]+", path), request.path):
            return path, request.method.lower()
    raise AssertionError(f"{request.path} is not in the document.")


def assert_as_published(reply):
    validator = _validator(*operation_of(reply.request), reply.status_code, reply.mimetype)
    if validator:
        validator.validate(reply.json if reply.is_json else reply.text)
    else:
        assert not reply.data


@cache
def _validator(path, method, status, media):
    replies = DOCUMENT["paths"][path][method]["responses"]
    declared = (
        replies[str(status)] if status < 400 else replies.get(str(status), replies["default"])
    )
    if "content" not in declared:
        return None
    schema = declared["content"][media]["schema"]
    return Draft202012Validator({**schema, "components": DOCUMENT["components"]})
