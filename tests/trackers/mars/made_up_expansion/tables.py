"""Mars with the made-up expansions, and tables of that game."""

from tests.trackers.mars.made_up_expansion.rules import CIRCUS, FAIR
from tests.trackers.mars.scenario import game_with, mat
from trackers.mars.expansions import base, corporate_era, prelude
from trackers.mars.game import MarsOf


class MarsWithFair(
    MarsOf, expansions=[base.EXPANSION, corporate_era.EXPANSION, prelude.EXPANSION, FAIR, CIRCUS]
):
    pass


GAME = MarsWithFair()


def holding(*cards, **resources):
    """A default mat with these cards. Keywords give the resources on a card."""
    counts = dict.fromkeys(cards, 0) | resources
    plain = {key: value for key, value in mat().items() if key != "tags"}
    return plain | {"cards": {card: {"resources": count} for card, count in counts.items()}}


def fair(*mats, options=None, **values):
    return game_with(*mats, game=GAME, options={"fair": True} | (options or {}), **values)


def without_fair(*mats, **values):
    return game_with(*mats, game=GAME, **values)
