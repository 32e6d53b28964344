"""What a card does, in words that are composed from its parts."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields

from trackers.guardians.parts import abilities as does
from trackers.guardians.parts.amounts import Dice, Per, Quantity
from trackers.guardians.parts.selectors import If, Who

Words = tuple[str, ...]
# The families of trait that stand before the noun, in order. The rest follow it.
BEFORE_THE_NOUN = ("other", "first", "standing", "beaten", "flying", "size", "colour", "role")
SHARED = {each.name for each in fields(does.Ability)} | {"on"}


@dataclass(frozen=True)
class Clause:
    """`gist.CODE` in the game's words, with each of its blanks filled by a run of words.

    A word is a key of the game's words, or `card.` and an id, or a figure.
    """

    code: str
    blanks: Mapping[str, Words] = field(default_factory=dict)


@dataclass(frozen=True)
class Gist:
    """One ability: when and for whom, and then what."""

    head: tuple[Clause, ...]
    body: tuple[Clause, ...]


def gist_of(ability: does.Ability) -> Gist:
    return Gist(tuple(_head(ability)), (*_deed(ability), *_provisos(ability)))


def _head(ability: does.Ability) -> Iterator[Clause]:
    if ability.roles:
        yield Clause("as", {"role": _any_of([(f"role.{each}",) for each in ability.roles])})
    if isinstance(ability, does.Stones | does.Becomes):
        yield Clause(f"on_{ability.on}")
    if ability.to:
        yield Clause("to", {"who": _who(ability.to)})


def _deed(ability: does.Ability) -> Iterator[Clause]:
    """A part's clause is named after its class. Each field that it may lack has its own."""
    kind = re.sub(r"(?<=.)(?=[A-Z])", "_", type(ability).__name__).lower()
    own = [each for each in fields(ability) if each.name not in SHARED]
    is_signed = not isinstance(ability, does.Area | does.Heal | does.Lends)
    blanks, extras = {}, []
    for each in own:
        value = getattr(ability, each.name)
        words = _words(each.name, value, signed=is_signed and each.name in ("amount", "more"))
        if each.default not in (None, False):
            blanks[each.name] = words
        elif value is not each.default:
            extras.append(Clause(f"{kind}_{each.name}", {each.name: words}))
    if not isinstance(ability, does.Immune | does.Worth):
        yield Clause(kind, blanks)
    if isinstance(amount := getattr(ability, "amount", None), Per):
        whom = _who(amount.of) if amount.of else ("who.it",)
        yield Clause(f"per_{amount.counted}", {"who": whom})
        if amount.plus:
            yield Clause("plus", {"amount": (str(amount.plus),)})
    yield from extras


def _provisos(ability: does.Ability) -> Iterator[Clause]:
    if ability.vs:
        yield Clause("vs", {"who": _who(ability.vs)})
    for each in fields(If):
        if value := getattr(ability.when, each.name):
            yield Clause(f"if_{each.name}", {each.name: _words(each.name, value)})
    if ability.cost:
        yield Clause("cost", {"cost": (str(ability.cost),)})
    if ability.firm:
        yield Clause("firm")


def _words(name: str, value: object, *, signed: bool = False) -> Words:
    match value:
        case bool() | None:
            return ()
        case Who():
            return _who(value)
        case int() | Dice() | Per():
            return (_figure(value, signed),)
        case tuple():
            return _any_of([(f"{name}.{each}",) for each in value])
    return (f"{name}.{value}",)


def _figure(amount: Quantity, signed: bool) -> str:
    if isinstance(amount, Per):
        return _figure(amount.each, signed)
    if isinstance(amount, Dice):
        return f"{'+' * signed}{amount.count}d6"
    return f"−{-amount}" if amount < 0 else f"{'+' * signed}{amount}"


def _who(who: Who) -> Words:
    traits = {
        family: _any_of([(f"trait.{each}",) for each in traits])
        for family, traits in who.families.items()
    }
    words = [f"who.{who.side}"] if who.side else []
    for family in BEFORE_THE_NOUN:
        words += traits.pop(family, ())
    nouns = [*((f"card.{id}",) for id in who.cards), *map(_who, who.either)]
    noun = traits.pop("class", ()) + _any_of(nouns)
    words += noun or ["who.creatures"] * ("guardian" not in who.traits)
    words += (word for rest in traits.values() for word in rest)
    if who.up_to is not None:
        words += "who.up_to", str(who.up_to), "who.or_less"
    if who.but:
        words += "who.but", *_who(who.but), "who.end_but"
    return tuple(words)


def _any_of(choices: list[Words]) -> Words:
    return tuple(word for each in choices for word in ("who.or", *each))[1:]
