"""The score sheet as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Mapping

from trackers.core.log import Step
from trackers.core.score import Score
from trackers.service.language import Speaker
from trackers.service.replies import worded

MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# What a spreadsheet would take for a formula, a number, a truth value or a date.
NOT_TEXT = re.compile(rf"[\W\d]|(true|false)$|({MONTHS})[a-z]*\W*\d", re.IGNORECASE)


def score_csv(
    score: Score, names: Mapping[str, str], speaker: Speaker, steps: Iterable[Step] = ()
) -> bytes:
    """A row for each player. The byte order mark is what makes Excel read it as UTF-8."""
    # The catalogue orders the columns, since an imported score may have had its keys sorted.
    places = {key: at for at, key in enumerate(speaker.words)}
    parts = sorted(score.scores["p1"], key=lambda p: (p == "total", places.get(f"part.{p}", 0)))
    overruled: dict[str | None, list[str]] = {}
    for step in steps:
        reasons = (breach.message for breach in worded(step.breaches, speaker))
        overruled.setdefault(step.move.get("player"), []).extend(reasons)

    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    first, *last = (speaker.say(f"sheet.{name}") for name in ("player", "result", "overruled"))
    sheet.writerow([first, *(speaker.say(f"part.{part}") for part in parts), *last])
    for seat, name in names.items():
        result = speaker.say("sheet.winner") if seat in score.winners else ""
        sheet.writerow(
            [
                _as_text(name),
                *(score.scores[seat].get(part, 0) for part in parts),
                result if score.final else speaker.say("sheet.unfinished"),
                _as_text(" ".join(overruled.get(seat, ()))),
            ]
        )
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    return f"'{cell}" if NOT_TEXT.match(cell) else cell
