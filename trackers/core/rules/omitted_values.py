"""What a game declares for partial checks: the keys that each breach rests on."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from trackers.core.model.moves import Move
from trackers.core.model.shapes import Json, shape_of
from trackers.core.model.state import hint_at
from trackers.core.model.verdict import Breach, CoreRule, Verdict

# Maps keys, separated by spaces, to the breach codes that rest on them. A code may be in several
# rows, and `TYPE:CODE` is for one type of move. A key may use `{me}`, `{move}`, `{state}` and the
# breach's facts. `*` is any one part, and a final `*` is everything inside.
RestsOn = Mapping[str, Sequence[str]]

# These are never unknown: the rules ask for a printed value, and the rest are not part of play.
TABLE_SETTINGS = (
    *("house_rules", "overruled", "backfilling", "tracking", "sheet", "missing_figures", "box"),
    *("hides_totals", "players.*.name", "players.*.colour"),
)
CORE_RESTS_ON: RestsOn = {
    "": (CoreRule.ONLY_IN_FULL, CoreRule.ONLY_WITH_COUNTERS, CoreRule.SAME_TRACKING),
    "phase": (CoreRule.WRONG_PHASE,),
}


class OmittedValues:
    rests_on: ClassVar[RestsOn] = {}
    # Rare things that bend other rules. A player who has one would give it.
    absent_unless_given: ClassVar[tuple[str, ...]] = ()

    def set_by_options(self, options: Any, state: Any) -> Iterable[str]:
        """The keys that a table's options give."""
        for name, value in vars(options).items():
            if value is False or (value is not None and getattr(state, name, None) == value):
                yield name

    def added_tables(self, state: Any) -> Iterable[RestsOn]:
        return ()

    def keys_behind(
        self, breach: Breach, move: Move, state: Any, verdict: Verdict[Any]
    ) -> Iterable[str]:
        """The keys in the breach's rows and its `fix`. With neither, it is the whole state."""
        names = {breach.code, f"{move.type}:{breach.code}"}
        tables = CORE_RESTS_ON, self.rests_on, *self.added_tables(state)
        rows = [keys for table in tables for keys, codes in table.items() if names & {*codes}]
        for keys in rows:
            yield from keys.format(me=move.player, move=move, state=state, **breach.facts).split()
        if breach.fix:
            yield breach.fix.key
        elif not rows:
            yield "*"

    def phases(self, state: Any) -> Iterable[str]:
        """The phases to suppose, in order."""
        root: type = type(state)
        return shape_of(hint_at(root, "phase")).args

    def implied(self, move: Any, state: Any) -> Json:
        """Values, by key, to suppose before the move is judged."""
        return {}

    def stand_in(self, breach: Breach, move: Any, state: Any) -> Json:
        """Values, by key, that let the rules get past a breach which rests on omitted ones."""
        return {breach.fix.key: breach.fix.value} if breach.fix else {}
