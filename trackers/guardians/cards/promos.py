from trackers.guardians.cards.declare import elemental, external, other
from trackers.guardians.parts.abilities import (
    COMMAND,
    SECONDARY,
    Area,
    Becomes,
    Bonus,
    Dispels,
    Immune,
    OffBooks,
    Price,
)
from trackers.guardians.parts.selectors import If, enemy

CARDS = (
    # Elementals
    elemental("Druk", 8, 2, "M", "devil", flies=True, bribes="babes", does=[Immune("fire")]),
    # Externals
    external("Barrow Wight", 8, 2, "M", "undead", does=[Bonus(4, roles=SECONDARY)]),
    external("Land Drake", 18, 6, "L", "dragon", bribes="babes", doubtful=("off_colour",),
             does=[Area(3, "fire")]),
    # Everything else
    other("creature_item", "Cheesy Con Souvenir Tweezle", 30),
    other("creature_item", "Exploding Tweezle", 20, command=True,
          does=[Dispels(("command",), when=If("attacking"), roles=COMMAND),
                Becomes("destroyed", to=enemy("command"), when=If("attacking"), roles=COMMAND)]),
    other("creature_item", "Tweezle the Sneaky", None, command=True),
    other("spell", "Chaos Summoner", 9, does=[Price(1), OffBooks("cards")]),
)  # fmt: skip
