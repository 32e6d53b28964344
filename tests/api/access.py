"""Helpers for joining and watching a table."""

from tests.client import API, TableClient
from tests.openapi_checks import OPENAPI_DOCUMENT

TABLE_ROUTES = [
    (method.upper(), path.removeprefix("/tables/{id}"))
    for path, methods in OPENAPI_DOCUMENT["paths"].items()
    for method in methods
    if path.startswith("/tables/{id}")
]


def join(http, code, address="127.0.0.1"):
    return http.post(f"{API}/joins", json={"code": code}, environ_base={"REMOTE_ADDR": address})


def watcher(client):
    return TableClient(client.http, client.table, client.post("/watchers").json["token"])
