from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import COMMAND, PRIMARY, Sideline
from trackers.guardians.parts.effects import IfNumber, May, On, Roll, Timing
from trackers.guardians.parts.hand_strikes import DestroyAboveUpCard, DiscardVitality, StrikeHand
from trackers.guardians.parts.selectors import If, a, opponent

TEXTS = {
    "al_jabah": does(On("shown", [StrikeHand("duplicates", a(), "unchallenged")], roles=COMMAND)),
    "arms_of_the_earth": does(
        On("shown", [StrikeHand("random", a(), "set_aside")], roles=COMMAND),
        Sideline(roles=COMMAND)),
    "bungee_bony_ridged": does(
        On("shown", [StrikeHand("all", a(either=(a("goblin"), a(named="idiot"))), "discarded")],
           reading="only_the_card_idiot")),
    "knife_of_shadow": does(
        On("shown", [DestroyAboveUpCard()], when=If("against_stack"), roles=COMMAND,
           reading="drawn_unseen")),
    "mocodabi": does(On("shown", [StrikeHand("enemy_pick", a("M"), "discarded")], roles=COMMAND)),
    "obelisk_of_bablos": does(
        Timing("command", when=If("against_stack"), roles=COMMAND),
        On("shown", [DiscardVitality(5)], when=If("against_stack"), roles=COMMAND,
           reading="hands_only")),
    "vikia_tsoshanlu": does(
        May("match_up", [Roll(), IfNumber(3, 6, [StrikeHand("random", a(), "unchallenged")])],
            limit="match_up", when=If("primary_round", some=opponent("losing")), roles=PRIMARY)),
}  # fmt: skip
