"""The log: entries, undo and redo, stored scores, and conflicts between phones."""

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


class MemoryTable:
    """A log in memory. Each entry is encoded and decoded, as in a real store."""

    def __init__(self, table):
        self.game, self.state, self.entries = MARS, table.state, []

    @property
    def log(self):
        return Log(self.game, self.state, len(self.entries), lambda at: self.entries[at - 1])

    def write(self, operation, *args, device="ann"):
        header = EntryHeader(
            id=str(len(self.entries)), device=device, at="2026-01-31T19:30:00Z", digest="d"
        )
        entry, self.state = operation(self.log, header, *args)
        self.entries.append(msgspec.json.decode(msgspec.json.encode(entry), type=Entry))
        return self.entries[-1]

    def enter(self, move, anyway=(), **header):
        return self.write(Log.enter, MARS.read_move(move), anyway, **header)

    def undo(self, **header):
        return self.write(Log.undo, **header)

    def redo(self, **header):
        return self.write(Log.redo, **header)


class RulesThatMustNotRun(Mars):
    def resolve(self, *args):
        pytest.fail("The rules were run again.")

    def score(self, state):
        pytest.fail("The game was scored again.")


def test_an_entry_holds_the_move_as_filled_in_and_its_changes_with_their_reasons():
    entry = MemoryTable(game()).enter(play("mine"))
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
    table, early = MemoryTable(game()), play("algae", by="p2")
    for bad, anyway in [(play("subterranean_reservoir"), []), (early, ["out_of_turn"])]:
        with pytest.raises(MoveRefused):
            table.enter(bad, anyway)
    entry = table.enter(early, ["out_of_turn", "oceans_too_low", "not_enough"])
    assert [breach.code for breach in entry.breaches] == ["out_of_turn", "oceans_too_low"]


def test_undo_and_redo_are_entries_that_name_the_move():
    table = MemoryTable(game())
    table.enter(sell())
    table.enter(sell())
    steps = [table.undo(), table.undo(), table.redo(), table.redo()]
    assert [(entry.revision, entry.kind, entry.target) for entry in steps] == [
        (3, "undo", 2),
        (4, "undo", 1),
        (5, "redo", 1),
        (6, "redo", 2),
    ]


def test_a_new_move_clears_redo_and_undo_skips_undone_moves():
    table = MemoryTable(game())
    table.enter(sell(1))
    table.enter(sell(2))
    table.undo()
    table.enter(sell(3))
    with pytest.raises(NothingToUndoOrRedo):
        table.redo()
    assert [table.undo().target, table.undo().target] == [4, 1]
    with pytest.raises(NothingToUndoOrRedo):
        table.undo()


@pytest.mark.parametrize("seed", range(5))
def test_any_chain_of_moves_undos_and_redos_behaves_as_two_stacks(seed):
    table, past, future = MemoryTable(solo(mat(hand=999))), [], []
    for step in random_for(seed).choices(["move", "undo", "redo"], [2, 3, 3], k=120):
        if step == "move":
            past.append(table.state)
            future.clear()
            table.enter(sell(len(table.entries) % 7 + 1))
            continue
        source, sink = (past, future) if step == "undo" else (future, past)
        if source:
            sink.append(table.state)
            getattr(table, step)()
            assert table.state == source.pop()
        else:
            with pytest.raises(NothingToUndoOrRedo):
                getattr(table, step)()


def test_only_an_entry_that_ends_a_round_stores_the_score():
    table = MemoryTable(game())
    assert table.enter(move("pass")).score is None
    last = table.enter(move("pass", by="p2"))
    assert (last.round, last.score.final, last.score.scores["p1"]["total"]) == (1, False, 20)


def test_undo_redo_and_a_finished_games_score_never_run_the_rules_again():
    table = MemoryTable(game(mat(terraform_rating=30), mat(passed=True), **TERRAFORMED))
    opening = table.state
    final = table.enter(move("pass")).score
    assert final.winners == ("p1",)
    table.enter(play("dust_seals"), ["wrong_phase", "oceans_too_high"])
    table.game = RulesThatMustNotRun()
    assert table.log.score().scores["p1"]["total"] == 31
    table.undo()
    assert table.log.score() == final
    table.undo()
    assert table.state == opening
    table.redo()
    assert table.log.score() == final


@pytest.mark.parametrize(
    ("kind", "player", "stale"),
    [("move", "p1", True), ("move", "p2", False), ("undo", "p2", True), ("redo", "p2", True)],
)
def test_a_move_is_overtaken_by_another_phones_move_for_its_player_or_undo(kind, player, stale):
    unseen = replace(MemoryTable(game()).enter(sell()), kind=kind)
    assert is_overtaken(MARS, MARS.read_move(sell(by=player)), [unseen]) is stale
