"""Prints a release's replies when it is asked to read, write and import a table."""

import json
import sys
from pathlib import Path

from api.app import create_app
from api.stores.redis import RedisStore
from tests.client import API

try:
    from tests.client import TableClient
except ImportError:  # The releases of formats 1 and 2.
    from tests.client import Phone as TableClient

if __name__ == "__main__":
    url, table, token, export, epoch, revision = sys.argv[1:]
    store = RedisStore(url)
    http = create_app(store).test_client()
    phone = TableClient(http, table, token)
    replies = phone.get(), phone.move({"type": "house_rule", "code": "wrong_phase"})
    imported = http.post(f"{API}/imports", json=json.loads(Path(export).read_bytes()))
    # Simulates a move that the release judged just before the table was upgraded.
    appended = store.append(table, epoch, int(revision) + 1, "late", b"{}", b"{}")
    codes = [each.json.get("code") for each in replies]
    print(json.dumps([*codes, imported.json["errors"][0]["code"], appended]))
