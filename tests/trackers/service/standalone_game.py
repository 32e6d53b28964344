"""Plays a game through the service and prints the results, for test_standalone.py."""

import json
from importlib.util import find_spec
from itertools import islice

import trackers
from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.service.memory_host import ServiceClient

client = TableClient.start(ServiceClient(), "mars", ["Ada"], options={"prelude": True})
statuses = [client.move(move).status_code for move in islice(RandomPlayer(client, 1).moves(), 3000)]
refusal = client.move({"type": "pass", "player": "p1"}).json
copy = TableClient.importing(ServiceClient(), client.get("/export").data)
results = {
    "source": trackers.__file__,
    "libraries": [name for name in ("flask", "marshmallow", "msgspec") if find_spec(name)],
    "statuses": sorted(set(statuses)),
    "final": client.get("/score").json["final"],
    "refusal": refusal["detail"],
    "imported_whole": (copy.state(), copy.log()) == (client.state(), client.log()),
    "words": client.http.get("/games/mars/words").json["words"],
}
print(json.dumps(results))
