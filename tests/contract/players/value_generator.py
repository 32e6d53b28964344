"""Generates random values from types, for moves and fields that no offer or answer has."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import partial
from typing import Any, Literal, Union

from trackers.core.model.shapes import Id, PlayerId, hints_of, required_of, shape_of

# Numbers are small, so that a player can afford a generated card.
MAX_NUMBER = 3


class Generated:
    """In a script: a record with the given fields, and generated values for all the others."""

    def __init__(self, record, /, **given):
        self.record, self.given = record, given


class ValueGenerator:
    """Prefers ids that the game recently used in a field with the same name."""

    def __init__(self, random, seats, cards):
        self.random, self.seats, self.cards = random, seats, cards
        self.ids = defaultdict(list)

    def remember(self, record):
        for name, value in vars(record).items():
            if isinstance(value, str):
                self.ids[name] = [*self.ids[name][-12:], value]

    def expand(self, node):
        """A script's JSON, with a generated record in place of each `Generated`."""
        if isinstance(node, Generated):
            return self.record(node.record, share=1) | self.expand(node.given)
        if isinstance(node, dict):
            return {name: self.expand(item) for name, item in node.items()}
        return [self.expand(item) for item in node] if isinstance(node, list) else node

    def record(self, kind, share=0.5):
        """A record as JSON. `share` is the probability of each optional field."""
        tags = {name: getattr(kind, name) for name in ("type", "kind") if hasattr(kind, name)}
        optional = [name for name in hints_of(kind) if self.random.random() < share]
        names = [name for name in (*required_of(kind), *optional) if name not in (*tags, "choices")]
        return tags | self.fields(kind, dict.fromkeys(names), share)

    def fields(self, kind, names, share=0.5):
        """A value for each named field, different from the field's default."""
        values = {}
        for name in names:
            default = values[name] = getattr(kind, name, None)
            while values[name] == default:
                values[name] = self._value(hints_of(kind)[name], name, share)
        return values

    def _value(self, hint, name, share):
        kind, args, limits, *_ = shape_of(hint)
        inner = partial(self._value, name=name, share=share)
        if kind is Literal:
            return self.random.choice(args)
        if kind is Union:
            return inner(self.random.choice(args))
        if kind is tuple:
            size = max(limits[0].least if limits else 0, self.random.randint(1, 2))
            return [inner(args[0]) for _ in range(size)]
        if kind is Mapping:
            return {inner(args[0]): inner(args[1]) for _ in range(self.random.randint(1, 2))}
        if is_dataclass(kind):
            return self.record(kind, share)
        if kind is bool or kind is Any:
            return self.random.random() < 0.5
        if kind is int:
            least = max(limits[0].least, 0)
            return self.random.randint(least, min(least + MAX_NUMBER, limits[0].most))
        return self._text(limits, name)

    def _text(self, limits, name):
        if limits == shape_of(PlayerId).limits:
            return self.random.choice(self.seats)
        number = self.random.randrange(1000)
        if limits != shape_of(Id).limits:
            return f"Made Up {number}"
        sources = [self.ids[name]] * 3 + [self.cards, [f"typed_{number}"]]
        return self.random.choice(self.random.choice([each for each in sources if each]))
