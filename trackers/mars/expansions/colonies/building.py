"""Building colonies, and counting them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Pick, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, GameEvent, Requirement, Trigger
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.payment.late_costs import choose_place
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.colonies.breaches import ColonyRule
from trackers.mars.expansions.colonies.markers import closed, position, put_marker
from trackers.mars.expansions.colonies.shapes import PLACES, BuildChoice, ColonyId, colonies_of
from trackers.mars.expansions.colonies.tiles import TILES
from trackers.mars.model.phrases import make_phrase


@dataclass(frozen=True)
class ColonyBuilt(GameEvent):
    colony: ColonyId


class OnColony(Trigger):
    watches = (ColonyBuilt,)


@dataclass(frozen=True)
class BuildColony(Effect):
    """With `repeat`, it may share a tile with a colony of yours.

    `then` is a cost that the colony may help to meet, and that can therefore rule out a tile.
    """

    repeat: bool = False
    then: Sequence[Effect] = ()

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        # The rules guess the first tile, and TR may carry a fee that the others do not.
        ids = sorted(colonies_of(play.state), key=lambda id: TILES[id].placement_bonus.terraforms)
        ask = Pick(
            Phrase("build_colony"),
            [BuildChoice(colony=id) for id in ids],
            of_kind(BuildChoice),
            lambda choice: self._faults(play, cause, choice.colony),
            if_none_legal=breach(ColonyRule.NO_PLACE_FOR_COLONY),
            places_piece=True,
        )

        def build(on: MarsPlay, choice: BuildChoice) -> None:
            _build(on, choice.colony, cause.reason)

        if ids and (choice := choose_place(play, ask, build)):
            build(play, choice)
        play.apply_effects(self.then, cause)

    def describe(self) -> Phrase:
        colony = self.phrase("repeat" if self.repeat else "")
        return make_phrase("all", of=[colony, *self.then]) if self.then else colony

    def _faults(self, play: MarsPlay, cause: Cause, id: ColonyId) -> Iterator[Breach]:
        yield from closed(play.state, id)
        if (colony := colonies_of(play.state).get(id)) is None:
            return
        if len(colony.owners) == PLACES:
            yield impossible(ColonyRule.COLONY_FULL, colony=id, most=PLACES)
            return
        if play.player in colony.owners and not self.repeat:
            yield breach(ColonyRule.SECOND_COLONY, colony=id)

        def build_and_pay(trial: MarsPlay) -> None:
            _build(trial, id, cause.reason)
            trial.apply_effects(self.then, cause)

        if self.then and (
            unmet := {each.code for each in play.simulate_effects(self.then, cause).breaches}
        ):
            yield from (b for b in play.simulate(build_and_pay).breaches if b.code in unmet)


def _build(play: MarsPlay, id: ColonyId, reason: Reason) -> None:
    play.set(f"colonies.{id}.owners", (*colonies_of(play.state)[id].owners, play.player), reason)
    put_marker(play, id, position(play.state, id), reason)
    play.apply_effects([TILES[id].placement_bonus], play.cause(Reason("colony_built", id)))
    play.announce(ColonyBuilt(id))


class OwnColonies(Measure):
    def of(self, view: View) -> int:
        return sum(each.owners.count(view.player) for each in colonies_of(view.state).values())


class ColoniesInPlay(Measure):
    def of(self, view: View) -> int:
        return sum(len(each.owners) for each in colonies_of(view.state).values())


@dataclass(frozen=True)
class MaxColonies(Requirement):
    most: int

    def unmet(self, play: MarsPlay) -> Iterator[Breach]:
        if (has := OwnColonies().of(play.view())) > self.most:
            yield breach(ColonyRule.TOO_MANY_COLONIES, most=self.most, has=has)
