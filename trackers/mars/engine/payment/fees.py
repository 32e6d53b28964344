"""Fees are taken last, so that what a move brings in may pay them.

Whether one can be paid may therefore hang on how the move is paid for, and on answers that are
still to come: an ocean beside another earns money, and a Hellas ocean earns a further fee.
"""

from collections.abc import Callable
from dataclasses import replace

from trackers.core.model.moves import Choice, Move
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Answer, Breach, Phrase, Verdict, breach
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.state import MarsState

# Judges a move whose default payment spares so many megacredits if it can.
Judge = Callable[[Move, int], Verdict[MarsState]]
# Of the answers that leave a fee unpaid, only so many of the nearest misses are followed further.
NEAREST = 3


def charge(play: MarsPlay, amount: int, reason: Reason) -> None:
    """Whoever acts owes this. All that they owe for one reason is taken as one sum."""
    debt = play.player, reason
    if debt not in play.fees:
        play.defer(Stage.FEES, lambda: _take(play, play.fees.pop(debt), reason))
    play.fees[debt] = play.fees.get(debt, 0) + amount


def _take(play: MarsPlay, amount: int, reason: Reason) -> None:
    play.reserved_megacredits = 0
    due = make_bill(play, amount)
    if not due.is_affordable():
        has = sum(due.held(currency) * due.rates[currency] for currency in due.accepted)
        play.report(breach(Rule.FEE_UNPAID, player=play.player, needs=amount, has=has))
    for currency, count in due.default_payment().items():
        card = due.holders.get(currency)
        held = f"cards.{card}.resources" if card else f"stock.{currency}"
        play.shift(play.own(held), -count, reason)
    # Even on a guess, since a player wants to know it before choosing a space.
    play.workings.append(Phrase("fee", {"amount": amount}))
    play.cautions.append(Phrase("fee", {"amount": amount}))


def judge_with_fees(judge: Judge, move: Move, verdict: Verdict[MarsState]) -> Verdict[MarsState]:
    """The move's verdict, in which a fee is unpaid only where nothing that is left open pays it."""
    if not is_otherwise_legal(verdict):
        return verdict
    verdict = _sparing(judge, move, verdict)
    if verdict.question is None:
        return verdict

    def judged(answer: Answer) -> Answer:
        if answer.breaches or _can_pay(judge, _answered(judge, verdict, answer.choice)):
            return answer
        return replace(answer, breaches=(str(Rule.FEE_UNPAID),))

    question = replace(verdict.question, answers=tuple(map(judged, verdict.question.answers)))
    if all(answer.breaches for answer in question.answers):
        return verdict
    return replace(verdict, question=question, breaches=())


def is_otherwise_legal(verdict: Verdict[MarsState]) -> bool:
    return len(_unpaid(verdict)) == len(verdict.breaches)


def _unpaid(verdict: Verdict[MarsState]) -> list[Breach]:
    return [each for each in verdict.breaches if each.code == Rule.FEE_UNPAID]


def _shortfall(verdict: Verdict[MarsState]) -> int:
    return sum(each.facts["needs"] - each.facts["has"] for each in _unpaid(verdict))


def _sparing(judge: Judge, move: Move, verdict: Verdict[MarsState]) -> Verdict[MarsState]:
    """Goods are wasted, rather than the money that a fee needs."""
    if not verdict.breaches:
        return verdict
    thrifty = judge(move, sum(each.facts["needs"] for each in _unpaid(verdict)))
    is_better = is_otherwise_legal(thrifty) and _shortfall(thrifty) < _shortfall(verdict)
    return thrifty if is_better else verdict


def _answered(judge: Judge, verdict: Verdict[MarsState], choice: Choice) -> Verdict[MarsState]:
    """The payment stays as the verdict has it, since that is what will be sent back."""
    return judge(replace(verdict.move, choices=(*verdict.move.choices, choice)), 0)


def _can_pay(judge: Judge, verdict: Verdict[MarsState]) -> bool:
    if not _unpaid(verdict):
        return True
    misses = []
    for answer in verdict.question.answers if verdict.question else ():
        if not answer.breaches:
            misses.append(_answered(judge, verdict, answer.choice))
            if not _unpaid(misses[-1]):
                return True
    return any(_can_pay(judge, miss) for miss in sorted(misses, key=_shortfall)[:NEAREST])
