"""How stored games of Guardians are brought up to date."""

from typing import Any

from trackers.core.formats import Upgrade


class StatedVitality(Upgrade):
    """In format 1 a fighter could be typed with no vitality, and fought as 0."""

    def value(self, key: str, value: Any) -> Any:
        is_card = key.startswith("box.cards.") and isinstance(value, dict)
        fights = is_card and value.get("kind") in ("creature", "guardian")
        return {"vitality": 0} | value if fights else value


UPGRADES = {2: StatedVitality()}
