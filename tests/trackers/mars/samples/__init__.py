"""Each expansion's test data for test_every_card.py and test_breaches.py.

Modules here are auto-loaded. Each may define:

    OPTIONS      the options that turn the expansion on
    POSITION     the extra state that makes all of its cards playable
    MAT          the same for the mover's mat
    HELD         cards that the mover has played, with 3 resources on any that hold them
    QUESTIONS    (table, move) pairs that raise the questions which no card raises
    RECORDABLE, DEAD_ENDS, UNRECORDABLE    a (table, move) pair for each breach code
"""

from importlib import import_module
from pkgutil import iter_modules

MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]


def listed(name):
    return [sample for module in MODULES for sample in getattr(module, name, ())]


def merged(name):
    return {key: sample for module in MODULES for key, sample in getattr(module, name, {}).items()}
