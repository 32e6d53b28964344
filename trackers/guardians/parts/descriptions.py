"""Describing an ability as codes of words, which the app joins into a sentence."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Literal

from trackers.guardians.model.card import Vice
from trackers.guardians.parts import abilities, cancelling, effects, fates
from trackers.guardians.parts.amounts import Dice, Per, Quantity, Times
from trackers.guardians.parts.selectors import If, Selector, a

Words = tuple[str, ...]
Separator = Literal["comma", "colon", "semicolon", "stop"]
# The trait families that come before the noun, in order. The others follow it.
BEFORE_THE_NOUN = (
    "other", "first", "just_shown", "fighting", "losing", "standing", "beaten", "flying", "size",
    "colour", "role",
)  # fmt: skip
ANY_VICE: tuple[Vice, ...] = "babes", "beer", "gold"
# The exceptions that have a word of their own, under `[without]`.
NEGATIONS = {
    a(*ANY_VICE): "any_vice",
    **{a(trait): trait for trait in ("fearless", "flying", "green_bar", "off_colour")},
}
COMMON_FIELDS = {base_field.name for base_field in fields(abilities.Ability)} | {"on", "label"}
# These have no main clause: their other clauses say everything.
WITHOUT_MAIN_CLAUSE = (
    abilities.Immune | abilities.Worth | effects.On | fates.Strikes | cancelling.UndoPicked
)


@dataclass(frozen=True)
class Clause:
    """The text `gist.CODE` in the game's words, and the words that fill each of its blanks.

    A word is a key of the game's words, or `card.` and an id, or a number. `gist.SEPARATOR`
    comes between it and the clause before. After a `stop`, it starts a new sentence.
    """

    code: str
    blanks: Mapping[str, Words] = field(default_factory=dict)
    separator: Separator = "comma"


@dataclass(frozen=True)
class Gist:
    """The description of one ability. `head` says when and for whom, and `body` says what."""

    head: tuple[Clause, ...]
    body: tuple[Clause, ...]


def describe_ability(ability: abilities.Ability) -> Gist:
    return Gist(tuple(_head_clauses(ability)), tuple(_body_clauses(ability)))


def _body_clauses(part: effects.Part) -> Iterator[Clause]:
    """What the part says of itself, then the parts inside it, then any remarks."""
    yield from _effect_clauses(part)
    if isinstance(part, abilities.Ability):
        yield from _condition_clauses(part)
    # A trigger has no main clause, so its conditions need no colon.
    separator: Separator = "comma" if isinstance(part, effects.On) else "colon"
    for index, branch in enumerate(effects.branches_of(part)):
        if index:
            yield Clause("or_else" if branch else "or_not", separator="semicolon")
        yield from _starting_with("comma" if index else separator, _branch_clauses(branch))
    if isinstance(part, abilities.Ability):
        if part.undispellable:
            yield Clause("firm", separator="stop")
        if part.reading:
            yield Clause("reading", {"reading": (f"reading.{part.reading}",)}, "stop")


def _branch_clauses(branch: Iterable[effects.Part]) -> Iterator[Clause]:
    """Each ability is a sentence of its own. Effects follow each other in one sentence."""
    for part in branch:
        if isinstance(part, abilities.Ability):
            yield from _starting_with("stop", [*_head_clauses(part), *_body_clauses(part)])
        else:
            yield from _starting_with("semicolon", _body_clauses(part))


def _starting_with(separator: Separator, clauses: Iterable[Clause]) -> Iterator[Clause]:
    for index, clause in enumerate(clauses):
        yield clause if index else replace(clause, separator=separator)


def _head_clauses(ability: abilities.Ability) -> Iterator[Clause]:
    if ability.roles:
        yield Clause("as", {"role": _join_with_or([(f"role.{role}",) for role in ability.roles])})
    if isinstance(ability, abilities.Stones | abilities.Becomes | effects.On):
        yield Clause(f"on_{ability.on}")
    if ability.to:
        yield Clause("to", {"who": _selector_words(ability.to)})


def _effect_clauses(ability: effects.Part) -> Iterator[Clause]:
    """The main clause's code is the class name. Each optional field adds a clause."""
    kind = re.sub(r"(?<=.)(?=[A-Z])", "_", type(ability).__name__).lower()
    own_fields = [spec for spec in fields(ability) if spec.name not in COMMON_FIELDS]
    is_signed = not isinstance(ability, abilities.Area | abilities.Heal | abilities.Lends)
    blanks, extras = {}, []
    for spec in own_fields:
        value = getattr(ability, spec.name)
        if isinstance(value, list | dict):
            continue
        words = _value_words(spec.name, value, signed=is_signed and spec.name in ("amount", "more"))
        if spec.default not in (None, False):
            blanks[spec.name] = words
        elif value is not spec.default:
            extras.append(Clause(f"{kind}_{spec.name}", {spec.name: words}))
    if not isinstance(ability, WITHOUT_MAIN_CLAUSE):
        yield Clause(kind, blanks)
    if isinstance(amount := getattr(ability, "amount", None), Per):
        counted_words = _selector_words(amount.of) if amount.of else ("who.it",)
        yield Clause(f"per_{amount.counted}", {"who": counted_words})
        if amount.plus:
            yield Clause("plus", {"amount": (str(amount.plus),)})
    yield from extras


