"""Removing and stealing resources, from one player or one card."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar, Literal, TypedDict, Unpack, cast

from trackers.core.model.verdict import Breach, Phrase, Span, Target, breach, impossible
from trackers.core.rules.ask import Ask, default_label
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.cards.game_events import Attacked
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import RemovalChoice, SkipChoice, TakeChoice, TheftChoice
from trackers.mars.model.phrases import join_phrases, make_phrase
from trackers.mars.model.vocabulary import NEUTRAL, RESOURCES, AnyResource, Resource
from trackers.mars.parts.perks import ProtectFromOpponents, ProtectResourcesHere

Answer = TakeChoice | SkipChoice


class Limits(TypedDict, total=False):
    megacredits: int
    steel: int
    titanium: int
    plants: int
    animals: int
    microbes: int


class RemoveAny(Effect):
    """Remove up to the limit of one of these resources, or nothing."""

    kind: ClassVar[Literal["remove", "steal"]] = "remove"
    choice_type: ClassVar[type[TakeChoice]] = RemovalChoice
    optional: ClassVar[bool] = True

    def __init__(self, **limits: Unpack[Limits]) -> None:
        self.limits = cast(dict[AnyResource, int], limits)

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        play.defer(Stage.ATTACKS, lambda: self.take(play, cause))

    def take(self, play: MarsPlay, cause: Cause) -> None:
        choice = play.choose(_ask_removal(play, self))
        if not isinstance(choice, TakeChoice):
            return
        taken = min(choice.amount, held(play, choice))
        if choice.player != NEUTRAL and choice.card:
            play.add_to_card(choice.player, choice.card, -choice.amount, cause.reason)
        elif choice.player != NEUTRAL:
            play.gain(choice.player, cast(Resource, choice.resource), -choice.amount, cause.reason)
        if self.kind == "steal":
            play.gain(cause.player, cast(Resource, choice.resource), taken, cause.reason)
        if taken and choice.player != cause.player:
            play.announce(Attacked(choice.player, choice.resource, taken))

    def victim_faults(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        """The breaches of targeting this player."""
        yield from ()

    def describe(self) -> Phrase:
        limits = [make_phrase("pile", amount=n, resource=kind) for kind, n in self.limits.items()]
        return self.phrase(limits=join_phrases(limits))


class Steal(RemoveAny):
    kind = "steal"
    choice_type = TheftChoice

    def victim_faults(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        if victim == play.player:
            yield breach(Rule.NOT_AN_OPPONENT)


class RemoveFromNeighbour(RemoveAny):
    """From the owner of a tile next to the one just placed."""

    def victim_faults(self, play: MarsPlay, victim: str) -> Iterator[Breach]:
        owners = {tile.owner for at in play.placed_spaces for tile in play.surface.tiles_around(at)}
        if victim not in owners:
            yield breach(Rule.NOT_A_NEIGHBOUR, player=victim)


class TakeFromAnyCard(RemoveAny):
    """An action's cost, so it is mandatory and paid first."""

    optional = False

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        self.take(play, cause)


def held(play: MarsPlay, choice: TakeChoice) -> int:
    if choice.player == NEUTRAL:
        return choice.amount
    victim = play.state.players[choice.player]
    return victim.resources_on(choice.card) if choice.card else victim.stock[choice.resource]


def _ask_removal(play: MarsPlay, effect: RemoveAny) -> Ask[Answer]:
    def shortlist(legal: Sequence[Answer]) -> Sequence[Answer]:
        takes = [choice for choice in legal if isinstance(choice, TakeChoice)]
        if not effect.optional:
            return legal[:1] if any(take.player == NEUTRAL for take in takes) else legal
        return legal[-1:] if all(_is_pointless(play, take) for take in takes) else legal

    return Ask(
        Phrase(effect.kind),
        _answers(play, effect),
        lambda choice: effect.kind == getattr(choice, "effect", choice.kind),
        partial(_faults, play, effect),
        label=_label,
        span=_span,
        target=partial(_target, play),
        if_none_legal=[breach(Rule.NOTHING_TO_TAKE, resource=next(iter(effect.limits)))],
        shortlist=shortlist,
    )


