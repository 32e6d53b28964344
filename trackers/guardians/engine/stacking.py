"""The limit on one player's creatures on one space, and the items that change how they travel."""

from collections.abc import Iterator, Sequence

from trackers.core.model.verdict import Breach, breach
from trackers.guardians.cards.lookup import card_of, text_of
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId, Space
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Box
from trackers.guardians.parts.abilities import Carries, Limit
from trackers.guardians.parts.selectors import Who

LIMIT = 30
LIMIT_UNDER_SHIELD_TERRAIN = 25


def limit_under(shield: str | None) -> int:
    return LIMIT_UNDER_SHIELD_TERRAIN if shield == "shield_terrain" else LIMIT


def check_room(play: GuardiansPlay, player: SeatId, space: Space, *cards: str) -> None:
    """These cards are about to be shown there. Only those that cross the limit are blamed."""
    own, combat = play.state.players[player], play.state.combat
    shown = [each.card for each in own.channelers if each.space == space]
    if combat and combat.space == space:
        shown += (each.card for each in combat.fighters.values() if each.player == player)
        shown += (each.card for each in combat.played.values() if each.player == player)
    before, total = (bulk_of(play.state.box, each) for each in (shown, [*shown, *cards]))
    limit = limit_under(own.stacks[space].shield if space in own.stacks else None)
    if before <= limit < total:
        play.report(breach(Rule.OVER_THE_LIMIT, total=total, limit=limit))


def bulk_of(box: Box, cards: Sequence[str]) -> int:
    """An item that lightens one creature is given to the one for which it saves most."""
    creatures = _creatures(box, cards)
    bulks = [card_of(box, id).bulk for id in creatures]
    for item in (*_items(box, cards, "weightless"), *_items(box, cards, "by_vitality")):
        options = [
            (bulks[at] - (0 if item.how == "weightless" else card_of(box, id).vitality), at)
            for at, id in enumerate(creatures)
            if _is(box, item.to, id)
        ]
        saving, at = max(options, default=(0, 0))
        if saving > 0:
            bulks[at] -= saving
    return sum(bulks)


def grounded(box: Box, cards: Sequence[str]) -> list[str]:
    """The creatures that neither fly nor are carried."""
    left = [id for id in _creatures(box, cards) if not card_of(box, id).flies]
    for item in sorted(_items(box, cards, "flies"), key=lambda item: item.only_one):
        carried = [id for id in left if _is(box, item.to, id)]
        for id in carried[:1] if item.only_one else carried:
            left.remove(id)
    return left


def limit_faults(box: Box, cards: Sequence[str]) -> Iterator[Breach]:
    """Once for each card that has a rival before it."""
    for at, id in enumerate(cards):
        if any(are_rivals(box, id, other) for other in cards[:at]):
            yield breach(Rule.ONE_OF_A_KIND, card=id)


def are_rivals(box: Box, one: str, other: str) -> bool:
    """Whether either card's limit keeps the two off one space."""
    return any(
        one == other or (limit.of is not None and _is(box, limit.of, rival))
        for id, rival in ((one, other), (other, one))
        for limit in text_of(box, id).each(Limit)
    )


def _creatures(box: Box, cards: Sequence[str]) -> list[str]:
    return [id for id in cards if card_of(box, id).kind == "creature"]


def _items(box: Box, cards: Sequence[str], how: str) -> list[Carries]:
    return [each for id in cards for each in text_of(box, id).each(Carries) if each.how == how]


def _is(box: Box, who: Who | None, id: str) -> bool:
    """A hidden stack has only its printed names, classes and sizes to go by."""
    if who is None:
        return True
    printed = {card_of(box, id).size, *card_of(box, id).classes}
    has_traits = all(printed.intersection(each) for each in who.families.values())
    return has_traits and (not who.cards or id in who.cards)
