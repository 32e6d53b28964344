"""Which milestones and awards are in play: the map's or the chosen ones, plus unlisted ones."""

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


def merged(groups: Iterable[MilestonesAndAwards]) -> MilestonesAndAwards:
    groups = tuple(groups)
    return MilestonesAndAwards(
        milestones={id: value for group in groups for id, value in group.milestones.items()},
        awards={id: value for group in groups for id, value in group.awards.items()},
        needs={id: expansion for group in groups for id, expansion in group.needs.items()},
    )


def all_selectable(expansions: Sequence[Expansion]) -> MilestonesAndAwards:
    """All that a table may choose. An id means the same on every map and loose tile."""
    boards = (board for expansion in expansions for board in expansion.boards.values())
    return merged((*boards, *(e.optional_milestones_and_awards for e in expansions)))


def all_known(expansions: Sequence[Expansion]) -> MilestonesAndAwards:
    return merged((all_selectable(expansions), *(e.milestones_and_awards for e in expansions)))


def playable(group: MilestonesAndAwards, expansions: Collection[Expansion]) -> MilestonesAndAwards:
    in_play = {expansion.id for expansion in expansions}
    excluded = {id for id, expansion in group.needs.items() if expansion not in in_play}
    return MilestonesAndAwards(
        milestones={id: value for id, value in group.milestones.items() if id not in excluded},
        awards={id: value for id, value in group.awards.items() if id not in excluded},
    )


def chosen(
    state: MarsState, of_map: MilestonesAndAwards, playable: MilestonesAndAwards
) -> MilestonesAndAwards:
    milestones = of_map.milestones if state.chosen_milestones is None else state.chosen_milestones
    awards = of_map.awards if state.chosen_awards is None else state.chosen_awards
    return MilestonesAndAwards(
        milestones={id: playable.milestones[id] for id in milestones},
        awards={id: playable.awards[id] for id in awards},
    )


def unlisted(state: MarsState) -> MilestonesAndAwards:
    return MilestonesAndAwards(
        milestones=dict.fromkeys(state.unlisted_milestones, Milestone(Unchecked(), 0)),
        awards={id: CountedByPlayers(id) for id in state.unlisted_awards},
    )


def uncounted_awards(state: MarsState) -> list[str]:
    """The unlisted awards that still lack some player's figure."""
    awards = state.unlisted_awards.items()
    return [id for id, award in awards if award.figures.keys() != state.players.keys()]


def check_choice(
    state: MarsState, playable: MilestonesAndAwards, selectable: MilestonesAndAwards, prefix: str
) -> None:
    """`playable` is the part of `selectable` that this table's expansions allow."""
    for group, ids in ("milestones", state.chosen_milestones), ("awards", state.chosen_awards):
        allowed, known, seen = getattr(playable, group), getattr(selectable, group), set()
        for index, id in enumerate(ids or ()):
            field = f"{prefix}{group}.{index}"
            if id in known and id not in allowed:
                raise Malformed(field, "needs_box", expansion=selectable.needs[id])
            require_one_of(allowed, id, field)
            if id in seen:
                raise Malformed(field, "repeated")
            seen.add(id)
