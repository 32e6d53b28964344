from collections.abc import Callable, Iterable

from trackers.core.model.verdict import Breach, Phrase, Span, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause
from trackers.mars.engine.play import MarsPlay
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import AmountChoice


def choose_amount(
    play: MarsPlay,
    cause: Cause,
    most: int,
    shortfall: Callable[[int], Iterable[Breach]],
    least: int = 1,
) -> int:
    """`shortfall` gives the breaches of choosing a number. Returns 0 if no number is legal."""

    def faults(choice: AmountChoice) -> Iterable[Breach]:
        is_enough = choice.amount >= least
        return shortfall(choice.amount) if is_enough else [breach(Rule.AMOUNT_TOO_SMALL)]

    span = Span("amount", least, most) if most > least else None
    question, answer = Phrase("amount", {"card": cause.card}), AmountChoice(amount=max(most, least))
    ask = Ask(question, [answer], of_kind(AmountChoice), faults, span=lambda _: span)
    choice = play.choose(ask)
    return choice.amount if choice else 0
