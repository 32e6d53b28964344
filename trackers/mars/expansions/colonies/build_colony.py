"""Building colonies, and counting them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, GameEvent, Requirement, Trigger
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.payment.late_costs import choose_place
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.colonies import track_markers
from trackers.mars.expansions.colonies.shapes import (
    COLONIES_PER_TILE,
    BuildChoice,
    ColonyId,
    ColonyRule,
    colonies_of,
)
from trackers.mars.expansions.colonies.tiles import TILES
from trackers.mars.model.phrases import make_phrase


@dataclass(frozen=True)
class ColonyBuilt(GameEvent):
    colony: ColonyId


class OnColony(Trigger):
    watches = (ColonyBuilt,)


@dataclass(frozen=True)
class BuildColony(Effect):
    """With `repeat`, the tile may already have a colony of the player's.

    `then` is a cost that the placement bonus may help to pay, so it can rule out a tile.
    """

    repeat: bool = False
    then: Sequence[Effect] = ()

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        # Tiles that give TR come last: the first is the default guess, and TR may have a fee.
        ids = sorted(colonies_of(play.state), key=lambda id: TILES[id].placement_bonus.terraforms)
        ask = Ask(
            Phrase("build_colony"),
            [BuildChoice(colony=id) for id in ids],
            of_kind(BuildChoice),
            lambda choice: self._faults(play, cause, choice.colony),
            if_none_legal=[breach(ColonyRule.NO_PLACE_FOR_COLONY)],
            places_piece=True,
        )

        def build(target: MarsPlay, choice: BuildChoice) -> None:
            _build(target, choice.colony, cause.reason)

        if ids and (choice := choose_place(play, ask, build)):
            build(play, choice)
        play.apply_effects(self.then, cause)

    def describe(self) -> Phrase:
        colony = self.phrase("repeat" if self.repeat else "")
        return make_phrase("all", of=[colony, *self.then]) if self.then else colony

    def _faults(self, play: MarsPlay, cause: Cause, id: ColonyId) -> Iterator[Breach]:
        yield from track_markers.inactive_faults(play.state, id)
        if (colony := colonies_of(play.state).get(id)) is None:
            return
        if len(colony.owners) == COLONIES_PER_TILE:
            yield impossible(ColonyRule.COLONY_FULL, colony=id, most=COLONIES_PER_TILE)
            return
        if play.player in colony.owners and not self.repeat:
            yield breach(ColonyRule.SECOND_COLONY, colony=id)

        def build_and_pay(trial: MarsPlay) -> None:
            _build(trial, id, cause.reason)
            trial.apply_effects(self.then, cause)

        unpaid = play.simulate_effects(self.then, cause).breaches if self.then else ()
        if unmet := {fault.code for fault in unpaid}:
            yield from (b for b in play.simulate(build_and_pay).breaches if b.code in unmet)


def _build(play: MarsPlay, id: ColonyId, reason: Reason) -> None:
    play.set(f"colonies.{id}.owners", (*colonies_of(play.state)[id].owners, play.player), reason)
    track_markers.set_marker(play, id, track_markers.marker_position(play.state, id), reason)
    play.apply_effects([TILES[id].placement_bonus], play.cause(Reason("colony_built", id)))
    play.announce(ColonyBuilt(id))


class OwnColonies(Measure):
    def of(self, view: View) -> int:
        return sum(colony.owners.count(view.player) for colony in colonies_of(view.state).values())


class ColoniesInPlay(Measure):
    def of(self, view: View) -> int:
        return sum(len(colony.owners) for colony in colonies_of(view.state).values())


@dataclass(frozen=True)
class MaxColonies(Requirement):
    most: int

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (has := OwnColonies().of(play.view())) > self.most:
            yield breach(ColonyRule.TOO_MANY_COLONIES, most=self.most, has=has)
