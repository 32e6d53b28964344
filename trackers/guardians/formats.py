"""How stored games of Guardians are brought up to date."""

from collections.abc import Iterator
from typing import Any

from trackers.core.formats import Upgrade
from trackers.core.model.shapes import Json


class FromFormat1(Upgrade):
    """A fighter could be typed with no vitality, and fought as 0. No ability was applied.

    The players typed the bonuses themselves, so the abilities begin only after their last entry.
    """

    def value(self, key: str, value: Any) -> Any:
        is_card = key.startswith("box.cards.") and isinstance(value, dict)
        fights = is_card and value.get("kind") in ("creature", "guardian")
        return {"vitality": 0} | value if fights else value

    def table(self, table: Json) -> Json:
        table = super().table(table)
        combats = set(_combats_by_card(table))
        turn = max([table["state"]["turn"], *(turn for turn, _ in combats)])
        spaces = sorted(space for when, space in combats if when == turn)
        by_hand = {"by_hand": {"turn": turn, "spaces": spaces}}
        return table | {"opening": table["opening"] | by_hand, "state": table["state"] | by_hand}


def _combats_by_card(table: Json) -> Iterator[tuple[int, str]]:
    """The turn and space of each combat in which a card was entered, even if it was undone."""
    for state in table["opening"], table["state"]:
        if _has_cards(state.get("combat")):
            yield state["turn"], state["combat"]["space"]
    for step in (step for entry in table["entries"] for step in entry.get("revised", ())):
        if fought_on := step["move"].get("fought_on"):
            yield step["round"], fought_on
    turn, space = table["opening"]["turn"], (table["opening"].get("combat") or {}).get("space")
    for change in (change for entry in table["entries"] for change in entry["changes"]):
        key, after = change["key"], change["after"]
        if key == "turn":
            turn = after
        elif key == "combat.space":
            space = after
        elif key == "combat" and after:
            space = after["space"]
        if space and (key.startswith("combat.") or (key == "combat" and _has_cards(after))):
            yield turn, space


def _has_cards(combat: Json | None) -> bool:
    return combat is not None and any(map(combat.get, ("fighters", "commands", "areas")))


UPGRADES = {2: FromFormat1()}
