"""Promotional cards."""

from trackers.guardians.cards.declare import elemental, external, other

CARDS = (
    # Elementals
    elemental("Druk", 8, 2, flies=True, bribes="babes"),
    # Externals
    external("Barrow Wight", 8, 2),
    external("Land Drake", 18, 6, bribes="babes", doubtful=("off_colour",)),
    # Everything else
    other("creature_item", "Cheesy Con Souvenir Tweezle", 30),
    other("creature_item", "Exploding Tweezle", 20, command=True),
    other("creature_item", "Tweezle the Sneaky", None, command=True),
    other("spell", "Chaos Summoner", 9),
)
