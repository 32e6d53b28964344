"""Hellas & Elysium: two more maps, each with its own milestones and awards."""

from trackers.mars.engine.box import Expansion
from trackers.mars.sets.maps import elysium, hellas

EXPANSION = Expansion("hellas_elysium", boards={"hellas": hellas.BOARD, "elysium": elysium.BOARD})
