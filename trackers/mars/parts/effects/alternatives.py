"""Effects that offer a choice of options, or run at the end of the move."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from trackers.core.model.verdict import Breach, Phrase, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.payment.late_costs import pay_late
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import OptionChoice
from trackers.mars.model.phrases import join_phrases, make_phrase


class Either(Effect):
    """Each keyword is the name of an option."""

    def __init__(self, **options: Sequence[Effect]) -> None:
        self.options = options

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        @cache
        def trial(option: str) -> MarsPlay:
            return play.simulate_effects(self.options[option], cause)

        def faults(choice: OptionChoice) -> list[Breach]:
            if choice.option in self.options:
                return trial(choice.option).breaches
            return [impossible(Rule.NO_SUCH_OPTION, card=choice.card, allowed=list(self.options))]

        def is_useful(choice: OptionChoice) -> bool:
            """False for an option that changes nothing, such as microbes with no card."""
            return bool(not self.options[choice.option] or trial(choice.option).changes)

        ask = Ask(
            Phrase("option", {"card": cause.card}),
            [OptionChoice(card=cause.card, option=option) for option in self.options],
            of_kind(OptionChoice, card=cause.card),
            faults,
            label=lambda choice: Phrase(f"{choice.card}_{choice.option}"),
            shortlist=lambda legal: [*filter(is_useful, legal)] or legal,
        )
        if choice := play.choose(ask):
            play.apply_effects(self.options[choice.option], cause)

    def describe(self) -> Phrase:
        options = [
            make_phrase("all", of=effects) if effects else make_phrase("pass")
            for effects in self.options.values()
        ]
        return self.phrase(options=join_phrases(options, "slash"))


@dataclass(frozen=True)
class Last(Effect):
    """Runs after the rest of the move, so it can use the cards and bonuses gained there."""

    effect: Effect

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        pay_late(
            play,
            lambda now: now.simulate_effects([self.effect], cause).breaches,
            lambda: self.effect.apply(play, cause),
        )
