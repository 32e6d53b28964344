from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import (
    COMMAND,
    PRIMARY,
    SECONDARY,
    Bonus,
    Control,
    Modify,
)
from trackers.guardians.parts.amounts import N, Times
from trackers.guardians.parts.bonuses import (
    GainTokens,
    Guess,
    ShieldNumber,
    SpendTokens,
)
from trackers.guardians.parts.effects import (
    AskNumber,
    Either,
    Lasts,
    LoseStones,
    May,
    On,
    PayStones,
    PickCreature,
    Roll,
)
from trackers.guardians.parts.selectors import If, a, own

TEXTS = {
    "captain_south_america": does(
        On("shown", [ShieldNumber(), Lasts([Modify("vitality", N)])], roles=PRIMARY,
           reading="vitality_rises")),
    "carrag_the_black": does(
        On("shown", [AskNumber("undead_discarded", 0, 40), Lasts([Bonus(N)])],
           roles=PRIMARY + SECONDARY, reading="beaten_not_discarded")),
    "heliopolos_temple_of_re": does(
        On("beats_opponent", [GainTokens(1)], vs=a("undead"), reading="tokens_carry_over"),
        On("quick_combat", [AskNumber("undead_beaten", 0), GainTokens(N)]),
        May("match_up", [PickCreature(own("fighting")), SpendTokens(), Lasts([Bonus(Times(2))])])),
    "jalupee_lobo": does(
        On("match_up", [Guess("own", "size", [Lasts([Bonus(2, reading="every_match_up")])])],
           roles=COMMAND)),
    "large_idol": does(
        Control(3, when=If("in_front")),
        May("count", [PayStones(), Lasts([Control(N)])], when=If("in_front"))),
    "mighty_tiki_god": does(
        May("match_up", [PickCreature(own("fighting")), AskNumber("bribery_discarded"), Roll(N),
                         Lasts([Bonus(N)])],
            when=If("primary_round"), roles=COMMAND, reading="one_match_up")),
    "priestess_of_isis": does(
        On("shown", [AskNumber("single_bordered", 0, 30), Lasts([Bonus(N)])],
           reading="counted_when_shown")),
    "sales_weasel": does(
        On("shown", [Either({"lose_stone": [LoseStones(1)], "allow_bonus": [Lasts([Bonus(6)])]},
                            by="enemy")],
           roles=PRIMARY)),
    "slatch_willer": does(
        May("match_up", [AskNumber("beer_discarded"), Lasts([Bonus(Times(5))])],
            when=If("fighting"), reading="discarded_for_it")),
    "sphinx": does(
        On("match_up", [Guess("enemy", "colour", [Lasts([Bonus(3, reading="every_match_up")])])],
           roles=COMMAND)),
    "zelda_bag_lady_bug": does(
        May("match_up", [AskNumber("items_discarded"), Lasts([Bonus(Times(4))])],
            when=If("fighting"), reading="discarded_for_it")),
}  # fmt: skip
