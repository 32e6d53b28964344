"""The games that Tablekeeper knows."""

from typing import Any

from trackers.core.game import Game
from trackers.godzilla.game import Godzilla
from trackers.guardians.game import Guardians
from trackers.insecta.game import Insecta
from trackers.mars.game import Mars

GAMES: tuple[Game[Any], ...] = (Mars(), Guardians(), Insecta(), Godzilla())
