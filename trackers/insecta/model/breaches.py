"""Insecta's breach codes. The values are part of the API."""

from enum import StrEnum, auto

from trackers.insecta.model.vocabulary import Action


class Rule(StrEnum):
    # Researchers
    RESEARCHER_CHOSEN = auto()
    RESEARCHER_TAKEN = auto()
    NO_RESEARCHER = auto()
    POWER_COVERED = auto()
    POWER_USED = auto()

    # Tiles drawn for the game
    ALREADY_IN_PLAY = auto()
    WRONG_FACE = auto()

    # Action spaces
    SPACE_TAKEN = auto()
    NO_SUCH_SPACE = auto()
    TOO_FEW_SPACES = auto()
    SPACE_FIRST = auto()
    SECOND_SPACE = auto()
    NO_ACTION = auto()
    NO_MEDAL_ACTION = auto()
    LAST_ROUND_OVER = auto()

    # The map
    NO_PAWN = auto()
    ALREADY_THERE = auto()
    NO_ARROW = auto()
    AGAINST_THE_ARROW = auto()
    STACK_EMPTY = auto()

    # Letters
    DECK_EMPTY = auto()
    DISPLAY_EMPTY = auto()
    BLUE_SEAL_DRAWS = auto()
    NO_LETTER_THERE = auto()
    LETTER_SCORED = auto()

    # The collection
    TILE_NOT_HELD = auto()
    CELL_TAKEN = auto()
    BESIDE_OWN_KIND = auto()
    OFF_CHECKERBOARD = auto()
    NO_CONTACT = auto()
    NO_SIDE_CONTACT = auto()
    OUTSIDE_FRAME = auto()
    NO_ROOM = auto()

    # Medals
    BELOW_LADDER = auto()
    NOT_HIGHER = auto()
    FRAGMENTS_OUT_OF_ORDER = auto()


ASSUMED = frozenset(
    {
        Rule.RESEARCHER_TAKEN,
        Rule.POWER_COVERED,
        Rule.POWER_USED,
        Rule.SPACE_FIRST,
        Rule.SECOND_SPACE,
        Rule.NO_ACTION,
        Rule.NO_MEDAL_ACTION,
        Rule.LAST_ROUND_OVER,
        Rule.AGAINST_THE_ARROW,
        Rule.STACK_EMPTY,
        Rule.DECK_EMPTY,
        Rule.DISPLAY_EMPTY,
        Rule.BLUE_SEAL_DRAWS,
        Rule.LETTER_SCORED,
        Rule.OFF_CHECKERBOARD,
        Rule.NO_CONTACT,
        Rule.OUTSIDE_FRAME,
        Rule.BELOW_LADDER,
        Rule.NOT_HIGHER,
        Rule.FRAGMENTS_OUT_OF_ORDER,
    }
)


def missing_action_rule(action: Action) -> Rule:
    """Medals have a separate code, so that a house rule can make only medals free."""
    return Rule.NO_MEDAL_ACTION if action == "medal" else Rule.NO_ACTION
