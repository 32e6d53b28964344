"""Who wins, and on what grounds."""

from trackers.core.model.score import find_winners
from trackers.core.model.verdict import Phrase

TIED = {"p1": {"total": 40}, "p2": {"total": 40}, "p3": {"total": 39}}


def test_a_win_on_points_needs_no_grounds():
    outcome = find_winners(TIED | {"p3": {"total": 41}}, money={"p1": 9, "p2": 0, "p3": 0})
    assert outcome == (("p3",), ())


def test_the_deciding_tie_break_is_named_and_compares_only_tied_players():
    facts = {"points": 40, "player": "p2", "best": 3, "next": 1}
    outcome = find_winners(
        TIED, money={"p1": 5, "p2": 5, "p3": 9}, energy={"p1": 1, "p2": 3, "p3": 8}
    )
    assert outcome == (("p2",), (Phrase("tie_energy", facts),))


def test_an_unbroken_tie_is_a_shared_win():
    outcome = find_winners(TIED, money={"p1": 5, "p2": 5, "p3": 9})
    assert outcome == (("p1", "p2"), (Phrase("tie_stands", {"points": 40}),))
