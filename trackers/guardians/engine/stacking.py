"""The stacking limit, flying, and the items that change both."""

from collections.abc import Callable, Iterator, Sequence

from trackers.core.model.verdict import Breach, breach
from trackers.guardians.cards.lookup import card_of, text_of
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.board import SeatId, Space
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Box
from trackers.guardians.parts.abilities import Carries, Limit
from trackers.guardians.parts.selectors import Selector
from trackers.guardians.parts.swaps import ExtraCreature

LIMIT = 30
LIMIT_UNDER_SHIELD_TERRAIN = 25


def stacking_limit(shield: str | None) -> int:
    return LIMIT_UNDER_SHIELD_TERRAIN if shield == "shield_terrain" else LIMIT


def check_stacking_limit(play: GuardiansPlay, player: SeatId, space: Space, *cards: str) -> None:
    play.report(*stacking_check(play, player, space)(*cards))


def stacking_check(
    play: GuardiansPlay, player: SeatId, space: Space
) -> Callable[..., list[Breach]]:
    """A check of cards about to be shown on a space. Only the move that crosses the limit fails."""
    player_state, combat = play.state.players[player], play.state.combat
    shown = [channeler.card for channeler in player_state.channelers if channeler.space == space]
    if combat and combat.space == space:
        if _is_limit_lifted(play, player):
            return lambda *_: []
        present = (
            it for it in combat.fighters.values() if not it.shot_only and it.fate != "in_hand"
        )
        shown += (fighter.card for fighter in present if fighter.player == player)
        shown += (played.card for played in combat.played.values() if played.player == player)
    stack = player_state.stacks.get(space)
    box, limit = play.state.box, stacking_limit(stack.shield if stack else None)
    before, has_item = stacking_total(box, shown), bool(_reducing_items(box, shown))

    def breaches_of(*cards: str) -> list[Breach]:
        if has_item or _reducing_items(box, cards):
            total = stacking_total(box, [*shown, *cards])
        else:
            # A question checks hundreds of cards, so do not add up the shown ones for each.
            total = before + sum(card_of(box, id).stacking_value for id in _creatures(box, cards))
        is_crossed = before <= limit < total
        return [breach(Rule.OVER_THE_LIMIT, total=total, limit=limit)] if is_crossed else []

    return breaches_of


def _is_limit_lifted(play: GuardiansPlay, player: SeatId) -> bool:
    view = play.view()
    return any(
        source.player == player and view.is_met(ability.when, source)
        for source, ability in view.find_all(ExtraCreature)
    )


def stacking_total(box: Box, cards: Sequence[str]) -> int:
    """An item that reduces one creature's stacking value goes where it saves the most."""
    creatures = _creatures(box, cards)
    values = [card_of(box, id).stacking_value for id in creatures]
    for item in _reducing_items(box, cards):
        options = [
            (values[index] - (0 if item.how == "weightless" else card_of(box, id).vitality), index)
            for index, id in enumerate(creatures)
            if matches_printed(box, item.to, id)
        ]
        saving, index = max(options, default=(0, 0))
        if saving > 0:
            values[index] -= saving
    return sum(values)


def non_flyers(box: Box, cards: Sequence[str]) -> list[str]:
    """The creatures that neither fly nor are carried."""
    remaining = [id for id in _creatures(box, cards) if not card_of(box, id).flies]
    for item in sorted(_carrying_abilities(box, cards, "flies"), key=lambda item: item.only_one):
        carried = [id for id in remaining if matches_printed(box, item.to, id)]
        for id in carried[:1] if item.only_one else carried:
            remaining.remove(id)
    return remaining


def one_of_a_kind_breaches(box: Box, cards: Sequence[str]) -> Iterator[Breach]:
    """One breach for each card that cannot be stacked with an earlier card."""
    for index, id in enumerate(cards):
        if any(cannot_stack_together(box, id, other) for other in cards[:index]):
            yield breach(Rule.ONE_OF_A_KIND, card=id)


def cannot_stack_together(box: Box, one: str, other: str) -> bool:
    """Whether either card's `Limit` forbids having both on one space."""
    return any(
        one == other or (limit.of is not None and matches_printed(box, limit.of, rival))
        for id, rival in ((one, other), (other, one))
        for limit in text_of(box, id).find_all(Limit)
    )


def _creatures(box: Box, cards: Sequence[str]) -> list[str]:
    return [id for id in cards if card_of(box, id).kind == "creature"]


def _reducing_items(box: Box, cards: Sequence[str]) -> list[Carries]:
    return _carrying_abilities(box, cards, "weightless", "by_vitality")


def _carrying_abilities(box: Box, cards: Sequence[str], *hows: str) -> list[Carries]:
    abilities = [ability for id in cards for ability in text_of(box, id).find_all(Carries)]
    return [ability for how in hows for ability in abilities if ability.how == how]


def matches_printed(box: Box, selector: Selector | None, id: str) -> bool:
    """Match by printed id, class, size and icons only: other traits need a combat."""
    if selector is None:
        return True
    if selector.either:
        return any(matches_printed(box, option, id) for option in selector.either)
    card = card_of(box, id)
    printed = {card.size, *card.classes, *card.bribes}
    has_traits = all(printed.intersection(traits) for traits in selector.families.values())
    return has_traits and (not selector.cards or id in selector.cards)
