"""Effects that offer a choice of options, or run at the end of the move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Breach, Phrase, impossible
from trackers.core.rules.ask import Ask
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
        if choice := play.choose(AskOption(play, cause, self.options)):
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


@dataclass(frozen=True)
class AskOption(Ask[OptionChoice]):
    play: MarsPlay
    cause: Cause
    options: Mapping[str, Sequence[Effect]]
    _trials: dict[str, MarsPlay] = field(default_factory=dict)

    def prompt(self) -> Phrase:
        return Phrase("option", {"card": self.cause.card})

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, OptionChoice) and choice.card == self.cause.card

    def candidates(self) -> list[OptionChoice]:
        return [OptionChoice(card=self.cause.card, option=option) for option in self.options]

    def faults(self, choice: OptionChoice) -> Iterator[Breach]:
        if choice.option in self.options:
            yield from self._trial(choice).breaches
        else:
            yield impossible(Rule.NO_SUCH_OPTION, card=choice.card, allowed=list(self.options))

    def label(self, choice: OptionChoice) -> Phrase:
        return Phrase(f"{choice.card}_{choice.option}")

    def automatic_answer(self, legal: Sequence[OptionChoice]) -> OptionChoice | None:
        # An option that changes nothing, such as microbes with no card, is not worth a question.
        useful = [c for c in legal if not self.options[c.option] or self._trial(c).changes]
        return super().automatic_answer(useful or legal)

    def _trial(self, choice: OptionChoice) -> MarsPlay:
        if choice.option not in self._trials:
            self._trials[choice.option] = self.play.simulate_effects(
                self.options[choice.option], self.cause
            )
        return self._trials[choice.option]