def _answers(play: MarsPlay, effect: RemoveAny) -> Iterator[Answer]:
    take = partial(effect.choice_type, kind=effect.kind)
    for victim in play.victims():
        for resource, most in effect.limits.items():
            piles = {None: most} if victim == NEUTRAL else _piles(play, victim, resource)
            for card, count in piles.items():
                if count:
                    yield take(resource=resource, player=victim, amount=min(count, most), card=card)
    if effect.optional:
        yield SkipChoice(effect=effect.kind)


def _label(choice: Answer) -> Phrase:
    label = default_label(choice)
    return Phrase("remove_from_card", label.facts) if "card" in label.facts else label


def _span(choice: Answer) -> Span | None:
    amount = choice.amount if isinstance(choice, TakeChoice) else 0
    return Span("amount", 1, amount) if amount > 1 else None


def _target(play: MarsPlay, choice: Answer) -> Target | None:
    if not isinstance(choice, TakeChoice) or choice.player == NEUTRAL:
        return None
    pile = f"cards.{choice.card}.resources" if choice.card else f"stock.{choice.resource}"
    losses = (-amount for amount in range(1, choice.amount + 1))
    return play.target(f"players.{choice.player}.{pile}", *losses)


def _is_pointless(play: MarsPlay, choice: TakeChoice) -> bool:
    """True for taking from oneself, or from the neutral player when no trigger would fire."""
    if choice.player != NEUTRAL or choice.kind == "steal":
        return choice.player == play.player
    attack = Attacked(NEUTRAL, choice.resource, choice.amount)
    return not play.simulate(lambda trial: trial.announce(attack)).changes


def _piles(play: MarsPlay, victim: str, resource: str) -> dict[str | None, int]:
    """The victim's amounts of a resource, by card. The key None is the stock."""
    owner = play.state.players[victim]
    if resource in RESOURCES:
        return {None: owner.stock[resource]}
    holders = (card.id for card in play.deck.cards_of(owner) if card.holds == resource)
    return {card: owner.resources_on(card) for card in holders}


def _faults(play: MarsPlay, effect: RemoveAny, choice: Answer) -> Iterator[Breach]:
    if isinstance(choice, SkipChoice):
        if not effect.optional:
            yield breach(Rule.CANNOT_SKIP)
        return
    if (most := effect.limits.get(choice.resource)) is None:
        yield impossible(Rule.WRONG_RESOURCE, resource=choice.resource)
        return
    if choice.amount > most:
        yield breach(Rule.AMOUNT_TOO_LARGE, most=most)
    elif choice.amount < most and not effect.optional:
        yield breach(Rule.WRONG_AMOUNT, amount=most)
    yield from effect.victim_faults(play, choice.player)
    if choice.player != NEUTRAL:
        yield from _faults_at_victim(play, choice)


def _faults_at_victim(play: MarsPlay, choice: TakeChoice) -> Iterator[Breach]:
    victim, resource = choice.player, choice.resource
    if choice.card not in _piles(play, victim, resource):
        yield impossible(Rule.NOT_HELD_THERE, player=victim, resource=resource)
        return
    card = play.deck.find_owned(play.state.players[victim], choice.card) if choice.card else None
    protections = play.perks(ProtectFromOpponents, victim) if victim != play.player else ()
    is_protected = card and any(isinstance(perk, ProtectResourcesHere) for perk in card.perks)
    if is_protected or any(resource in protection.resources for protection in protections):
        yield breach(Rule.PROTECTED, player=victim, resource=resource)
    if card:
        yield from play.card_shortfall(victim, card.id, choice.amount)
    else:
        yield from play.stock_shortfall(victim, resource, choice.amount)
