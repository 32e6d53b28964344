"""More maps, each with its own milestones and awards."""

from trackers.mars.engine.box import Box
from trackers.mars.sets.maps import elysium, hellas

BOX = Box("maps", boards={"hellas": hellas.BOARD, "elysium": elysium.BOARD})
