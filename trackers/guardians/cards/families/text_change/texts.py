from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import COMMAND, PRIMARY, Dispels, Ignore, NoRanged
from trackers.guardians.parts.cancelling import UndoPicked
from trackers.guardians.parts.card_changes import (
    DiceShowOne,
    HasNamedText,
    NameOpponent,
    ShowFromHand,
    SilencesNamedCard,
    UsesEnemyCommand,
)
from trackers.guardians.parts.effects import (
    Either,
    IfNumber,
    Lasts,
    May,
    NameCard,
    On,
    PickCreature,
    Roll,
)
from trackers.guardians.parts.selectors import If, a, enemy, every, opponent

TEXTS = {
    "captain_red_noseoid": does(Ignore("class_bonuses", to=enemy(), reading="any_class_bonus")),
    "elandar_mighty_wizard": does(
        Ignore("text", to=every("other"), roles=COMMAND, reading="terrain_stays"),
        NoRanged(to=every(but=a(named="standard_of_the_elements")), roles=COMMAND)),
    "head_of_gudea": does(
        On("shown", [NameCard(("guardian",)), Lasts([SilencesNamedCard()], "turn")],
           reading="numbers_stay")),
    "karnis_the_transcender": does(
        DiceShowOne(when=If(itself="standing"), reading="earlier_dice_stay")),
    "manly_guy": does(
        On("paired", [Lasts([Ignore("text", to=opponent(), reading="terrain_stays")])],
           roles=PRIMARY)),
    "preist_of_horus": does(
        May("primary", [PickCreature(enemy("fighting")), UndoPicked(), Lasts([Ignore("text")])],
            cost=1, roles=COMMAND, reading="terrain_stays")),
    "shin_chios_third_disciple": does(
        On("paired",
           [Either({"show_creature": [ShowFromHand(), Lasts([HasNamedText()])],
                    "show_nothing": []})],
           roles=PRIMARY, reading="keeps_its_text")),
    "theib_master_of_scribes": does(
        Dispels(("spell", "item"), roles=COMMAND), UsesEnemyCommand(roles=COMMAND)),
    "xaz_thief_of_twilight": does(
        On("paired",
           [Roll(), IfNumber(3, 6, [NameOpponent(),
                                    Lasts([HasNamedText(), Ignore("text", to=opponent())])])],
           vs=a(), roles=PRIMARY, reading="rolled_first")),
}  # fmt: skip
