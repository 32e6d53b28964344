import pytest

from trackers.guardians.cards.typed_description import describe_typed
from trackers.guardians.catalogue import catalogue
from trackers.guardians.model.card import CommonAbilities
from trackers.guardians.parts.descriptions import Clause, Gist


def test_a_bonus_is_described_with_its_target():
    does = describe_typed(CommonAbilities(bonus=3, bonus_against="knight")).does
    body = Clause("bonus", {"amount": ("+3",)}), Clause("vs", {"who": ("trait.knight",)})
    assert does == (Gist((), body),)


@pytest.mark.parametrize("area", [0, 4])
def test_a_card_has_the_abilities_of_the_card_it_is_like_before_its_own(area):
    id, listed = next((id, text) for id, text in catalogue().texts.items() if text.does)
    own = (Gist((), (Clause("area", {"amount": ("4",)}),)),) if area else ()
    assert describe_typed(CommonAbilities(like=id, area=area)).does == listed.does + own
