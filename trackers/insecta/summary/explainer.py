"""Explanations of Insecta entries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from trackers.core.model.state import Change
from trackers.core.model.verdict import Phrase
from trackers.core.text.explanation import Explainer, Outcome, amount_of
from trackers.core.text.lexicon import split_key
from trackers.insecta.model.box import Grant
from trackers.insecta.model.state import InsectaState
from trackers.insecta.summary import InsectaSummariser


class InsectaExplainer(Explainer[InsectaState]):
    text: InsectaSummariser
    bookkeeping = frozenset(
        {"ladders", "last_space", "phase", "researcher", "season_tiles", "space"}
    )
    instruction_workings = frozenset(
        {"by_hand", "magnifier", "nothing_to_find", "refill", "search"}
    )

    def format_change(self, change: Change) -> str | None:
        match split_key(change.key)[1]:
            case ["collection", cell] if change.after is None:
                if tile := self.parse(change.key, change.before):
                    what = self.text.fill("summary.taken_off", tile=self.text.tile_name(tile))
                    return self.text.with_cells(what, [cell])
        return super().format_change(change)

    def arithmetic(self, workings: Sequence[Phrase]) -> str:
        numbers = [each.facts.get("number") for each in workings if each.code == "step_paid"]
        return self.text.translate("summary.steps_paid", {"numbers": numbers}) if numbers else ""

    def instructions(self, outcome: Outcome) -> Iterator[str]:
        if outcome.move and (payout := _payout(outcome.changes)):
            yield self.text.translate("summary.take", {"grant": payout})
        yield from super().instructions(outcome)
        set_up = (change for change in outcome.changes if change.why.code == "setup")
        is_setup = any(change.key.endswith(".camp") for change in set_up)
        if outcome.move and is_setup and self.state.backfilling:
            yield self.text.fill("summary.pawn_midway")


def _payout(changes: Sequence[Change]) -> Grant | None:
    """The total reward from a medal's steps or a power."""
    paid: Counter[str] = Counter()
    for change in changes:
        path = split_key(change.key)[1]
        if change.why.code in ("bonus", "power") and path[0] in ("track", "fragments", "actions"):
            paid["points" if path[0] == "track" else path[-1]] += amount_of(change)
    amounts: dict[str, Any] = dict(+paid)
    return Grant(**amounts) if amounts else None
