"""Trading: the fleet, the fee, the income and the colonies' bonuses."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.ask import Pick, of_kind
from trackers.mars.engine.cards.card import Cause, Effect, GameEvent, Perk, Trigger
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.colonies.breaches import ColonyRule
from trackers.mars.expansions.colonies.markers import closed, position, put_marker
from trackers.mars.expansions.colonies.shapes import (
    TRACK,
    ColoniesPlayer,
    ColonyId,
    TrackChoice,
    Trade,
    TradeChoice,
    colonies_of,
)
from trackers.mars.expansions.colonies.tiles import TILES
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
    """Off whichever fee is paid."""

    amount: int


@dataclass(frozen=True)
class TradeBoost(Perk):
    """The marker may be raised so far before a trade."""

    steps: int


class GainFleet(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if colonies_of(play.state):
            play.shift(play.own("fleets"), 1, cause.reason)


class FreeTrade(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        answers = [TradeChoice(colony=id) for id in colonies_of(play.state)]
        ask = Pick(
            Phrase("trade"),
            answers,
            of_kind(TradeChoice),
            lambda choice: _obstacles(play, choice.colony),
            places_piece=True,
        )
        if choice := play.choose(ask):
            _send_fleet(play, choice.colony)


class CollectColonyBonuses(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for id, colony in colonies_of(play.state).items():
            for _ in range(colony.owners.count(cause.player)):
                _give_bonus(play, id, cause.player)


def trade(play: MarsPlay, move: Trade) -> None:
    play.report(*_obstacles(play, move.colony))
    play.move = replace(move, payment=_pay_fee(play, move))
    _send_fleet(play, move.colony)


def _obstacles(play: MarsPlay, id: ColonyId) -> Iterator[Breach]:
    yield from closed(play.state, id)
    colonies = colonies_of(play.state)
    if id in colonies and (visitor := colonies[id].fleet):
        yield breach(ColonyRule.ALREADY_TRADED, colony=id, player=visitor)
    away = sum(each.fleet == play.player for each in colonies.values())
    if play.me.as_type(ColoniesPlayer).fleets <= away:
        yield breach(ColonyRule.NO_IDLE_FLEET, Fix(play.own("fleets"), away + 1))


def _pay_fee(play: MarsPlay, move: Trade) -> Payment:
    off = sum(perk.amount for perk in play.perks(TradeDiscount))
    fees = {resource: max(fee - off, 0) for resource, fee in FEES.items()}
    named = {str(resource): fee for resource, fee in fees.items()}
    money = make_bill(play, fees["megacredits"])
    in_kind: dict[Resource, Payment] = {r: {r: fees[r]} for r in fees if r != "megacredits"}
    ways = [way for of, way in in_kind.items() if play.me.stock[of] >= fees[of]]
    if money.is_affordable():
        ways.append(money.default_payment())
    usual = ways[0] if ways and not move.heat_first else money.default_payment()
    payment = usual if move.payment is None else move.payment
    handed = {of: count for of, count in payment.items() if count}
    play.show("trade_fee", ways=ways, **named)
    if in_kind.keys().isdisjoint(handed):
        return money.pay(handed)
    if handed not in in_kind.values():
        play.report(breach(ColonyRule.WRONG_TRADE_FEE, None, **named))
    for resource in RESOURCES:
        play.gain(play.player, resource, -handed.get(resource, 0), PAYMENT)
    return handed


def _send_fleet(play: MarsPlay, id: ColonyId) -> None:
    play.set(f"colonies.{id}.fleet", play.player, TRADE)
    reached = min(position(play.state, id) + _boost(play, id), TRACK.most)
    play.apply_effects([TILES[id].track[reached].effect()], play.cause(Reason("trade_income", id)))
    for owner in colonies_of(play.state)[id].owners:
        _give_bonus(play, id, owner)
    put_marker(play, id, TRACK.least, TRADE)
    play.announce(Traded(id))


def _boost(play: MarsPlay, id: ColonyId) -> int:
    if not (allowed := sum(perk.steps for perk in play.perks(TradeBoost))):
        return 0
    at, track = position(play.state, id), TILES[id].track
    most = min(allowed, TRACK.most - at)
    # More of the same is never worse, so only Europa's different incomes are worth a question.
    best = {track[at + steps].resource: steps for steps in range(most + 1)}

    def faults(choice: TrackChoice) -> Iterator[Breach]:
        if not 0 <= choice.steps <= most:
            yield breach(ColonyRule.MARKER_CANNOT_MOVE, colony=id)

    def label(choice: TrackChoice) -> Phrase:
        income = track[at + choice.steps]
        return Phrase("boost", {"resource": income.resource, "steps": choice.steps})

    answers = [TrackChoice(colony=id, steps=steps) for steps in best.values()]
    question = Phrase("boost", {"colony": id})
    ask = Pick(question, answers, of_kind(TrackChoice, colony=id), faults, labels=label)
    choice = play.choose(ask)
    return max(choice.steps, -at) if choice else 0


def _give_bonus(play: MarsPlay, id: ColonyId, owner: str) -> None:
    play.apply_effects(TILES[id].colony_bonus, Cause(owner, Reason("colony_bonus", id)))
