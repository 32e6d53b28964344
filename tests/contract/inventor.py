"""Makes up values from their types, for the moves and fields that no offer or answer has."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import is_dataclass
from functools import partial
from typing import Any, Literal, Union

from trackers.core.model.shapes import Id, PlayerId, hints_of, required_of, shape_of

# Numbers stay small, so that a made-up card can be paid for.
LARGEST = 3


class Whole:
    """In a script, stands for a record with these fields as given, and all others made up."""

    def __init__(self, record, /, **given):
        self.record, self.given = record, given


class Inventor:
    """An id is mostly one that the game has lately used in a field of the same name."""

    def __init__(self, random, seats, cards):
        self.random, self.seats, self.cards = random, seats, cards
        self.ids = defaultdict(list)

    def remember(self, record):
        for name, value in vars(record).items():
            if isinstance(value, str):
                self.ids[name] = [*self.ids[name][-12:], value]

    def filled(self, node):
        """The JSON of a script, with a made-up record for each `Whole`."""
        if isinstance(node, Whole):
            return self.record(node.record, share=1) | self.filled(node.given)
        if isinstance(node, dict):
            return {name: self.filled(item) for name, item in node.items()}
        return [self.filled(item) for item in node] if isinstance(node, list) else node

    def record(self, kind, share=0.5):
        """As JSON, with this share of its optional fields."""
        tags = {name: getattr(kind, name) for name in ("type", "kind") if hasattr(kind, name)}
        optional = [name for name in hints_of(kind) if self.random.random() < share]
        names = [name for name in (*required_of(kind), *optional) if name not in (*tags, "choices")]
        return tags | self.fields(kind, dict.fromkeys(names), share)

    def fields(self, kind, names, share=0.5):
        """A value for each, which is not its default."""
        made = {}
        for name in names:
            default = made[name] = getattr(kind, name, None)
            while made[name] == default:
                made[name] = self._value(hints_of(kind)[name], name, share)
        return made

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
            return self.random.randint(least, min(least + LARGEST, limits[0].most))
        return self._text(limits, name)

    def _text(self, limits, name):
        if limits == shape_of(PlayerId).limits:
            return self.random.choice(self.seats)
        number = self.random.randrange(1000)
        if limits != shape_of(Id).limits:
            return f"Made Up {number}"
        sources = [self.ids[name]] * 3 + [self.cards, [f"typed_{number}"]]
        return self.random.choice(self.random.choice([each for each in sources if each]))
