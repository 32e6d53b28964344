"""A game that people played with the physical pieces, entered by tapping.

Its record is not part of the project, so `make test` leaves this file out and .ci/run names it.
"""

import gzip
import json
from pathlib import Path

import pytest

from tests.browser.mars.helpers import expect_hand, fill_sheet
from tests.browser.mars.move_tapper import MoveTapper
from tests.client import TableClient
from tests.conformance.mars import flatten

RECORD = Path(__file__).parents[4] / "shared/mars/records/table.jsonl.gz"
NAMES = ["Ada", "Ben"]
GENERATIONS = 5
# docs/testing.md gives these.
SET_UP_TAPS, TAPS = 27, 274
TURN_TAPS, TURN_TAPS_WITH_HANDS = 121, 88

pytestmark = pytest.mark.skipif(not RECORD.exists(), reason="Needs the records in ../shared.")


@pytest.fixture
def game():
    return json.loads(gzip.decompress(RECORD.read_bytes()))


def options_of(game):
    options = {key: value for key, value in game["setup"].items() if key != "players"}
    # The app's default colours.
    return options | {"colours": ["red", "blue"]}


@pytest.fixture
def reference_table(game, embedded_http):
    return TableClient.start(embedded_http, "mars", NAMES, options=options_of(game))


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


def busiest_action_phase(game, table):
    """The position before the longest action phase, and its steps."""
    phases = {}
    for step in game["steps"]:
        state = table.state()
        if state["phase"] == "action":
            phases.setdefault(state["generation"], (state, []))[1].append(step)
        assert table.move(step["move"]).status_code == 201
    return max(phases.values(), key=lambda phase: len(phase[1]))


def count_turn_taps(new_phone, http, start, steps, has_hands):
    """Each player enters their moves on their own phone. Corrections are nobody's turn."""
    reference_table = TableClient.start(http, "mars", NAMES, **start)
    ada, ben = new_phone(), new_phone()
    table = ada.join_new_table("mars", NAMES, seat="Ada", **start)
    ben.join(table["code"], "Ben")
    tappers = {"p1": MoveTapper(ada, reference_table), "p2": MoveTapper(ben, reference_table)}
    plays = [step["move"] for step in steps if step["move"]["type"] == "play_card"]
    for seat, tapper in tappers.items():
        if has_hands:
            tapper.enter_hand([move["card"] for move in plays if move["player"] == seat])
        tapper.phone.taps = 0

    path, token = f"/tables/{table['id']}", table["token"]
    for revision, step in enumerate(steps, 1):
        move = step["move"]
        if move["type"] == "adjust":
            ada.call_api(f"{path}/moves", {"id": f"adjust-{revision}", "move": move}, token)
            assert reference_table.move(move).status_code == 201
        else:
            tappers[move["player"]].enter(move)
        ada.expect_revision(revision)
        ben.expect_revision(revision)
        state = ada.call_api(path, token=token)["state"]
        assert state == reference_table.state(), move
        assert {key: flatten(state).get(key) or 0 for key in step["expect"]} == step["expect"]
    expect_hand(ada)
    expect_hand(ben)
    return ada.taps + ben.taps


def test_hands_save_a_quarter_of_the_busiest_generations_taps(
    new_phone, game, reference_table, embedded_http
):
    position, steps = busiest_action_phase(game, reference_table)
    start = {"options": options_of(game), "position": position}
    without, with_hands = (
        count_turn_taps(new_phone, embedded_http, start, steps, has_hands)
        for has_hands in (False, True)
    )
    assert with_hands <= 0.75 * without
    assert (without, with_hands) == (TURN_TAPS, TURN_TAPS_WITH_HANDS)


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
