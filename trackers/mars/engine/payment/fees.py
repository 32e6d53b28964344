"""Fees, which are paid last so that the move's own gains can cover them.

Whether a fee can be paid may therefore depend on the move's payment and on later answers. For
example, an ocean next to another earns money, and a space's bonus ocean adds a second fee.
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

# Judges a move, with a default payment that tries to leave this many megacredits.
Judge = Callable[[Move, int], Verdict[MarsState]]
# Search onward from only this many answers: those with the smallest shortfall.
SEARCH_WIDTH = 3


def charge(play: MarsPlay, amount: int, reason: Reason) -> None:
    """Charge the acting player. Fees with the same reason are paid as one sum."""
    debt = play.player, reason
    if debt not in play.fees:
        play.defer(Stage.FEES, lambda: _pay_fee(play, play.fees.pop(debt), reason))
    play.fees[debt] = play.fees.get(debt, 0) + amount


def _pay_fee(play: MarsPlay, amount: int, reason: Reason) -> None:
    play.reserved_megacredits = 0
    bill = make_bill(play, amount)
    if not bill.is_affordable():
        has = sum(bill.held(currency) * bill.rates[currency] for currency in bill.accepted)
        play.report(breach(Rule.FEE_UNPAID, player=play.player, needs=amount, has=has))
    for currency, count in bill.default_payment().items():
        card = bill.holders.get(currency)
        key = f"cards.{card}.resources" if card else f"stock.{currency}"
        play.shift(play.own(key), -count, reason)
    # Show the fee even while guessing, since the player wants to see it before choosing a space.
    play.workings.append(Phrase("fee", {"amount": amount}))
    play.cautions.append(Phrase("fee", {"amount": amount}))


def judge_with_fees(judge: Judge, move: Move, verdict: Verdict[MarsState]) -> Verdict[MarsState]:
    """Revise a verdict so that a fee is unpaid only if no payment or remaining answer covers it."""
    if not is_otherwise_legal(verdict):
        return verdict
    verdict = _with_fees_reserved(judge, move, verdict)
    if verdict.question is None:
        return verdict

    def judged(answer: Answer) -> Answer:
        if answer.breaches or _can_pay(judge, _judge_with_answer(judge, verdict, answer.choice)):
            return answer
        return replace(answer, breaches=(str(Rule.FEE_UNPAID),))

    question = replace(verdict.question, answers=tuple(map(judged, verdict.question.answers)))
    if all(answer.breaches for answer in question.answers):
        return verdict
    return replace(verdict, question=question, breaches=())


def is_otherwise_legal(verdict: Verdict[MarsState]) -> bool:
    return len(_unpaid(verdict)) == len(verdict.breaches)


def _unpaid(verdict: Verdict[MarsState]) -> list[Breach]:
    return [fault for fault in verdict.breaches if fault.code == Rule.FEE_UNPAID]


def _shortfall(verdict: Verdict[MarsState]) -> int:
    return sum(fault.facts["needs"] - fault.facts["has"] for fault in _unpaid(verdict))


def _with_fees_reserved(
    judge: Judge, move: Move, verdict: Verdict[MarsState]
) -> Verdict[MarsState]:
    """Retry with a payment that may overpay in other currencies, to leave M€ for the fees."""
    if not verdict.breaches:
        return verdict
    retried = judge(move, sum(fault.facts["needs"] for fault in _unpaid(verdict)))
    is_better = is_otherwise_legal(retried) and _shortfall(retried) < _shortfall(verdict)
    return retried if is_better else verdict


def _judge_with_answer(
    judge: Judge, verdict: Verdict[MarsState], choice: Choice
) -> Verdict[MarsState]:
    """Keeps the verdict's payment, since the client will send that back."""
    return judge(replace(verdict.move, choices=(*verdict.move.choices, choice)), 0)


def _can_pay(judge: Judge, verdict: Verdict[MarsState]) -> bool:
    if not _unpaid(verdict):
        return True
    unpaid_verdicts = []
    for answer in verdict.question.answers if verdict.question else ():
        if not answer.breaches:
            unpaid_verdicts.append(_judge_with_answer(judge, verdict, answer.choice))
            if not _unpaid(unpaid_verdicts[-1]):
                return True
    closest = sorted(unpaid_verdicts, key=_shortfall)[:SEARCH_WIDTH]
    return any(_can_pay(judge, unpaid) for unpaid in closest)
