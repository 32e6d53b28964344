"""Hellas & Elysium: two more maps, each with its own milestones and awards."""

from trackers.mars.expansion import Expansion
from trackers.mars.hellas_elysium import elysium, hellas

EXPANSION = Expansion("hellas_elysium", boards={"hellas": hellas.BOARD, "elysium": elysium.BOARD})
