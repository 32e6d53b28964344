"""Release 0.2.0's fixture tables, including those that its bugs damage."""

import gzip
import json
from functools import partial
from pathlib import Path

import games
from format_2_phone import BARRAGE, phone_files

from api.cli import backups
from tests.api.samples import enter
from tests.client import Phone
from tests.contract.test_counters import Tallier, count, counters_of, depth, hand_in
from tests.contract.test_games import EVERY_BOX
from tests.stored.test_released_games import phone_at

__all__ = ["phone_files", "recipes"]

WISP = games.WISP | {"vitality": 2}
FORMAT_1 = Path(__file__).parent.parent / "format_1"


def recipes(store, http, tables):
    settings = games.SETTINGS | {"expansions": ("mars", 2, EVERY_BOX.options)}
    del settings["prelude"]
    for name, setting in settings.items():
        steps = 60 if name == "expansions" else 25
        yield name, partial(games.unfinished, http, name, *setting, steps=steps, wisp=WISP)
    yield "combat", partial(games.combat, http, WISP)
    yield "imported", partial(games.imported, http, tables)
    for game in games.GAMES:
        options = EVERY_BOX.options if game == "mars" else {}
        yield f"finished_{game}", partial(games.finished, http, game, options)
        yield f"counters_{game}", partial(counters, http, game, options)
        yield f"finished_counters_{game}", partial(finished_counters, http, game)
    old = partial(from_format_1, store, http)
    yield "upgraded", partial(old, "finished_mars")
    yield "damaged_to_null", lambda: amend_to_null(old("one_move"))
    yield "damaged_from_null", lambda: amend_from_null(old("combat"))
    yield "damaged_and_undone", lambda: amend_to_null_and_undo(old("finished_godzilla"))
    yield "damaged_barrage", partial(barrage, http)


def counters(http, game, options):
    phone = Phone.start(http, game, options=options | {"tracking": "counters"})
    Tallier(phone, f"{game} stored").play_on(12)
    return phone


def finished_counters(http, game):
    phone = Phone.start(http, game, options={"tracking": "counters"})
    player, listed = Tallier(phone, game), counters_of(phone)
    player.enter("count", count(listed[0], "p1"))
    phone.move(hand_in(phone))
    # A sheet does not end a game that needs a winner.
    for counter in listed * 8:
        if not phone.get("/score").json["final"]:
            player.enter("count", count(counter, "p1"))
    assert phone.get("/score").json["final"]
    return phone


def from_format_1(store, http, name):
    """This release upgraded a table without writing out the fields that it had gained."""
    with gzip.open(FORMAT_1 / "tables.json.gz") as file:
        table = json.load(file)[name]
    every = backups._tables_in(FORMAT_1 / "backup.gz")
    assert store.restore(next(each for each in every if each.id == table["id"]), "0", None)
    return phone_at(http, table)


def amend_to_null(phone):
    enter(phone, depth("counters")).undo()
    reply = phone.amend("remove", phone.history()[-1]["revision"])
    assert tracking_in(reply) == ("full", None)
    return phone


def amend_from_null(phone):
    reply = phone.amend("replace", phone.history()[-1]["revision"], depth("counters"))
    assert tracking_in(reply) == (None, "counters")
    return phone


def amend_to_null_and_undo(phone):
    phone.undo()
    assert tracking_in(amend_to_null(phone).undo()) == (None, "full")
    return phone


def tracking_in(reply):
    (change,) = (each for each in reply.json["entry"]["changes"] if each["key"] == "tracking")
    return change["before"], change["after"]


def barrage(http):
    phone = Phone.importing(
        http, json.dumps(BARRAGE | {"entries": [], "state": BARRAGE["opening"]})
    )
    enter(phone, *(entry["move"] for entry in BARRAGE["entries"]))
    assert ".barrage_effects" in phone.get("/export").text
    return phone