def _condition_clauses(ability: abilities.Ability) -> Iterator[Clause]:
    if ability.vs:
        yield Clause("vs", {"who": _selector_words(ability.vs)})
    for spec in fields(If):
        if value := getattr(ability.when, spec.name):
            yield Clause(f"if_{spec.name}", {spec.name: _value_words(spec.name, value)})
    if ability.cost:
        yield Clause("cost", {"cost": (str(ability.cost),)})


def _value_words(name: str, value: object, *, signed: bool = False) -> Words:
    match value:
        case bool() | None:
            return ()
        case Selector():
            return _selector_words(value)
        case int() | Dice() | Per() | Times():
            return (_format_amount(value, signed),)
        case tuple():
            return _join_with_or([(f"{name}.{item}",) for item in value])
    return (f"{name}.{value}",)


def _format_amount(amount: Quantity, signed: bool) -> str:
    if isinstance(amount, Per):
        return _format_amount(amount.unit, signed)
    if isinstance(amount, Times):
        unit = _format_amount(amount.unit, signed).removesuffix("1" * (abs(amount.unit) == 1))
        return f"{unit}n{_format_amount(amount.plus, True) if amount.plus else ''}"
    if isinstance(amount, Dice):
        return f"{'+' * signed}{amount.count}d6"
    return f"−{-amount}" if amount < 0 else f"{'+' * signed}{amount}"


def _selector_words(selector: Selector) -> Words:
    traits = {family: _trait_words(traits) for family, traits in selector.families.items()}
    words = [f"who.{selector.side}"] if selector.side else []
    for family in BEFORE_THE_NOUN:
        words += traits.pop(family, ())
    nouns = [*((f"card.{id}",) for id in selector.cards), *map(_selector_words, selector.either)]
    noun = traits.pop("class", ()) + _join_with_or(nouns)
    words += noun or ["who.creatures"] * ("guardian" not in selector.traits)
    words += (word for family_words in traits.values() for word in family_words)
    if selector.up_to is not None:
        words += "who.up_to", str(selector.up_to), "who.or_less"
    if selector.but in NEGATIONS:
        words.append(f"without.{NEGATIONS[selector.but]}")
    elif selector.but:
        words += "who.but", *_selector_words(selector.but), "who.end_but"
    return tuple(words)


def _trait_words(traits: Collection[str]) -> Words:
    if set(traits) == set(ANY_VICE):
        return ("who.any_vice",)
    return _join_with_or([(f"trait.{trait}",) for trait in traits])


def _join_with_or(choices: list[Words]) -> Words:
    return tuple(word for choice in choices for word in ("who.or", *choice))[1:]
