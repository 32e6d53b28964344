"""Fixture games that any release can play."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from api.app import create_app
from api.stores.embedded import EmbeddedStore
from tests.api.samples import enter
from tests.trackers.guardians.scenario import position, side, terrain

try:
    from tests.client import TableClient
    from tests.contract.players.correcting_player import CorrectingPlayer
    from tests.contract.players.random_player import RandomPlayer
except ImportError:  # The releases of formats 1 and 2.
    from tests.client import Phone as TableClient
    from tests.contract.meddler import Meddler as CorrectingPlayer
    from tests.contract.player import RandomPlayer

GAMES = "mars", "guardians", "insecta", "godzilla"
NAMES = "Ada", "Ben", "千代"
LAST_MOVES = 6
PROMO = {"name": "Promo", "kind": "automated", "cost": 3, "tags": ["science"], "points": 1}
OGRE = {"name": "鬼", "kind": "creature", "colour": "mortal", "vitality": 9}
WISP = {"name": "Wisp", "kind": "creature", "colour": "external"}
SETTINGS = {
    "mars": ("mars", 2, {"board": "hellas"}),
    "prelude": ("mars", 3, {"prelude": True}),
    "guardians": ("guardians", 2, {"box": {"cards": {"own_ogre": OGRE}}}),
    "insecta": ("insecta", 3, {}),
    "godzilla": ("godzilla", 2, {}),
}


def unfinished(http, name, game, seats, options, *, steps, wisp=None):
    """An unfinished game with every kind of correction."""
    phone = TableClient.start(http, game, NAMES[:seats], options=options)
    player = CorrectingPlayer(phone, f"{name} stored")
    if game == "guardians":
        edit = {"op": "set", "key": "box.cards.own_wisp", "value": wisp}
        player.enter("adjust", {"type": "adjust", "edits": [edit]})
    while game == "mars" and phone.state()["phase"] != "action":
        player.move()
    if game == "mars":
        seat = phone.state()["active_player"]
        player.enter("promo", {"type": "play_unknown_card", "player": seat, "face": PROMO})
    player.phone = phone.friend()
    player.play(steps)
    assert {"move", "adjust", "house_rule", "overrule", "undo", "amend"} <= set(player.done)
    # Leave something to redo.
    phone.undo()
    return phone


def finished(http, game, options):
    """To keep the fixture small, it has only a game's last moves, from the position before."""
    with TemporaryDirectory() as scratch, closing(EmbeddedStore(Path(scratch))) as store:
        whole = TableClient.start(create_app(store).test_client(), game, options=options)
        for move in RandomPlayer(whole, f"{game} finished").moves():
            enter(whole, move)
        last = whole.history()[-LAST_MOVES:]
        start = whole.get(before=last[0]["revision"]).json["state"]
    phone = TableClient.start(http, game, options=options, position=start)
    enter(phone, *(each["move"] for each in last))
    assert phone.get("/score").json["final"]
    return phone


def combat(http, wisp):
    """Random play takes hundreds of moves to reach a combat."""
    lands = terrain("p1", "face_down", "b2") | terrain("p2", "face_down", "b3")
    start = position(side("b2"), side("b3"), terrain=lands)
    box = {"cards": {"own_ogre": OGRE, "own_wisp": wisp}}
    phone = TableClient.start(http, "guardians", options={"box": box}, position=start)
    player = CorrectingPlayer(phone, "combat stored")
    for move in (
        {"type": "march", "path": ["b2", "b3"]},
        {"type": "match_up", "creatures": {"p1": "own_ogre", "p2": "own_wisp"}},
        {"type": "match_up", "creatures": {"p1": "own_wisp", "p2": "own_ogre"}},
        {"type": "end_combat"},
    ):
        player.enter(move["type"], move | {"player": "p1"})
    assert player.done["end_combat"]
    return phone


def imported(http, tables):
    phone = TableClient.importing(http, json.dumps(tables["godzilla"]["export"]))
    phone.redo()
    return phone
