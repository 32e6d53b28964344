"""The values of the creatures whose class, colour, size or shot a card has changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, get_args

from trackers.guardians.cards.lookup import card_of
from trackers.guardians.engine.ability_sources import AbilitySource
from trackers.guardians.engine.combat_view.fighter_queries import FighterQueries
from trackers.guardians.model.card import Card, Size
from trackers.guardians.parts.card_changes import HasNamedTrait, SharesFirstClass
from trackers.guardians.parts.selectors import FAMILY


def current_cards(view: FighterQueries, sources: Sequence[AbilitySource]) -> dict[str, Card]:
    """The card of each fighter. This uses no selector, since selectors read these cards."""
    cards: dict[str, Card] = {}
    sharing = {source.player for source in sources if source.find_all(SharesFirstClass)}
    is_primary_round = not (view.is_final or (view.match_up and view.match_up.target))
    for id, fighter in view.fighters.items():
        card = card_of(view.state.box, fighter.card)
        if fighter.shot is not None:
            card = replace(card, ranged=fighter.shot)
        if fighter.player in sharing and fighter.role == "primary":
            for first in view.earlier_primaries(id)[:1]:
                card = replace(card, classes=cards[first].classes)
        cards[id] = card
        for source in sources:
            if source.effect and source.fighter == id:
                for change in source.find_all(HasNamedTrait):
                    if is_primary_round or not change.primaries_only:
                        cards[id] = _with_trait(cards[id], source.effect.named, change)
    return cards


def _with_trait(card: Card, trait: Any, change: HasNamedTrait) -> Card:
    match FAMILY.get(trait):
        case "class":
            return replace(card, classes=(trait,))
        case "colour":
            return replace(card, colour=trait)
        case "size":
            loss = (change.shrinks or 0) * get_args(Size)[::-1].index(trait)
            return replace(card, size=trait, vitality=card.vitality - loss)
    return card
