"""The effects of global events. A loss is limited to what the player has, and is not an attack."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass

from trackers.core.model.verdict import Breach, Phrase, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.core.text.summary import signed
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.measure import Amount, Measure, View, describe_amount, evaluate
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.turmoil.committee import INFLUENCE
from trackers.mars.expansions.turmoil.shapes import OceanChoice, TurmoilRule
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import OptionChoice
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.state import OCEANS, TEMPERATURE
from trackers.mars.model.vocabulary import OCEAN, CardResource, Resource
from trackers.mars.parts.effects.card_resources import SpendFromOwnCard
from trackers.mars.parts.effects.mat import Produce, Spend, gain_any_mix


class Forfeit(Spend):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, amount in self.counted(play, cause):
            play.shift(play.own(f"stock.{resource}"), -amount, cause.reason)


class ForfeitProduction(Produce):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for resource, steps in self.counted(play, cause):
            play.shift(play.own(f"production.{resource}"), steps, cause.reason)


@dataclass(frozen=True)
class ForfeitRating(Effect):
    steps: Amount

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.raise_rating(play.player, -evaluate(self.steps, play.view(cause)), cause.reason)

    def describe(self) -> Phrase:
        return describe_amount(
            self.steps, lambda steps: make_phrase("raise_rating", change=signed(-steps))
        )


@dataclass(frozen=True)
class ForfeitCards(Effect):
    count: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.shift(play.own("hand"), -self.count, cause.reason)

    def describe(self) -> Phrase:
        return make_phrase("discard", count=self.count)


@dataclass(frozen=True)
class KeepOnly(Effect):
    """Keep `count` plus one for each influence, or nothing if `count` is None."""

    resource: Resource
    count: int | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        limit = 0 if self.count is None else self.count + INFLUENCE.of(play.view(cause))
        key = play.own(f"stock.{self.resource}")
        play.set(key, min(play.me.stock[self.resource], limit), cause.reason)

    def describe(self) -> Phrase:
        return self.phrase("none" if self.count is None else "", **vars(self))


class GainAnyForInfluence(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if count := INFLUENCE.of(play.view(cause)):
            gain_any_mix(play, cause, count)


@dataclass(frozen=True)
class AddToEach(Effect):
    """Add one to each card that can hold `resource`. With None, to each that already holds some."""

    resource: CardResource | None = None

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for card in list(play.view(cause).cards):
            if card.holds == self.resource if self.resource else play.me.resources_on(card.id):
                play.add_to_card(play.player, card.id, 1, cause.reason)
        for key in () if self.resource else play.waiting_card_keys().values():
            play.shift(key, 1, cause.reason)

    def describe(self) -> Phrase:
        return self.phrase("" if self.resource else "any", resource=self.resource)


@dataclass(frozen=True)
class Rank(Effect):
    """TR for first and second place. `solo` has the threshold of each place in a solo game."""

    measure: Measure
    first: int
    second: int
    _: KW_ONLY
    solo: tuple[int, ...]
    least: int = 0

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        state = play.state
        scores = {seat: self.measure.of(View(state, play.rulebook, seat)) for seat in state.players}
        own_score = scores[play.player]
        if state.solo:
            ahead = next((place for place, needs in enumerate(self.solo) if own_score >= needs), 2)
        else:
            # There is no second place after a tie for first.
            ahead = sum(score > own_score for score in scores.values())
        if ahead < 2 and own_score >= self.least:
            play.raise_rating(play.player, (self.first, self.second)[ahead], cause.reason)

    def describe(self) -> Phrase:
        places = {"first": signed(self.first), "second": signed(self.second)}
        return self.phrase(measure=self.measure.describe_plural(), **places)


@dataclass(frozen=True)
class FloatersOrMoney(Effect):
    """A player who has less money may still choose the money."""

    event: str
    floaters: int
    megacredits: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        options: dict[str, Effect] = {
            "floaters": SpendFromOwnCard(self.floaters, "floaters"),
            "megacredits": Forfeit(megacredits=self.megacredits),
        }

        def faults(choice: OptionChoice) -> list[Breach]:
            if choice.option not in options:
                return [impossible(Rule.NO_SUCH_OPTION, card=self.event, allowed=list(options))]
            return play.simulate_effects([options[choice.option]], cause).breaches

        ask = Ask(
            Phrase("event_option", {"event": self.event}),
            [OptionChoice(event=self.event, option=option) for option in options],
            of_kind(OptionChoice, event=self.event),
            faults,
            label=lambda choice: Phrase(f"give_up_{choice.option}", vars(self)),
        )
        if choice := play.choose(ask):
            options[choice.option].apply(play, cause)


@dataclass(frozen=True)
class Cool(Effect):
    """A temperature at its maximum does not change."""

    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if (level := play.state.temperature) < TEMPERATURE.most:
            lowered = max(level - self.steps * TEMPERATURE.step, TEMPERATURE.least)
            play.set("temperature", lowered, cause.reason)

    def describe(self) -> Phrase:
        return self.phrase(by=self.steps * TEMPERATURE.step)


class RemoveOcean(Effect):
    """Does nothing once all oceans are placed."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        tiles, count = play.state.tiles, play.state.oceans
        if count in (OCEANS.least, OCEANS.most):
            return
        oceans = [space for space, tile in sorted(tiles.items()) if tile.kind == "ocean"]

        def faults(choice: OceanChoice) -> Iterator[Breach]:
            if choice.space not in oceans:
                yield impossible(TurmoilRule.NO_OCEAN_THERE, space=choice.space)

        answers = [OceanChoice(space=space) for space in oceans]
        choice = play.choose(Ask(Phrase("remove_ocean"), answers, of_kind(OceanChoice), faults))
        if choice:
            play.set(f"tiles.{choice.space}", None, cause.reason)
        # A game that was entered midway may count oceans that are not on the map yet.
        if choice or count > sum(tile.kind in OCEAN for tile in tiles.values()):
            play.shift("oceans", -1, cause.reason)
