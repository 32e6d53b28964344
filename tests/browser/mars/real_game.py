"""A game that people played with the physical pieces, entered by tapping.

Its record is not part of the project, so `make test` leaves this file out and .ci/run names it.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.browser.mars.helpers import fill_sheet
from tests.browser.mars.move_tapper import MoveTapper
from tests.client import TableClient
from tests.conformance.mars import flatten

RECORD = Path(__file__).parents[4] / "shared/mars/records/table.jsonl.gz"
NAMES = ["Ada", "Ben"]
GENERATIONS = 5
# docs/testing.md gives these.
SET_UP_TAPS, TAPS = 27, 274

pytestmark = pytest.mark.skipif(not RECORD.exists(), reason="Needs the records in ../shared.")


@pytest.fixture
def game():
    return json.loads(gzip.decompress(RECORD.read_bytes()))


@pytest.fixture
def reference_table(game, embedded_http):
    options = {key: value for key, value in game["setup"].items() if key != "players"}
    # The app's default colours.
    options["colours"] = ["red", "blue"]
    return TableClient.start(embedded_http, "mars", NAMES, options=options)


def set_up(phone, setup, words):
    phone.tap(words[f"board.{setup['board']}"])
    for box in "Play with preludes", "Play with Venus Next", "Play with Colonies", "Promo cards":
        phone.tap_on(phone.page.get_by_label(box))
    phone.tap(*(words[f"colony.{id}"] for id in setup["colony_tiles"]))
    phone.tap_on(phone.page.get_by_label("Choose the milestones and awards"))
    for kind in "milestone", "award":
        names = (words[f"{kind}.{id}"] for id in setup[f"{kind}s"])
        phone.tap(words[f"part.{kind}s"], *names, "Done")
    phone.tap("Start", "Everyone")


def test_five_generations_are_entered_as_recorded(new_phone, game, reference_table):
    phone = new_phone()
    tapper = MoveTapper(phone, reference_table)
    phone.fill_new_table("Terraforming Mars", NAMES)
    phone.taps = 0
    set_up(phone, game["setup"], tapper.words)
    phone.expect_revision(0)
    set_up_taps, phone.taps = phone.taps, 0
    ((id, saved),) = json.loads(phone.page.evaluate("localStorage['tablekeeper.tables']")).items()

    for step in game["steps"]:
        tapper.enter(step["move"])
        state = phone.call_api(f"/tables/{id}", token=saved["token"])["state"]
        assert state == reference_table.state(), step["move"]
        assert {key: flatten(state).get(key) or 0 for key in step["expect"]} == step["expect"]
        if state["generation"] > GENERATIONS:
            break
    assert (phone.revision, state["overruled"]) == (reference_table.revision(), 0)
    assert (set_up_taps, phone.taps) == (SET_UP_TAPS, TAPS)


def test_score_only_gives_the_recorded_final_score(new_phone, game, reference_table):
    for step in game["steps"]:
        assert reference_table.move(step["move"]).status_code == 201
    state, standings = reference_table.state(), reference_table.get("/standings").json["standings"]
    funded = {
        each["source"]: each["figures"] for each in standings if each["source"] in state["awards"]
    }

    phone = new_phone()
    words = phone.call_api("/games/mars/words")["words"]
    phone.fill_new_table("Terraforming Mars", NAMES)
    phone.tap("Score only", "Another award", *(words[f"award.{id}"] for id in funded), "Done")
    scores = game["final"]["scores"]
    for name, (seat, parts) in zip(NAMES, scores.items(), strict=True):
        figures = {
            "Terraform rating": parts["terraform_rating"],
            "Points on cards": parts["cards"],
            "Greenery tiles": parts["greeneries"],
            "Greeneries beside own cities": parts["cities"],
            "Milestones": list(state["milestones"].values()).count(seat),
        }
        fill_sheet(
            phone, name, figures | {words[f"award.{id}"]: n[seat] for id, n in funded.items()}
        )
    phone.tap("Add")
    assert phone.score_sheet()["Total"] == [parts["total"] for parts in scores.values()]
