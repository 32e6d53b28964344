"""A creature's terrain and off-colour bonuses, after the abilities that change them."""

from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.model.card import Card, Colour
from trackers.guardians.parts import bonuses

OFF_COLOUR_TARGET: dict[Colour | None, Colour] = {
    "mortal": "elemental",
    "elemental": "external",
    "external": "mortal",
}


def terrain_bonus(view: CombatView, id: str) -> int:
    card = _first_primary_card(view, id) or _card_with_bonuses(view, id)
    is_anywhere = bool(view.abilities_on(id, bonuses.TerrainAnywhere))
    amounts = [
        amount
        for kind, amount in card.terrain_bonus.items()
        if kind in view.space_card.counts_as or (is_anywhere and amount > 0)
    ]
    change = sum(modify.amount for _, modify in view.abilities_on(id, bonuses.ModifyTerrain))
    return sum(max(amount + change, 0) if amount > 0 else amount for amount in amounts)


def gets_off_colour_bonus(view: CombatView, id: str) -> bool:
    opponent, weaker = view.opponent(id), OFF_COLOUR_TARGET.get(view.card(id).colour)
    has_edge = opponent is not None and weaker is not None and weaker == view.card(opponent).colour
    return has_edge or bool(view.abilities_on(id, bonuses.GetsOffColour))


def off_colour_bonus(view: CombatView, id: str) -> int:
    return _card_with_bonuses(view, id).off_colour * gets_off_colour_bonus(view, id)


def _card_with_bonuses(view: CombatView, id: str) -> Card:
    earlier = view.abilities_on(id, bonuses.UsesPreviousBonuses) and view.earlier_primaries(id)
    return view.card(earlier[-1] if earlier else id)


def _first_primary_card(view: CombatView, id: str) -> Card | None:
    """The card whose terrain bonus replaces this creature's, if there is one."""
    if not view.abilities_on(id, bonuses.UsesFirstTerrainBonus):
        return None
    wanted = view.fighters[id].player, "primary"
    primaries = (key for key, each in view.fighters.items() if (each.player, each.role) == wanted)
    first = next(primaries, None)
    return view.card(first) if first and view.is_unbeaten(first) else None
