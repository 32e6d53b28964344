"""Which milestones and awards a table plays with: its map's or its own choice, and the unlisted."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from trackers.core.model.shapes import Malformed, require_one_of
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.rulebook.expansion import Expansion, Honours, Milestone
from trackers.mars.model.state import MarsState


class OnTrust(Measure):
    def of(self, view: View) -> int:
        return 0


@dataclass(frozen=True)
class CountedByPlayers(Measure):
    award: str

    def of(self, view: View) -> int:
        return view.state.unlisted_awards[self.award].figures.get(view.player, 0)


def merged(lists: Iterable[Honours]) -> Honours:
    lists = tuple(lists)
    return Honours(
        milestones={id: each for some in lists for id, each in some.milestones.items()},
        awards={id: each for some in lists for id, each in some.awards.items()},
        needs={id: box for some in lists for id, box in some.needs.items()},
    )


def on_offer(boxes: Sequence[Expansion]) -> Honours:
    """All that a table may choose from. An id means the same on every map and loose tile."""
    boards = (board for box in boxes for board in box.boards.values())
    return merged((*boards, *(box.spare_honours for box in boxes)))


def every_honour(boxes: Sequence[Expansion]) -> Honours:
    return merged((on_offer(boxes), *(box.honours for box in boxes)))


def playable(honours: Honours, boxes: Collection[Expansion]) -> Honours:
    in_play = {box.id for box in boxes}
    out = {id for id, box in honours.needs.items() if box not in in_play}
    return Honours(
        milestones={id: each for id, each in honours.milestones.items() if id not in out},
        awards={id: each for id, each in honours.awards.items() if id not in out},
    )


def chosen(state: MarsState, of_map: Honours, pool: Honours) -> Honours:
    milestones = of_map.milestones if state.chosen_milestones is None else state.chosen_milestones
    awards = of_map.awards if state.chosen_awards is None else state.chosen_awards
    return Honours(
        milestones={id: pool.milestones[id] for id in milestones},
        awards={id: pool.awards[id] for id in awards},
    )


def unlisted(state: MarsState) -> Honours:
    return Honours(
        milestones=dict.fromkeys(state.unlisted_milestones, Milestone(OnTrust(), 0)),
        awards={id: CountedByPlayers(id) for id in state.unlisted_awards},
    )


def uncounted_awards(state: MarsState) -> list[str]:
    """The unlisted awards for which somebody's figure is still to come."""
    awards = state.unlisted_awards.items()
    return [id for id, award in awards if award.figures.keys() != state.players.keys()]


def check_choice(state: MarsState, pool: Honours, every: Honours, prefix: str) -> None:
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
