"""The log: entries, undo and redo, kept scores, and moves that another phone has overtaken."""

from dataclasses import replace

import msgspec
import pytest

from tests.seeds import random_for
from tests.trackers.mars.scenario import (
    MARS,
    TERRAFORMED,
    game,
    mat,
    move,
    play,
    sell,
    solo,
)
from trackers.core.history.log import (
    Entry,
    EntryHeader,
    Log,
    MoveRefused,
    NothingToUndoOrRedo,
    is_overtaken,
)
from trackers.core.model.shapes import to_json
from trackers.mars.game import Mars


class Book:
    """A table's entries, each of which has been through JSON as it would in a store."""

    def __init__(self, table):
        self.game, self.state, self.entries = MARS, table.state, []

    @property
    def log(self):
        return Log(self.game, self.state, len(self.entries), lambda at: self.entries[at - 1])

    def write(self, how, *args, device="ann"):
        stamp = EntryHeader(
            id=str(len(self.entries)), device=device, at="2026-01-31T19:30:00Z", digest="d"
        )
        entry, self.state = how(self.log, stamp, *args)
        self.entries.append(msgspec.json.decode(msgspec.json.encode(entry), type=Entry))
        return self.entries[-1]

    def enter(self, move, anyway=(), **stamp):
        return self.write(Log.enter, MARS.read_move(move), anyway, **stamp)

    def undo(self, **stamp):
        return self.write(Log.undo, **stamp)

    def redo(self, **stamp):
        return self.write(Log.redo, **stamp)


class LaterRules(Mars):
    def resolve(self, *args):
        pytest.fail("The rules were run again.")

    def score(self, state):
        pytest.fail("The game was scored again.")


def test_an_entry_holds_the_move_as_filled_in_and_its_changes_with_their_reasons():
    entry = Book(game()).enter(play("mine"))
    assert (entry.revision, entry.kind, entry.round) == (1, "move", 1)
    assert entry.move["payment"] == {"megacredits": 4}
    assert to_json(entry.changes[0]) == {
        "key": "players.p1.stock.megacredits",
        "before": 100,
        "after": 96,
        "why": {"code": "payment", "source": "mine"},
        "shortfall": 0,
    }


def test_a_move_is_refused_until_it_is_complete_and_each_breach_is_accepted():
    book, early = Book(game()), play("algae", by="p2")
    for bad, anyway in [(play("subterranean_reservoir"), []), (early, ["out_of_turn"])]:
        with pytest.raises(MoveRefused):
            book.enter(bad, anyway)
    entry = book.enter(early, ["out_of_turn", "oceans_too_low", "not_enough"])
    assert [breach.code for breach in entry.breaches] == ["out_of_turn", "oceans_too_low"]


def test_undo_and_redo_are_entries_that_name_the_move():
    book = Book(game())
    book.enter(sell())
    book.enter(sell())
    steps = [book.undo(), book.undo(), book.redo(), book.redo()]
    assert [(entry.revision, entry.kind, entry.target) for entry in steps] == [
        (3, "undo", 2),
        (4, "undo", 1),
        (5, "redo", 1),
        (6, "redo", 2),
    ]


def test_a_new_move_clears_redo_and_undo_steps_over_what_was_undone():
    book = Book(game())
    book.enter(sell(1))
    book.enter(sell(2))
    book.undo()
    book.enter(sell(3))
    with pytest.raises(NothingToUndoOrRedo):
        book.redo()
    assert [book.undo().target, book.undo().target] == [4, 1]
    with pytest.raises(NothingToUndoOrRedo):
        book.undo()


@pytest.mark.parametrize("seed", range(5))
def test_any_chain_of_moves_undos_and_redos_behaves_as_two_stacks(seed):
    book, past, future = Book(solo(mat(hand=999))), [], []
    for step in random_for(seed).choices(["move", "undo", "redo"], [2, 3, 3], k=120):
        if step == "move":
            past.append(book.state)
            future.clear()
            book.enter(sell(len(book.entries) % 7 + 1))
            continue
        source, sink = (past, future) if step == "undo" else (future, past)
        if source:
            sink.append(book.state)
            getattr(book, step)()
            assert book.state == source.pop()
        else:
            with pytest.raises(NothingToUndoOrRedo):
                getattr(book, step)()


def test_only_an_entry_that_ends_a_round_keeps_the_score():
    book = Book(game())
    assert book.enter(move("pass")).score is None
    last = book.enter(move("pass", by="p2"))
    assert (last.round, last.score.final, last.score.scores["p1"]["total"]) == (1, False, 20)


def test_undo_redo_and_a_finished_games_score_never_run_the_rules_again():
    book = Book(game(mat(terraform_rating=30), mat(passed=True), **TERRAFORMED))
    opening = book.state
    final = book.enter(move("pass")).score
    assert final.winners == ("p1",)
    book.enter(play("dust_seals"), ["wrong_phase", "oceans_too_high"])
    book.game = LaterRules()
    assert book.log.score().scores["p1"]["total"] == 31
    book.undo()
    assert book.log.score() == final
    book.undo()
    assert book.state == opening
    book.redo()
    assert book.log.score() == final


@pytest.mark.parametrize(
    ("kind", "player", "stale"),
    [("move", "p1", True), ("move", "p2", False), ("undo", "p2", True), ("redo", "p2", True)],
)
def test_a_move_is_overtaken_by_another_phones_move_for_its_player_or_undo(kind, player, stale):
    unseen = replace(Book(game()).enter(sell()), kind=kind)
    assert is_overtaken(MARS, MARS.read_move(sell(by=player)), [unseen]) is stale
