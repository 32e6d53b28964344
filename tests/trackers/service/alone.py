"""Plays a game through the service, and prints how it ended. test_alone.py runs this."""

import json
from importlib.util import find_spec
from itertools import islice

import trackers
from tests.client import Phone
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.service.hosts import Direct

phone = Phone.start(Direct(), "mars", ["Ada"], options={"prelude": True})
written = [phone.move(move).status_code for move in islice(RandomPlayer(phone, 1).moves(), 3000)]
refusal = phone.move({"type": "pass", "player": "p1"}).json
copy = Phone.importing(Direct(), phone.get("/export").data)
found = {
    "source": trackers.__file__,
    "libraries": [name for name in ("flask", "marshmallow", "msgspec") if find_spec(name)],
    "statuses": sorted(set(written)),
    "final": phone.get("/score").json["final"],
    "refusal": refusal["detail"],
    "imported_whole": (copy.state(), copy.log()) == (phone.state(), phone.log()),
    "words": phone.http.get("/games/mars/words").json["words"],
}
print(json.dumps(found))
