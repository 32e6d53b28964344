"""Paying out what a space, a ladder or a power gives."""

from collections.abc import Mapping

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import printed_value
from trackers.insecta.engine import travel_and_collect
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.box import Grant
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.vocabulary import ACTIONS, MOST_FRAGMENT_POINTS


def pay(play: InsectaPlay, why: Reason, *grants: Grant) -> None:
    for grant in grants:
        for action in ACTIONS:
            play.shift(play.own(f"actions.{action}"), grant[action], why)
        play.shift(play.own("track"), grant.points, why)
        play.shift(play.own("fragments"), grant.fragments, why)
        for continent in grant.searches:
            travel_and_collect.search(play, continent, why)
        if grant.note:
            play.show("by_hand", note=grant.note)
    if any(grant.fragments for grant in grants):
        value_fragments(play)


def value_fragments(play: InsectaPlay) -> None:
    """Asked as soon as a count occurs, since the running score depends on it."""
    count, table = play.me.fragments, play.state.box.fragments
    if not count:
        return

    def objections(points: int) -> list[Breach]:
        # A move may restate what this very count is worth.
        faults = out_of_order(table, count, points)
        return [each for each in faults if each.facts["count"] != count]

    values = range(1, MOST_FRAGMENT_POINTS + 1)
    # A table that is already out of order must not rule out every answer.
    is_orderly = not all(map(objections, values))
    question = Phrase("fragment_points", {"count": count})
    printed_value(
        play, f"box.fragments.{count}", question, values, objections if is_orderly else lambda _: []
    )


def out_of_order(table: Mapping[str, int], count: int, points: int) -> list[Breach]:
    if table.get(str(count)) == points:
        return []
    return [
        breach(
            Rule.FRAGMENTS_OUT_OF_ORDER,
            Fix(f"box.fragments.{other}", points),
            count=int(other),
            points=worth,
        )
        for other, worth in sorted(table.items())
        if (count - int(other)) * (points - worth) < 0 or count == int(other)
    ]
