"""How each box's state and questions are translated, in a module for each, found by itself.

A module may define `flat(state)`, which yields the box's keys and values; `QUESTIONS`, which gives
a function of (phone, question) for each type of question; and `translated(move)`, for a field that
the records name otherwise. It holds no rules.
"""

from importlib import import_module
from pkgutil import iter_modules

MODULES = [import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__)]
