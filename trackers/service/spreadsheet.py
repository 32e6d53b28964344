"""The score sheet as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Mapping

from trackers.core.history.log import Step
from trackers.core.model.score import Score
from trackers.service.language import Translator
from trackers.service.wording import breaches_with_text

FORMULA = re.compile(r"[\s\u200b-\u200f\ufeff]*[-=+@'\u2212]|[\t\r\n]")
CONSTANT = re.compile(r"true|false|#n/a|#[a-z/0]+[!?]")
MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(tember|t)?|"
    "oct(ober)?|nov(ember)?|dec(ember)?"
)
# Every piece of a number, an amount of money, a date or a time.
VALUE_PIECE = re.compile(
    rf"{MONTH}|令和|平成|昭和|^[rhs](?=\d+[-./])|\d+ ?([ap]m?|[et])(?![a-z])|"
    r"[-\d\s.,:/()%+$¥€£₩円年月日時分秒]"
)


def score_csv(
    score: Score, names: Mapping[str, str], translator: Translator, steps: Iterable[Step] = ()
) -> bytes:
    """A row for each player. The byte order mark is what makes Excel read it as UTF-8."""
    columns = _columns(score, translator)
    overruled: dict[str | None, list[str]] = {}
    for step in steps:
        reasons = (breach.message for breach in breaches_with_text(step.breaches, translator))
        overruled.setdefault(step.move.get("player"), []).extend(reasons)

    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    first, *last = (
        translator.translate(f"sheet.{name}") for name in ("player", "result", "overruled")
    )
    sheet.writerow([first, *map(translator.translate, columns), *last])
    for seat, name in names.items():
        result = translator.translate("sheet.winner") if seat in score.winners else ""
        sheet.writerow(
            [
                as_text(name),
                *(figures[seat] for figures in columns.values()),
                result if score.final else translator.translate("sheet.unfinished"),
                as_text(" ".join(overruled.get(seat, ()))),
            ]
        )
    return text.getvalue().encode("utf-8-sig")


def _columns(score: Score, translator: Translator) -> dict[str, Mapping[str, int]]:
    """The columns by their heading's code. Face-down points are unknown until the game ends."""
    if score.held and not score.final:
        return {"held.now": score.held}
    # The catalogue orders the columns, since an imported score may have had its keys sorted.
    order = {key: index for index, key in enumerate(translator.words)}
    parts = sorted(score.scores["p1"], key=lambda p: (p == "total", order.get(f"part.{p}", 0)))
    return {
        f"part.{part}": {seat: points.get(part, 0) for seat, points in score.scores.items()}
        for part in parts
    }


def as_text(cell: str) -> str:
    """Prefix an apostrophe if a spreadsheet would read a formula, number, date or boolean.

    The app writes its results without the rules loaded, so web/src/results/model/csv.ts does the
    same.
    """
    plain = unicodedata.normalize("NFKC", cell).lower()
    is_value = re.search(r"\d", plain) and not VALUE_PIECE.sub("", plain)
    is_misread = FORMULA.match(plain) or CONSTANT.fullmatch(plain.strip()) or is_value
    return f"'{cell}" if is_misread else cell
