"""Running a card's effects. `engine/effects/` registers the function for each type of effect."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import singledispatch

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.parts.amounts import Times
from trackers.guardians.parts.effects import Effect, May, On, Whose


@dataclass
class Activation:
    """One run of an ability for `player`, and what its effects have asked for so far.

    If it `is_reversible`, bribing or dispelling the card gives back the stones that it moved.
    """

    play: GuardiansPlay
    source: AbilitySource
    player: SeatId
    fighter: str | None = None
    space: Space | None = None
    stack_of: SeatId | None = None
    named: str | None = None
    number: int = 0
    is_reversible: bool = False

    @property
    def card(self) -> str:
        return self.source.card

    @property
    def reason(self) -> Reason:
        return Reason("ability", self.card)

    @property
    def target_space(self) -> Space:
        return self.space or self.play.combat.space

    def seat(self, side: Whose) -> SeatId:
        return self.player if side == "own" else enemy_of(self.player)

    def amount(self, amount: int | Times) -> int:
        return amount.of(self.number) if isinstance(amount, Times) else amount

    def question(self, code: str, by: Whose = "own", **facts: object) -> Phrase:
        return Phrase(code, {"card": self.card, "player": self.seat(by), **facts})

    def run(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            apply_effect(effect, self)

    def pick_fighter(self, ids: Iterable[str]) -> str:
        fighters = {id: self.play.combat.fighters[id] for id in ids}
        if not fighters:
            self.play.refuse(Rule.NO_TARGET, card=self.card)
        labels = {
            id: Phrase("fighter", {"card": each.card, "player": each.player, "role": each.role})
            for id, each in fighters.items()
        }
        self.fighter = self.play.ask_labelled(self.question("which_creature"), labels)
        return self.fighter

    def change_stones(self, player: SeatId, amount: int) -> None:
        before = self.play.stones_of(player)
        self.play.change_stones(player, amount, self.reason)
        self.record_stone_change(player, self.play.stones_of(player) - before)

    def record_stone_change(self, player: SeatId, change: int) -> None:
        if change and self.is_reversible and (combat := self.play.state.combat):
            changes = dict(combat.stone_changes.get(self.source.key, {}))
            changes[player] = changes.get(player, 0) + change
            self.play.set(f"combat.stone_changes.{self.source.key}", changes, self.reason)


@singledispatch
def apply_effect(effect: Effect, activation: Activation) -> None:
    raise TypeError(f"No function is registered for {effect}.")


def activate(
    play: GuardiansPlay,
    source: AbilitySource,
    ability: On | May,
    player: SeatId,
    fighter: str | None = None,
) -> None:
    """The creature that the effects start with is `fighter`, or else the source's own."""
    activation = Activation(play, source, player, space=source.space)
    activation.fighter = fighter or source.fighter or source.played_on
    activation.is_reversible = isinstance(ability, On) and ability.on == "shown"
    if source.effect:
        activation.named, activation.number = source.effect.named, source.effect.number
        activation.stack_of = source.effect.stack_of
    activation.run(ability.effects)
    if ability.reading:
        play.show("card_reading", card=source.card, reading=ability.reading)
