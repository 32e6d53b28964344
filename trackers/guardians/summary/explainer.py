"""Explanations of Guardians entries."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from trackers.core.model.moves import MoveJson
from trackers.core.model.state import Change
from trackers.core.text.explanation import Explainer, Outcome
from trackers.core.text.lexicon import split_key
from trackers.core.text.summary import comma_list
from trackers.guardians.model.board import Space, enemy_of, side_of
from trackers.guardians.model.state import Combat, GuardiansState

# Reasons for losing pieces or a space to the opponent.
DEFEATS = "combat", "retreat", "cut_off"


class GuardiansExplainer(Explainer[GuardiansState]):
    bookkeeping = frozenset(
        {"accessories", "deck", "first_player", "guardian", "phase", "stronghold", "turn"}
    )
    instruction_workings = frozenset(
        {"area_attack", "blast", "combat_left", "cut_off", "deck_empty"}
        | {"heals", "merged", "reminder", "rubble"}
        | {"creature_discarded", "taken", "second_round", "stacks_traded"}
        | {"draw_changed", "draw_replaced"}
    )

    def format_change(self, change: Change) -> str | None:
        # A change of depth clears only the tracked board.
        if change.why.code == "tracking":
            return None
        match split_key(change.key)[1]:
            case ["combat"]:
                combat = self.parse(change.key, change.after)
                return self._format_combat(combat) if combat else None
            case ["ending"]:
                return self.lexicon.words.get(f"part.won_by_{change.after}")
            case ["stacks", _] if change.before and change.after:
                return None
            case ["lands"] if change.after is None:
                return None
            case ["box", "cards", _] if change.after is None:
                card = self.parse(change.key, change.before)
                return comma_list([super().format_change(change), card and card.name])
        return super().format_change(change)

    def instructions(self, outcome: Outcome) -> Iterator[str]:
        if not outcome.move:
            return
        if _leaves_combat_open(outcome):
            # The combat's own screen shows the reminders.
            workings = [working for working in outcome.workings if working.code != "reminder"]
            outcome = replace(outcome, workings=workings)
        yield from super().instructions(outcome)

    def needs_instruction(self, change: Change) -> bool:
        is_by_hand = change.why.code in ("adjustment", "counted", "tracking")
        return not is_by_hand and (change.key != "phase" or change.before == "setup")

    def victim(self, change: Change, move: MoveJson) -> str | None:
        """The player harmed. None within a combat, since both players are watching."""
        (owner, path), reason = split_key(change.key), change.why.code
        match path:
            case _ if reason == "adjustment":
                return None
            case ["combat"] if combat := self.parse(change.key, change.after):
                return enemy_of(combat.attacker)
            case ["strongholds", space, *part] if reason == "razed" or part == ["downgrade"]:
                return side_of(cast(Space, space))
            case ["stacks", _] | ["garrisons"] | ["guardian_defeated"] if reason in DEFEATS:
                return owner
        return None

    def _format_combat(self, combat: Combat) -> str:
        code = "summary.attacks_guardian" if combat.against_guardian else "summary.attacks_on"
        facts = {"player": combat.attacker, "enemy": enemy_of(combat.attacker)}
        return self.text.translate(code, facts, space=combat.space)


def _leaves_combat_open(outcome: Outcome) -> bool:
    changes = [change for change in outcome.changes if change.key.split(".")[0] == "combat"]
    return bool(changes) and (changes[-1].key, changes[-1].after) != ("combat", None)
