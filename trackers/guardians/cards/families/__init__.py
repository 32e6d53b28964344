"""The texts of the cards that need more than a plain ability, grouped by what they do.

Each folder is one family, with its `texts.py` and its own words.
"""

from importlib import import_module
from pkgutil import iter_modules

from trackers.guardians.parts.abilities import Text

FAMILY_TEXTS: dict[str, Text] = {
    id: text
    for family in iter_modules(__path__)
    for id, text in import_module(f"{__name__}.{family.name}.texts").TEXTS.items()
}
