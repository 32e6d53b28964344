"""The function for each type of effect. A file is named after the `parts/` file it applies."""

from importlib import import_module
from pkgutil import iter_modules


def register_effects() -> None:
    """Each module registers its functions with `apply_effect` as it is imported."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
