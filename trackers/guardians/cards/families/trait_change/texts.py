from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import COMMAND, Text
from trackers.guardians.parts.card_changes import HasNamedTrait, NameTrait, SharesFirstClass
from trackers.guardians.parts.effects import Lasts, May, On, PickCreature, Timing
from trackers.guardians.parts.selectors import Selector, enemy, every, own


def _titan(id: str) -> Text:
    steps = [PickCreature(own(named=id)), NameTrait("size"), Lasts([HasNamedTrait(shrinks=2)])]
    return does(May("in_play", steps, label="change_size", reading="up_number_shrinks"))


def _changes_class(among: Selector) -> Text:
    steps = [PickCreature(among), NameTrait("class"), Lasts([HasNamedTrait(primaries_only=True)])]
    return does(
        May("primary", steps, roles=COMMAND, label="change_class", reading="replaces_class")
    )


TEXTS = {
    "chief_lector_priest_of_sethos": _changes_class(own("undead")),
    "female_titan": _titan("female_titan"),
    "high_priestess_of_isis": _changes_class(enemy("mortal")),
    "male_titan": _titan("male_titan"),
    "sooooooul_mirror": does(SharesFirstClass(roles=COMMAND, reading="primaries_only")),
    "standard_bearer_broms_dragon_19": does(
        May("match_up",
            [PickCreature(every("fighting")), NameTrait("colour"),
             Lasts([HasNamedTrait()], "match_up")],
            cost=1, label="change_colour", reading="either_side_one_match_up")),
    "warwicks_conversion": does(
        Timing("primary"),
        On("shown", [PickCreature(own("fighting")), NameTrait("class"), Lasts([HasNamedTrait()])])),
}  # fmt: skip
