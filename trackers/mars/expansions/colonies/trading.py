"""Trading: the fleet, the fee, the income and the colonies' bonuses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, GameEvent, Perk, Trigger
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.colonies.shapes import (
    TRACK,
    ColoniesPlayer,
    ColonyId,
    ColonyRule,
    TrackChoice,
    Trade,
    TradeChoice,
    colonies_of,
)
from trackers.mars.expansions.colonies.tiles import TILES
from trackers.mars.expansions.colonies.track_markers import (
    inactive_faults,
    marker_position,
    set_marker,
)
from trackers.mars.model.choices import Payment
from trackers.mars.model.vocabulary import RESOURCES, Resource

FEES: Mapping[Resource, int] = {"energy": 3, "titanium": 3, "megacredits": 9}
TRADE = Reason("trade")
PAYMENT = Reason("payment")


@dataclass(frozen=True)
class Traded(GameEvent):
    colony: ColonyId


class OnTrade(Trigger):
    watches = (Traded,)


@dataclass(frozen=True)
class TradeDiscount(Perk):
    """Applies to any of the fees."""

    amount: int


@dataclass(frozen=True)
class TradeBoost(Perk):
    """The marker may be raised up to `steps` before a trade."""

    steps: int


class GainFleet(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if colonies_of(play.state):
            play.shift(play.own("fleets"), 1, cause.reason)


class FreeTrade(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        answers = [TradeChoice(colony=id) for id in colonies_of(play.state)]

        def faults(choice: TradeChoice) -> Iterator[Breach]:
            return _trade_faults(play, choice.colony)

        ask = Ask(Phrase("trade"), answers, of_kind(TradeChoice), faults, places_piece=True)
        if choice := play.choose(ask):
            _send_fleet(play, choice.colony)


class CollectColonyBonuses(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for id, colony in colonies_of(play.state).items():
            for _ in range(colony.owners.count(cause.player)):
                _give_bonus(play, id, cause.player)


def trade(play: MarsPlay, move: Trade) -> None:
    play.report(*_trade_faults(play, move.colony))
    play.move = replace(move, payment=_pay_fee(play, move))
    _send_fleet(play, move.colony)


def _trade_faults(play: MarsPlay, id: ColonyId) -> Iterator[Breach]:
    yield from inactive_faults(play.state, id)
    colonies = colonies_of(play.state)
    if id in colonies and (visitor := colonies[id].fleet):
        yield breach(ColonyRule.ALREADY_TRADED, colony=id, player=visitor)
    fleets_in_use = sum(colony.fleet == play.player for colony in colonies.values())
    if play.me.as_type(ColoniesPlayer).fleets <= fleets_in_use:
        yield breach(ColonyRule.NO_IDLE_FLEET, Fix(play.own("fleets"), fleets_in_use + 1))


def _pay_fee(play: MarsPlay, move: Trade) -> Payment:
    discount = sum(perk.amount for perk in play.perks(TradeDiscount))
    fees = {resource: max(fee - discount, 0) for resource, fee in FEES.items()}
    facts = {str(resource): fee for resource, fee in fees.items()}
    bill = make_bill(play, fees["megacredits"])
    resource_fees: dict[Resource, Payment] = {r: {r: fees[r]} for r in fees if r != "megacredits"}
    payments = [fee for r, fee in resource_fees.items() if play.me.stock[r] >= fees[r]]
    if bill.is_affordable():
        payments.append(bill.default_payment())
    default = payments[0] if payments and not move.heat_first else bill.default_payment()
    payment = default if move.payment is None else move.payment
    paid = {resource: count for resource, count in payment.items() if count}
    play.show("trade_fee", ways=payments, **facts)
    if resource_fees.keys().isdisjoint(paid):
        return bill.pay(paid)
    if paid not in resource_fees.values():
        play.report(breach(ColonyRule.WRONG_TRADE_FEE, None, **facts))
    for resource in RESOURCES:
        play.gain(play.player, resource, -paid.get(resource, 0), PAYMENT)
    return paid


def _send_fleet(play: MarsPlay, id: ColonyId) -> None:
    play.set(f"colonies.{id}.fleet", play.player, TRADE)
    position = min(marker_position(play.state, id) + _choose_boost(play, id), TRACK.most)
    income = TILES[id].track[position].effect()
    play.apply_effects([income], play.cause(Reason("trade_income", id)))
    for owner in colonies_of(play.state)[id].owners:
        _give_bonus(play, id, owner)
    set_marker(play, id, TRACK.least, TRADE)
    play.announce(Traded(id))


def _choose_boost(play: MarsPlay, id: ColonyId) -> int:
    if not (allowed := sum(perk.steps for perk in play.perks(TradeBoost))):
        return 0
    start, track = marker_position(play.state, id), TILES[id].track
    most = min(allowed, TRACK.most - start)
    # More of one resource is never worse, so only Europa's mixed incomes need a question.
    best = {track[start + steps].resource: steps for steps in range(most + 1)}

    def faults(choice: TrackChoice) -> Iterator[Breach]:
        if not 0 <= choice.steps <= most:
            yield breach(ColonyRule.MARKER_CANNOT_MOVE, colony=id)

    def label(choice: TrackChoice) -> Phrase:
        income = track[start + choice.steps]
        return Phrase("boost", {"resource": income.resource, "steps": choice.steps})

    answers = [TrackChoice(colony=id, steps=steps) for steps in best.values()]
    question = Phrase("boost", {"colony": id})
    ask = Ask(question, answers, of_kind(TrackChoice, colony=id), faults, label=label)
    choice = play.choose(ask)
    return max(choice.steps, -start) if choice else 0


def _give_bonus(play: MarsPlay, id: ColonyId, owner: str) -> None:
    play.apply_effects(TILES[id].colony_bonus, Cause(owner, Reason("colony_bonus", id)))
