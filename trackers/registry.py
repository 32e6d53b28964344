"""The games that Tablekeeper knows."""

from importlib import import_module
from typing import Any

from trackers.core.game import Game

GAME_IDS = ("mars", "guardians", "insecta", "godzilla")

GAMES: tuple[Game[Any], ...] = tuple(import_module(f"trackers.{id}.game").GAME for id in GAME_IDS)
