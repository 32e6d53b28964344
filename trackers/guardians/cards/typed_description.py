"""Describing a typed card's abilities in the same way as a listed card's."""

from trackers.core.rules.calculators import Calculator, CalculatorResult
from trackers.guardians.cards.lookup import typed_text
from trackers.guardians.model.card import CommonAbilities
from trackers.guardians.parts.descriptions import Gist, describe_ability


class CardDescription(CalculatorResult):
    """`does` has the same form as in the catalogue's `texts`."""

    does: tuple[Gist, ...]


def describe_typed(abilities: CommonAbilities) -> CardDescription:
    """Describe the abilities of a typed Guardians card"""
    does = tuple(map(describe_ability, typed_text(abilities).abilities))
    return CardDescription(breaches=(), does=does)


CARD_DESCRIPTION = Calculator(
    name="card-descriptions",
    input_type=CommonAbilities,
    output_type=CardDescription,
    run=describe_typed,
    example={"bonus": 3, "bonus_against": "knight"},
)
