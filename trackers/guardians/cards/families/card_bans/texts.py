from trackers.guardians.cards.declare import does
from trackers.guardians.parts.abilities import (
    PRIMARY,
    RANGED,
    SECONDARY,
    Forbid,
)
from trackers.guardians.parts.card_bans import BarsNamedCard, DiscardsItems, PickEnemyItem
from trackers.guardians.parts.effects import (
    Lasts,
    NameCard,
    On,
    Timing,
)

_DISCARDS_ALL_ITEMS = does(
    On("shown", [Lasts([DiscardsItems(), Forbid("creature_item")])], roles=PRIMARY + SECONDARY)
)

TEXTS = {
    "curse_of_the_betrayed": does(
        Timing("organise"),
        On("shown", [NameCard(("spell", "hand_item")), Lasts([BarsNamedCard()], "turn")],
           undispellable=True)),
    "iron_crag_boggler": _DISCARDS_ALL_ITEMS,
    "secauris": does(
        On("shown", [PickEnemyItem(), Lasts([DiscardsItems(picked=True)])], roles=RANGED)),
    "spikey_crenellations": does(Forbid("flying_in", both=True)),
    "vapor_elemental": _DISCARDS_ALL_ITEMS,
}  # fmt: skip
