"""Which milestones and awards a table plays with: its map's or its own choice, and the unlisted."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from trackers.core.model.shapes import Malformed, require_one_of
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.rulebook.expansion import Expansion, Milestone, MilestonesAndAwards
from trackers.mars.model.state import MarsState


class Unchecked(Measure):
    def of(self, view: View) -> int:
        return 0


@dataclass(frozen=True)
class CountedByPlayers(Measure):
    award: str

    def of(self, view: View) -> int:
        return view.state.unlisted_awards[self.award].figures.get(view.player, 0)


def merged(lists: Iterable[MilestonesAndAwards]) -> MilestonesAndAwards:
    lists = tuple(lists)
    return MilestonesAndAwards(
        milestones={id: each for some in lists for id, each in some.milestones.items()},
        awards={id: each for some in lists for id, each in some.awards.items()},
        needs={id: expansion for some in lists for id, expansion in some.needs.items()},
    )


def all_selectable(expansions: Sequence[Expansion]) -> MilestonesAndAwards:
    """All that a table may choose from. An id means the same on every map and loose tile."""
    boards = (board for expansion in expansions for board in expansion.boards.values())
    return merged(
        (*boards, *(expansion.optional_milestones_and_awards for expansion in expansions))
    )


def all_known(expansions: Sequence[Expansion]) -> MilestonesAndAwards:
    return merged(
        (all_selectable(expansions), *(expansion.milestones_and_awards for expansion in expansions))
    )


def playable(
    milestones_and_awards: MilestonesAndAwards, expansions: Collection[Expansion]
) -> MilestonesAndAwards:
    in_play = {expansion.id for expansion in expansions}
    out = {id for id, expansion in milestones_and_awards.needs.items() if expansion not in in_play}
    return MilestonesAndAwards(
        milestones={
            id: each for id, each in milestones_and_awards.milestones.items() if id not in out
        },
        awards={id: each for id, each in milestones_and_awards.awards.items() if id not in out},
    )


def chosen(
    state: MarsState, of_map: MilestonesAndAwards, pool: MilestonesAndAwards
) -> MilestonesAndAwards:
    milestones = of_map.milestones if state.chosen_milestones is None else state.chosen_milestones
    awards = of_map.awards if state.chosen_awards is None else state.chosen_awards
    return MilestonesAndAwards(
        milestones={id: pool.milestones[id] for id in milestones},
        awards={id: pool.awards[id] for id in awards},
    )


def unlisted(state: MarsState) -> MilestonesAndAwards:
    return MilestonesAndAwards(
        milestones=dict.fromkeys(state.unlisted_milestones, Milestone(Unchecked(), 0)),
        awards={id: CountedByPlayers(id) for id in state.unlisted_awards},
    )


def uncounted_awards(state: MarsState) -> list[str]:
    """The unlisted awards for which somebody's figure is still to come."""
    awards = state.unlisted_awards.items()
    return [id for id, award in awards if award.figures.keys() != state.players.keys()]


def check_choice(
    state: MarsState, pool: MilestonesAndAwards, every: MilestonesAndAwards, prefix: str
) -> None:
    """`pool` is the part of `every` that this table's boxes allow."""
    for field, ids, allowed, known in (
        (f"{prefix}milestones", state.chosen_milestones or (), pool.milestones, every.milestones),
        (f"{prefix}awards", state.chosen_awards or (), pool.awards, every.awards),
    ):
        for at, id in enumerate(ids):
            if id in known and id not in allowed:
                raise Malformed(f"{field}.{at}", "needs_box", expansion=every.needs[id])
            require_one_of(allowed, id, f"{field}.{at}")
            if id in ids[:at]:
                raise Malformed(f"{field}.{at}", "repeated")
