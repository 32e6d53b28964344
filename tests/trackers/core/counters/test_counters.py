"""The core's handling of counters, tested with a small set of counter rules."""

import pytest

from trackers.core.counters.counter_rules import CounterRules
from trackers.core.counters.shapes import Counter
from trackers.core.game import CORE_MOVES
from trackers.core.history.amendments import AmendableLog, Amendment
from trackers.core.history.log import EntryHeader, Log, MoveRefused, is_overtaken
from trackers.core.history.timeline import build_timeline
from trackers.core.model.shapes import Malformed, to_json
from trackers.core.model.verdict import Fix
from trackers.insecta.engine.scoring import InsectaSheet, InsectaSheetPlayer
from trackers.insecta.game import Insecta
from trackers.registry import GAMES


class ThreeCounters(CounterRules):
    counters = (
        Counter("track", "track", most=50),
        Counter("display", "display", of="table", read_by=("take_space",)),
        Counter("deck", "deck", of="table", only_if="deck"),
    )
    moves_at_both_depths = frozenset({"take_space"})

    def sheet(self, state):
        players = (InsectaSheetPlayer(name=p.name, track=p.track) for p in state.players.values())
        return InsectaSheet(players=tuple(players))


class CounterGame(Insecta):
    counter_rules = ThreeCounters()


GAME = CounterGame()
HEADER = EntryHeader(id="1", device="d1", at="2026-01-31T19:30:00Z", digest="d")


class MemoryTable:
    def __init__(self, tracking="counters"):
        self.state, self.entries = GAME.start("AB", GAME.options_type(tracking=tracking)), []

    @property
    def log(self):
        return Log(GAME, self.state, len(self.entries), lambda at: self.entries[at - 1])

    def enter(self, move, *anyway):
        return self.append(self.log.enter(HEADER, GAME.read_move(move), anyway))

    def append(self, written):
        self.entries.append(written[0])
        self.state = written[1]
        return written[0]

    def breaches(self, move):
        with pytest.raises(MoveRefused) as refused:
            self.enter(move)
        return refused.value.verdict.breaches


def count(by, counter="track", player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


def hand_in(*tracks):
    return {
        "type": "hand_in_sheet",
        "sheet": {"players": [{"name": "?", "track": n} for n in tracks]},
    }


def test_going_below_the_minimum_is_a_breach_with_a_fix_and_records_a_shortfall():
    table = MemoryTable()
    table.enter(count(2))
    (floor,) = table.breaches(count(-5))
    assert (floor.code, floor.fix) == ("below_floor", Fix("players.p1.track", 5))
    taken = table.enter(count(-5), "below_floor").changes[0]
    assert (taken.after, taken.shortfall, table.state.overruled) == (0, 3, 1)


def test_lowering_a_counter_that_is_above_its_maximum_is_legal():
    table = MemoryTable()
    assert [each.code for each in table.breaches(count(60))] == ["above_limit"]
    table.enter(count(60), "above_limit")
    assert not table.enter(count(-1)).breaches


@pytest.mark.parametrize("move", [count(0), count(1, "deck"), hand_in(1, 2, 3)])
def test_a_zero_count_an_absent_counter_or_a_sheet_with_extra_players_is_rejected(move):
    with pytest.raises(Malformed):
        MemoryTable().enter(move)


def test_a_move_of_the_other_depth_is_refused():
    assert MemoryTable("full").breaches(count(1))[0].code == "only_with_counters"
    assert MemoryTable().breaches({"type": "end_turn", "player": "p1"})[0].code == "only_in_full"


def test_only_an_entry_about_the_same_counter_makes_a_count_stale():
    table = MemoryTable()
    unseen = [table.enter(count(1)), table.enter(count(-1, "display"))]
    undone = table.append(table.log.undo(HEADER))

    def is_stale(move, entries):
        return is_overtaken(GAME, GAME.read_move(move), entries)

    assert not is_stale(count(1, player="p2"), [*unseen, undone])
    assert not is_stale(count(1), [unseen[1], undone])
    assert is_stale(count(2), unseen)
    assert is_stale(count(-1, "display", "p2"), unseen)


def test_a_count_is_stale_after_a_move_that_read_it_and_after_the_end():
    table = MemoryTable()
    reading_move = table.enter({"type": "take_space", "player": "p2", "space": 1})
    assert is_overtaken(GAME, GAME.read_move(count(1, "display")), [reading_move])
    assert not is_overtaken(GAME, GAME.read_move(count(1)), [reading_move])
    assert is_overtaken(GAME, GAME.read_move(count(1)), [table.enter(hand_in(0, 1))])


def test_a_correction_updates_a_prefilled_figure_but_not_a_typed_one():
    table = MemoryTable()
    opening = table.state
    for move in count(7), count(2, player="p2"), hand_in(7, 9):
        table.enter(move)

    def totals():
        return [parts["total"] for parts in table.log.score().scores.values()]

    for target, move in (1, count(17)), (2, count(3, player="p2")), (1, count(12)):
        amendable = AmendableLog(table.log, opening, build_timeline(table.entries))
        amendment = Amendment(op="replace", target=target, move=GAME.read_move(move))
        table.append(amendable.amend(HEADER, amendment))
    assert totals() == [12, 9]
    edits = [{"op": "shift", "key": f"players.{seat}.track", "value": 1} for seat in ("p1", "p2")]
    table.enter({"type": "adjust", "edits": edits})
    assert totals() == [13, 9]


def test_the_sheet_is_prefilled_gives_the_score_and_can_be_undone():
    table = MemoryTable()
    table.enter(count(7))
    (offer,) = GAME.options(table.state, "p1", types=["hand_in_sheet"])
    assert [each["track"] for each in to_json(offer.move)["sheet"]["players"]] == [7, 0]
    table.enter(hand_in(7, 9))
    assert (table.log.score().winners, table.log.score().scores["p2"]["total"]) == (("p2",), 9)
    assert table.breaches(count(1))[0].code == "wrong_phase"
    table.append(table.log.undo(HEADER))
    assert (table.state.sheet, table.log.score().final) == (None, False)


def test_switching_to_full_tracking_starts_backfilling():
    table = MemoryTable()
    table.enter(count(7))
    table.enter({"type": "set_tracking", "tracking": "full"})
    assert (table.state.backfilling, table.state.players["p1"].track) == (True, 7)
    table.enter({"type": "set_tracking", "tracking": "counters"})
    assert (table.state.tracking, table.state.backfilling) == ("counters", False)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_no_game_reuses_a_core_move_type(game):
    assert {each.type for each in CORE_MOVES}.isdisjoint(each.type for each in game.move_types)
