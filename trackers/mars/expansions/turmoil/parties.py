"""The six parties' ruling bonuses and policies, and Turmoil's two actions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Fix, Phrase, breach
from trackers.mars.engine.cards.card import Action, Cause, Effect, Perk, Trigger
from trackers.mars.engine.cards.game_events import TilePlaced
from trackers.mars.engine.cards.measure import Measure, View
from trackers.mars.engine.cards.perks import MetalWorthMore
from trackers.mars.engine.payment.bills import make_bill
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.turmoil.committee import committee, in_reserve, send
from trackers.mars.expansions.turmoil.shapes import (
    CLOCKWISE,
    PartyAction,
    PartyId,
    SendDelegate,
    TurmoilRule,
)
from trackers.mars.model.moves import MarsMove
from trackers.mars.model.phrases import make_phrase
from trackers.mars.model.state import MarsState
from trackers.mars.model.vocabulary import GREENERY
from trackers.mars.parts.effects.mat import Draw, Gain, Produce
from trackers.mars.parts.effects.prices import Fee
from trackers.mars.parts.measures import OwnTags, OwnTagsOf, ProductionOf
from trackers.mars.parts.triggers import OnRating, OnTile

RESERVE_COST = 5
LOBBYING = Reason("lobbying")


class OnAnyTileOnMars(Trigger):
    watches = (TilePlaced,)

    def fire_count(self, game_event: TilePlaced) -> int:
        return game_event.space.on_mars


@dataclass(frozen=True)
class PayEveryone(Effect):
    """1 M€ for each unit of `measure`."""

    measure: Measure

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        for seat in play.state.seats_from(play.state.first_player):
            play.apply_effects([Gain(megacredits=self.measure)], cause._replace(player=seat))


@dataclass(frozen=True)
class RaiseLowestRating(Effect):
    """For all tied players. A solo player qualifies with at most `solo` TR."""

    solo: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        ratings = {seat: player.terraform_rating for seat, player in play.state.players.items()}
        lowest = self.solo if play.state.solo else min(ratings.values())
        for seat, rating in ratings.items():
            if rating <= lowest:
                play.raise_rating(seat, 1, cause.reason)


@dataclass(frozen=True)
class PartyRules:
    """The `bonus` is paid when the party takes power. The `policy` applies while it rules."""

    bonus: Effect
    _: KW_ONLY
    policy: Perk | Action
    once_a_generation: bool = False

    def describe(self) -> Phrase:
        policy = self.policy.describe()
        return make_phrase("once_a_generation", what=policy) if self.once_a_generation else policy


PARTY_RULES: Mapping[PartyId, PartyRules] = {
    "mars_first": PartyRules(
        PayEveryone(OwnTags("building")), policy=OnAnyTileOnMars(Gain(steel=1))
    ),
    "kelvinists": PartyRules(
        PayEveryone(ProductionOf("heat")), policy=Action(Produce(energy=1, heat=1), cost=10)
    ),
    "reds": PartyRules(RaiseLowestRating(solo=20), policy=OnRating(Fee(3))),
    "greens": PartyRules(
        PayEveryone(OwnTagsOf(("plant", "microbe", "animal"))),
        policy=OnTile(GREENERY, Gain(megacredits=4)),
    ),
    "unity": PartyRules(
        PayEveryone(OwnTagsOf(("venus", "earth", "jovian"))), policy=MetalWorthMore("titanium")
    ),
    "scientists": PartyRules(
        PayEveryone(OwnTags("science")),
        policy=Action(Draw(3), cost=10),
        once_a_generation=True,
    ),
}
_POLICY_PERKS = {
    party: [(Reason("policy", party), rules.policy)] if isinstance(rules.policy, Perk) else []
    for party, rules in PARTY_RULES.items()
}


def policy_perks(play: MarsPlay) -> Sequence[tuple[Reason, Perk]]:
    return _POLICY_PERKS[committee(play.state).ruling_party] if play.in_action_phase else ()


def are_reds_ruling(state: MarsState) -> bool:
    return state.phase == "action" and committee(state).ruling_party == "reds"


def pay_ruling_bonus(play: MarsPlay, party: PartyId) -> None:
    cause = Cause(play.player, Reason("ruling_bonus", party))
    play.apply_effects([PARTY_RULES[party].bonus], cause)


def send_delegate(play: MarsPlay, move: SendDelegate) -> None:
    turmoil, lobby = committee(play.state), f"turmoil.lobby.{play.player}"
    in_lobby, reserve = turmoil.lobby.get(play.player, 0), in_reserve(turmoil, play.player)
    move = replace(move, source=move.source or ("lobby" if in_lobby else "reserve"))
    if move.source == "lobby" and not in_lobby:
        play.report(breach(TurmoilRule.LOBBY_EMPTY, Fix(lobby, 1) if reserve else None))
    elif move.source == "lobby":
        play.set(lobby, 0, LOBBYING)
    elif not reserve:
        play.report(breach(TurmoilRule.TOO_FEW_DELEGATES, needs=1, has=0))
    make_bill(play, RESERVE_COST if move.source == "reserve" else 0).pay_for_move(move)
    send(play, play.player, move.party, 1, LOBBYING)


def party_action(play: MarsPlay, move: PartyAction) -> None:
    turmoil, rules = committee(play.state), PARTY_RULES[move.party]
    action, reason = rules.policy, Reason("policy", move.party)
    assert isinstance(action, Action)
    if turmoil.ruling_party != move.party:
        fix = Fix("turmoil.ruling_party", move.party)
        play.report(breach(TurmoilRule.PARTY_NOT_RULING, fix, party=move.party))
    if rules.once_a_generation:
        others = [seat for seat in turmoil.policy_used if seat != play.player]
        if play.player in turmoil.policy_used:
            fix = Fix("turmoil.policy_used", others)
            play.report(breach(TurmoilRule.POLICY_USED, fix, party=move.party))
        play.set("turmoil.policy_used", tuple(sorted({*others, play.player})), reason)
    make_bill(play, action.cost or 0).pay_for_move(move)
    play.apply_effects(action.effects, Cause(play.player, reason))


def offers(view: View) -> Iterator[MarsMove]:
    turmoil = committee(view.state)
    for party in CLOCKWISE:
        yield SendDelegate(player=view.player, party=party)
    if turmoil.ruling_party in ("kelvinists", "scientists"):
        yield PartyAction(player=view.player, party=turmoil.ruling_party)
