"""Translates each expansion's state and questions for the grader. Modules here are auto-loaded.

A module has no rules. It may define `flatten(state)`, which yields the expansion's keys and values;
`QUESTIONS`, a function of (phone, question) for each type of question; and `translate_move(move)`,
for a field that has another name in the records.
"""

from importlib import import_module
from pkgutil import iter_modules

MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
