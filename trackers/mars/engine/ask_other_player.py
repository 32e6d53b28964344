"""Asks the acting player, who may not be the mover. Their answer names them in `by`."""

from dataclasses import replace
from functools import partial
from typing import Any, cast

from trackers.core.rules.ask import Ask, C


def with_chooser(choice: C, by: str | None) -> C:
    signed: C = replace(cast(Any, choice), by=by)
    return signed


def for_player(ask: Ask[C], player: str, mover: str) -> Ask[C]:
    """Adds and removes `by`, so that the rule that asks never sees it."""
    by = None if player == mover else player
    signed, unsigned = partial(with_chooser, by=by), partial(with_chooser, by=None)
    return replace(
        ask,
        prompt=replace(ask.prompt, facts={**ask.prompt.facts, "by": by}) if by else ask.prompt,
        answers=map(signed, ask.answers),
        fits=lambda choice: (getattr(choice, "by", None) or mover) == player and ask.fits(choice),
        faults=lambda choice: ask.faults(unsigned(choice)),
        label=lambda choice: ask.label(unsigned(choice)),
        span=lambda choice: ask.span(unsigned(choice)),
        shortlist=lambda legal: [*map(signed, ask.shortlist([*map(unsigned, legal)]))],
    )
