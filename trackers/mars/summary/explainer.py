"""Explanations of Mars entries. An expansion adds sentences, or an `Explainer` of its own."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from trackers.core.model.moves import MoveJson
from trackers.core.model.shapes import Count, Malformed, from_json
from trackers.core.model.state import Change
from trackers.core.model.verdict import Phrase
from trackers.core.text.explanation import Explainer, Outcome, amount_of
from trackers.core.text.lexicon import split_key
from trackers.core.text.summary import capitalised, signed
from trackers.mars.engine.rulebook.expansion import Expansion
from trackers.mars.model.state import UNLISTED_PREFIX, MarsState, PlayedCard, Tile
from trackers.mars.model.vocabulary import Currency

# Bought or dealt cards are already in the hand, so they need no instruction.
DRAW_REASONS = "card", "action", "effect", "first_action", "placement_bonus", "bonus_step"
ATTACK_REASONS = "card", "action", "copy"


@dataclass(frozen=True)
class Price:
    """The facts of the `price` working."""

    printed: Count
    cost: Count
    rates: Mapping[Currency, Count]
    held: Mapping[Currency, Count]
    payment: Mapping[Currency, Count]


class MarsExplainer(Explainer[MarsState]):
    bookkeeping = frozenset(
        {"actions_taken", "corporation", "first_player", "phase", "tags", "used_actions"}
        | {"starting_levels", "last_generation_steps"}
    )
    hand_reasons: ClassVar[frozenset[str]]

    def format_change(self, change: Change) -> str | None:
        match split_key(change.key)[1]:
            case ["cards", _] if change.why.code == "card":
                # The summary names the card that is played.
                return None
            case ["cards" | "tiles", id] if change.after is None:
                return self._format_removal(id, change) or super().format_change(change)
        return super().format_change(change)

    def format_earning(self, key: str, amount: int) -> str | None:
        """Only stock, production and TR. A hand count would subtract the card itself."""
        group = split_key(key)[1][0]
        if group == "terraform_rating":
            return f"{self.text.term('counter', group)} {signed(amount)}"
        return super().format_earning(key, amount) if group in ("stock", "production") else None

    def arithmetic(self, workings: Sequence[Phrase]) -> str:
        """Such as "18 - 2 discount - 3 steel (6) = 10 M€"."""
        try:
            prices = [from_json(Price, dict(it.facts)) for it in workings if it.code == "price"]
            fees = (working.facts.get("amount") for working in workings if working.code == "fee")
            fee = sum(from_json(Count, amount) for amount in fees)
        except Malformed:
            # An imported working may have any facts.
            return ""
        parts = [self._format_price(price) for price in prices[:1]]
        return " ".join([*parts, self.text.fill("summary.fee", amount=fee)] if fee else parts)

    def instructions(self, outcome: Outcome) -> Iterator[str]:
        if outcome.move:
            yield from self._counters_instructions(outcome.changes, outcome.move)
        yield from super().instructions(outcome)
        if outcome.move:
            yield from self._hand_instructions(outcome.changes)

    def victim(self, change: Change, move: MoveJson) -> str | None:
        """Only an attack lowers another player's values through a card."""
        owner = split_key(change.key)[0]
        is_attack = change.why.code in ATTACK_REASONS and owner != move.get("player")
        return owner if is_attack and amount_of(change) < 0 else None

    def source_name(self, source: str) -> str:
        for section in "milestone", "award":
            if name := self.lexicon.words.get(f"{section}.{source}"):
                return name
        # A space, such as B2, is shown by its id.
        is_card = not (source[:1].isupper() or source.startswith(UNLISTED_PREFIX))
        return self.text.term("card" if is_card else "source", source)

    def _format_removal(self, id: str, change: Change) -> str | None:
        """Names the piece from the change, since the state no longer has it."""
        match self.parse(change.key, change.before):
            case Tile(kind=kind):
                facts = {"tile": kind, "space": id}
                return capitalised(self.text.translate("summary.tile_off", facts))
            case PlayedCard(face=face) if face:
                return self.text.fill("removed.cards.$card", card=face.name)
        return None

    def _format_price(self, price: Price) -> str:
        text, terms = self.text, []
        if discount := price.printed - price.cost:
            terms.append(text.fill("summary.discount", amount=discount))
        for currency, count in price.payment.items():
            if count and currency != "megacredits":
                what = text.translate("summary.amount_of", {"amount": count, "resource": currency})
                terms.append(f"{what} ({count * price.rates.get(currency, 0)})")
        money = f"{price.payment.get('megacredits', 0)} M€"
        difference = " \N{MINUS SIGN} ".join([str(price.printed), *terms])
        return f"{difference} = {money}" if terms else money

    def _counters_instructions(self, changes: Sequence[Change], move: MoveJson) -> Iterator[str]:
        """With counters, players do by hand what the full rules would ask about."""
        has_tile = any(change.key.startswith("tiles.") for change in changes)
        for change in changes:
            if change.key == "oceans" and change.why.code == "bonus_step" and not has_tile:
                yield self.text.fill("summary.place_ocean")
            if change.key == "first_player" and move.get("type") == "produce":
                yield self.text.translate("summary.goes_first", {"player": change.after})

    def _hand_instructions(self, changes: Sequence[Change]) -> Iterator[str]:
        counts: Counter[tuple[str, str | None]] = Counter()
        for change in changes:
            owner, path = split_key(change.key)
            if path != ("hand",):
                continue
            amount, reason = amount_of(change), change.why.code
            if reason in self.hand_reasons or (amount > 0 and reason in DRAW_REASONS):
                counts["summary.draws" if amount > 0 else "summary.discards", owner] += abs(amount)
        for (code, player), count in (+counts).items():
            yield self.text.translate(code, {"player": player, "count": count})


def explainer_with(expansions: Sequence[Expansion]) -> type[Explainer[MarsState]]:
    """Combines the explainers. Each expansion's runs first, and calls `super()`."""
    own = [expansion.explainer for expansion in expansions if expansion.explainer]
    reasons = frozenset(reason for expansion in expansions for reason in expansion.hand_reasons)
    return type("MarsExplainer", (*own, MarsExplainer), {"hand_reasons": reasons})
