"""What the core does with a game's counters, shown on a declaration of the test's own."""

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


class Few(CounterRules):
    counters = (
        Counter("track", "track", most=50),
        Counter("display", "display", of="table", read_by=("take_space",)),
        Counter("deck", "deck", of="table", only_if="deck"),
    )
    moves_at_both_depths = frozenset({"take_space"})

    def sheet(self, state):
        players = (InsectaSheetPlayer(name=p.name, track=p.track) for p in state.players.values())
        return InsectaSheet(players=tuple(players))


class Counted(Insecta):
    counter_rules = Few()


GAME = Counted()
STAMP = EntryHeader(id="1", device="d1", at="2026-01-31T19:30:00Z", digest="d")


class Book:
    def __init__(self, tracking="counters"):
        self.state, self.entries = GAME.start("AB", GAME.options_type(tracking=tracking)), []

    @property
    def log(self):
        return Log(GAME, self.state, len(self.entries), lambda at: self.entries[at - 1])

    def enter(self, move, *anyway):
        return self.keep(self.log.enter(STAMP, GAME.read_move(move), anyway))

    def keep(self, written):
        self.entries.append(written[0])
        self.state = written[1]
        return written[0]

    def breaches(self, move):
        with pytest.raises(MoveRefused) as refused:
            self.enter(move)
        return refused.value.verdict.breaches


def count(by, counter="track", player="p1"):
    return {"type": "count", "player": player, "counter": counter, "by": by}


def finish(*tracks):
    return {
        "type": "hand_in_sheet",
        "sheet": {"players": [{"name": "?", "track": n} for n in tracks]},
    }


def test_a_floor_is_a_breach_with_a_fix_and_an_overruled_one_notes_the_shortfall():
    book = Book()
    book.enter(count(2))
    (floor,) = book.breaches(count(-5))
    assert (floor.code, floor.fix) == ("below_floor", Fix("players.p1.track", 5))
    taken = book.enter(count(-5), "below_floor").changes[0]
    assert (taken.after, taken.shortfall, book.state.overruled) == (0, 3, 1)


def test_a_number_may_come_back_from_past_its_limit():
    book = Book()
    assert [each.code for each in book.breaches(count(60))] == ["above_limit"]
    book.enter(count(60), "above_limit")
    assert not book.enter(count(-1)).breaches


@pytest.mark.parametrize("move", [count(0), count(1, "deck"), finish(1, 2, 3)])
def test_no_change_a_counter_not_in_the_game_or_a_sheet_of_other_players_has_no_meaning(move):
    with pytest.raises(Malformed):
        Book().enter(move)


def test_a_move_of_the_other_depth_is_refused():
    assert Book("full").breaches(count(1))[0].code == "only_with_counters"
    assert Book().breaches({"type": "end_turn", "player": "p1"})[0].code == "only_in_full"


def test_only_an_entry_about_the_same_counter_makes_a_count_stale():
    book = Book()
    unseen = [book.enter(count(1)), book.enter(count(-1, "display"))]
    undone = book.keep(book.log.undo(STAMP))

    def is_stale(move, entries):
        return is_overtaken(GAME, GAME.read_move(move), entries)

    assert not is_stale(count(1, player="p2"), [*unseen, undone])
    assert not is_stale(count(1), [unseen[1], undone])
    assert is_stale(count(2), unseen)
    assert is_stale(count(-1, "display", "p2"), unseen)


def test_a_count_is_stale_after_a_move_that_went_by_it_and_after_the_end():
    book = Book()
    read = book.enter({"type": "take_space", "player": "p2", "space": 1})
    assert is_overtaken(GAME, GAME.read_move(count(1, "display")), [read])
    assert not is_overtaken(GAME, GAME.read_move(count(1)), [read])
    assert is_overtaken(GAME, GAME.read_move(count(1)), [book.enter(finish(0, 1))])


def test_a_figure_handed_in_as_counted_follows_a_correction_and_one_typed_over_stays():
    book = Book()
    opening = book.state
    for move in count(7), count(2, player="p2"), finish(7, 9):
        book.enter(move)

    def totals():
        return [parts["total"] for parts in book.log.score().scores.values()]

    for target, move in (1, count(17)), (2, count(3, player="p2")), (1, count(12)):
        past = AmendableLog(book.log, opening, build_timeline(book.entries))
        amendment = Amendment(op="replace", target=target, move=GAME.read_move(move))
        book.keep(past.amend(STAMP, amendment))
    assert totals() == [12, 9]
    edits = [{"op": "shift", "key": f"players.{seat}.track", "value": 1} for seat in ("p1", "p2")]
    book.enter({"type": "adjust", "edits": edits})
    assert totals() == [13, 9]


def test_the_sheet_comes_filled_in_gives_the_score_and_undo_reopens_the_game():
    book = Book()
    book.enter(count(7))
    (offer,) = GAME.options(book.state, "p1", types=["hand_in_sheet"])
    assert [each["track"] for each in to_json(offer.move)["sheet"]["players"]] == [7, 0]
    book.enter(finish(7, 9))
    assert (book.log.score().winners, book.log.score().scores["p2"]["total"]) == (("p2",), 9)
    assert book.breaches(count(1))[0].code == "wrong_phase"
    book.keep(book.log.undo(STAMP))
    assert (book.state.sheet, book.log.score().final) == (None, False)


def test_going_on_in_full_is_a_game_entered_midway():
    book = Book()
    book.enter(count(7))
    book.enter({"type": "set_tracking", "tracking": "full"})
    assert (book.state.backfilling, book.state.players["p1"].track) == (True, 7)
    book.enter({"type": "set_tracking", "tracking": "counters"})
    assert (book.state.tracking, book.state.backfilling) == ("counters", False)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_no_game_has_a_move_of_the_same_type_as_one_of_the_cores(game):
    assert {each.type for each in CORE_MOVES}.isdisjoint(each.type for each in game.move_types)
