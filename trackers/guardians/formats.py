"""Upgrading stored games of Guardians from earlier formats."""

from collections.abc import Iterator
from typing import Any

from trackers.core.formats import Upgrade
from trackers.core.model.shapes import Json
from trackers.guardians.model.board import Space
from trackers.guardians.model.state import GuardiansState


class FromFormat1(Upgrade):
    """Format 1 read a missing Vitality as 0, and applied no abilities.

    Its players typed the bonuses, so `by_hand` turns abilities off up to their last entry.
    """

    def value(self, key: str, value: Any) -> Any:
        is_card = key.startswith("box.cards.") and isinstance(value, dict)
        is_fighter = is_card and value.get("kind") in ("creature", "guardian")
        return {"vitality": 0} | value if is_fighter else value

    def table(self, table: Json) -> Json:
        table = super().table(table)
        combats = set(_combats_with_cards(table))
        turn = max([table["state"]["turn"], *(turn for turn, _ in combats)])
        spaces = sorted(space for combat_turn, space in combats if combat_turn == turn)
        by_hand = {"by_hand": {"turn": turn, "spaces": spaces}}
        return table | {"opening": table["opening"] | by_hand, "state": table["state"] | by_hand}


class FromFormat2(Upgrade):
    """Format 2 left the cards in `cards/format_2_texts.py` wholly or partly to the players.

    Those texts stay in use to the end of the last turn that was reached, even if it was undone.
    """

    def table(self, table: Json) -> Json:
        entries, opening, state = table["entries"], table["opening"], table["state"]
        steps = [step for entry in entries for step in (entry, *entry.get("revised", ()))]
        move_types = {step["move"]["type"] for step in steps if step.get("move")}
        if move_types <= {"set_up"} and not opening.get("combat"):
            return table
        changes = (change for step in steps for change in step["changes"])
        turns = (change["after"] for change in changes if change["key"] == "turn")
        last_turn = {"older_texts_until": max(opening["turn"], state["turn"], *turns)}
        return table | {"opening": opening | last_turn, "state": state | last_turn}


def _combats_with_cards(table: Json) -> Iterator[tuple[int, str]]:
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


def are_abilities_manual(state: GuardiansState, combat_on: Space | None = None) -> bool:
    """Whether the players apply abilities themselves: in this combat, or else in this turn."""
    if state.by_hand is None:
        return False
    turn, spaces = state.by_hand.turn, state.by_hand.spaces
    return state.turn < turn or (state.turn == turn and combat_on in spaces)


def is_organising_manual(state: GuardiansState) -> bool:
    """Whether the players apply abilities themselves in this turn's organising phase."""
    return state.by_hand is not None and state.turn <= state.by_hand.turn


def uses_older_texts(state: GuardiansState) -> bool:
    return state.turn <= (state.older_texts_until or 0)


UPGRADES = {2: FromFormat1(), 3: FromFormat2()}
