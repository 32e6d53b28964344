"""The printed facts that are the same in every copy of the game."""

from typing import get_args

from trackers.core.game import Catalogue
from trackers.core.model.limits import limits_of
from trackers.insecta.engine import tile_placement
from trackers.insecta.engine.scoring import InsectaSheet
from trackers.insecta.model import vocabulary
from trackers.insecta.model.state import InsectaState


class InsectaCatalogue(Catalogue):
    """No tile's face is known, so there are no cards."""

    phases: tuple[vocabulary.Phase, ...] = get_args(vocabulary.Phase)
    seasons: tuple[vocabulary.Season, ...] = get_args(vocabulary.Season)
    slots: tuple[vocabulary.Slot, ...] = vocabulary.SLOTS
    medal_colours: tuple[vocabulary.MedalColour, ...] = get_args(vocabulary.MedalColour)
    camps: tuple[vocabulary.Camp, ...] = vocabulary.CAMPS
    researchers: tuple[vocabulary.Researcher, ...] = vocabulary.RESEARCHERS
    continents: tuple[vocabulary.Continent, ...] = vocabulary.CONTINENTS
    actions: tuple[vocabulary.Action, ...] = vocabulary.ACTIONS
    width: int = tile_placement.WIDTH
    height: int = tile_placement.HEIGHT
    most_spaces: int = vocabulary.MAX_SPACES
    most_steps: int = vocabulary.MAX_STEPS
    most_rise: int = vocabulary.MAX_STEP_GAP
    tiles_to_end: int = vocabulary.TILES_TO_END


CATALOGUE = InsectaCatalogue(limits=limits_of(state=InsectaState, sheet=InsectaSheet))
