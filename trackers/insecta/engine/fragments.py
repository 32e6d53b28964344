"""The points for a count of fragments, which the players type in."""

from collections.abc import Mapping

from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import printed_value
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.vocabulary import MAX_FRAGMENT_POINTS


def ask_fragment_points(play: InsectaPlay) -> None:
    """Asks as soon as a new count occurs, because the running score needs its points."""
    count, known_points = play.me.fragments, play.state.box.fragments
    if not count:
        return

    def check_points(points: int) -> list[Breach]:
        # A move may replace the points for this same count.
        breaches = order_breaches(known_points, count, points)
        return [conflict for conflict in breaches if conflict.facts["count"] != count]

    values = range(1, MAX_FRAGMENT_POINTS + 1)
    # If the box's values are already out of order, accept any answer.
    has_valid_answer = not all(map(check_points, values))
    question = Phrase("fragment_points", {"count": count})
    check = check_points if has_valid_answer else lambda _: []
    printed_value(play, f"box.fragments.{count}", question, values, check)


def order_breaches(known_points: Mapping[str, int], count: int, points: int) -> list[Breach]:
    if known_points.get(str(count)) == points:
        return []
    return [
        breach(
            Rule.FRAGMENTS_OUT_OF_ORDER,
            Fix(f"box.fragments.{other_count}", points),
            count=int(other_count),
            points=other_points,
        )
        for other_count, other_points in sorted(known_points.items())
        if (count - int(other_count)) * (points - other_points) < 0 or count == int(other_count)
    ]
