"""Asks the acting player, who may not be the mover. Their answer names them in `by`."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, cast

from trackers.core.model.moves import Choice
from trackers.core.model.verdict import Breach, Phrase, Span
from trackers.core.rules.ask import Ask, C


def with_chooser(choice: C, by: str | None) -> C:
    signed: C = replace(cast(Any, choice), by=by)
    return signed


class AskPlayer(Ask[C]):
    """Wraps an `Ask`, adding and removing `by` so that the wrapped one never sees it."""

    def __init__(self, ask: Ask[C], player: str, mover: str) -> None:
        self._ask, self._player, self._mover = ask, player, mover
        self._by = None if player == mover else player

    def prompt(self) -> Phrase:
        prompt = self._ask.prompt()
        return replace(prompt, facts={**prompt.facts, "by": self._by}) if self._by else prompt

    def fits(self, choice: Choice) -> bool:
        chooser = getattr(choice, "by", None) or self._mover
        return chooser == self._player and self._ask.fits(choice)

    def candidates(self) -> Iterator[C]:
        return (with_chooser(choice, self._by) for choice in self._ask.candidates())

    def faults(self, choice: C) -> Iterable[Breach]:
        return self._ask.faults(with_chooser(choice, None))

    def faults_if_none_legal(self) -> Iterable[Breach]:
        return self._ask.faults_if_none_legal()

    def label(self, choice: C) -> Phrase:
        return self._ask.label(with_chooser(choice, None))

    def span(self, choice: C) -> Span | None:
        return self._ask.span(with_chooser(choice, None))

    def automatic_answer(self, legal: Sequence[C]) -> C | None:
        obvious = self._ask.automatic_answer([with_chooser(choice, None) for choice in legal])
        return None if obvious is None else with_chooser(obvious, self._by)


class AskPlayerForPlace(AskPlayer[C]):
    places_piece = True
