"""Checking a hidden stack against the stacking limit."""

from trackers.core.model.shapes import Record
from trackers.core.model.verdict import breach
from trackers.core.rules.calculators import Calculator, CalculatorResult
from trackers.guardians.cards.lookup import card_of, require_card
from trackers.guardians.engine.stacking import (
    non_flyers,
    one_of_a_kind_breaches,
    stacking_limit,
    stacking_total,
)
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Box, Fighters, Shield


class HiddenStack(Record):
    """`cards` are the creatures and creature items on a space, including in its Stronghold."""

    cards: Fighters
    shield: Shield = "plain"
    box: Box | None = None


class StackFindings(CalculatorResult):
    stacking: int
    limit: int
    vitality: int
    can_fly: bool


def check_stack(stack: HiddenStack) -> StackFindings:
    """Check a Guardians stack against the stacking limit"""
    box = stack.box or Box()
    for index, id in enumerate(stack.cards):
        require_card(box, id, f"cards.{index}", "creature", "creature_item")
    creatures = [card for id in stack.cards if (card := card_of(box, id)).kind == "creature"]
    items = len(stack.cards) - len(creatures)
    stacking, limit = stacking_total(box, stack.cards), stacking_limit(stack.shield)
    breaches = list(one_of_a_kind_breaches(box, stack.cards))
    if stacking > limit:
        breaches.append(breach(Rule.OVER_THE_LIMIT, total=stacking, limit=limit))
    if items > len(creatures):
        breaches.append(breach(Rule.TOO_MANY_ITEMS, items=items, creatures=len(creatures)))
    return StackFindings(
        breaches=tuple(breaches),
        stacking=stacking,
        limit=limit,
        vitality=sum(card.vitality for card in creatures),
        can_fly=bool(creatures) and not non_flyers(box, stack.cards),
    )


STACK_CHECK = Calculator(
    name="stack-checks",
    input_type=HiddenStack,
    output_type=StackFindings,
    run=check_stack,
    example={"cards": ["super_model", "snogwart", "archer", "wraith", "wild_nymph"]},
)
