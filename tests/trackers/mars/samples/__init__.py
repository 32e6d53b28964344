"""What the tests of every card and every breach must be told of a box, in a module for each.

A module here is found by itself. It may define any of these:

    OPTIONS      the options that put its box in play
    POSITION     what a table needs besides, for all of the box's cards to be playable
    MAT          likewise for the mover's mat
    HELD         cards for the mover to have, with 3 resources on any that hold some
    QUESTIONS    (table, move) pairs that raise the questions which no card does
    RECORDABLE, DEAD_ENDS, MEANINGLESS    a (table, move) pair for each of its breach codes
"""

from importlib import import_module
from pkgutil import iter_modules

MODULES = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]


def listed(name):
    return [each for module in MODULES for each in getattr(module, name, ())]


def merged(name):
    return {key: each for module in MODULES for key, each in getattr(module, name, {}).items()}
