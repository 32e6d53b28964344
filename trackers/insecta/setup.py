from collections.abc import Mapping
from dataclasses import field

from trackers.core.game import Options
from trackers.insecta.id_checks import check_medal_colours
from trackers.insecta.model.box import Box
from trackers.insecta.model.state import InsectaState, MedalColours, Player, Track
from trackers.insecta.model.vocabulary import CAMPS, OPENING_STACKS


class InsectaOptions(Options):
    """`deck` is the number of letters left face down once the display is dealt.

    With `side_contact`, a tile that touches the collection only at a corner is a breach.
    """

    box: Box = field(default_factory=Box)
    deck: Track | None = None
    medal_colours: MedalColours | None = None
    side_contact: bool = False


def opening_state(names: Mapping[str, str], options: InsectaOptions) -> InsectaState:
    """Players are seated in the order of the first round."""
    check_medal_colours(options.medal_colours, "options.medal_colours")
    return InsectaState(
        players={
            seat: Player(name=name, last_space=position)
            for position, (seat, name) in enumerate(names.items(), 1)
        },
        stacks={camp: OPENING_STACKS[camp[-1]] for camp in CAMPS},
        tracking=options.tracking,
        box=options.box,
        deck=options.deck,
        medal_colours=options.medal_colours,
        side_contact=options.side_contact,
    )
