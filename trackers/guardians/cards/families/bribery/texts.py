from trackers.guardians.cards.declare import by_hand, does
from trackers.guardians.model.card import Vice
from trackers.guardians.parts.abilities import (
    COMMAND,
    Price,
    Text,
)
from trackers.guardians.parts.bribes import BribeCreature, KeepBribed, TakesAnyVice, VoidBribe
from trackers.guardians.parts.effects import (
    May,
    On,
    PickCreature,
    Timing,
)
from trackers.guardians.parts.hand_strikes import StrikeHand
from trackers.guardians.parts.selectors import If, a, enemy, own


def bribes_from_hand(vice: Vice) -> Text:
    strike = StrikeHand("own_pick", a(vice), "bribed")
    return does(On("shown", [strike], roles=COMMAND, reading="no_vice"))


def steals(vice: Vice) -> Text:
    return does(Timing("bribe"), On("shown", [VoidBribe(vice)], reading="never_bribed"))


BRIBABLE = enemy("just_shown", "babes", "beer", "gold")
PIRATE_BRIBED = If(bribed=own("pirate"))

TEXTS = {
    "cabin_boy": does(
        May("in_play", [KeepBribed("substitute")], when=PIRATE_BRIBED, from_hand=True,
            label="take_bribe", reading="one_bribe")),
    "cratur_hobbs": does(
        May("in_play", [PickCreature(BRIBABLE), BribeCreature()], limit="combat",
            when=If(some=BRIBABLE), label="bribe_with_item", roles=COMMAND, reading="no_vice")),
    "essence_of_babeitude": bribes_from_hand("babes"),
    "jamchops_the_trader": does(
        TakesAnyVice(to=enemy(), roles=COMMAND, reading="ban_tests_the_card")),
    "pirate_double_cross": does(
        Timing("in_play", when=PIRATE_BRIBED),
        On("shown", [KeepBribed("unchallenged")], reading="one_bribe")),
    "santas_beer_sled": bribes_from_hand("beer"),
    "shadow_bank_job": steals("gold"),
    "shadow_beer_heist": steals("beer"),
    "shadow_panty_raid": steals("babes"),
    "standard_bearer_dem_bones_15": by_hand("bribe", "standard_bearer_dem_bones_15", Price(1)),
    "yap_attack": bribes_from_hand("gold"),
}  # fmt: skip
