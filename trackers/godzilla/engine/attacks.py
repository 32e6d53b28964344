"""What an attack value is used for: dealing damage, throwing, or nothing."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Pick, of_kind
from trackers.godzilla.engine import destruction, movement_and_throws
from trackers.godzilla.engine.play import GodzillaPlay, must_differ
from trackers.godzilla.model.box import Face
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import (
    FARTHEST,
    AttackChoice,
    DamageChoice,
    NoAttackChoice,
    ThrowChoice,
    ThrowKaijuChoice,
    ThrowVehicleChoice,
)
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import VEHICLES

# The nearest spaces that no straight line reaches.
NEAREST_OFF_LINE = 2


def attack(play: GodzillaPlay, face: Face) -> None:
    hit: list[DamageChoice] = []
    while isinstance(choice := _choose(play, face, hit), DamageChoice):
        hit.append(choice)
        play.deal(Hit(by=play.player, target=choice.player, damage=face.attack + choice.bonus))
        is_meant = face.several_targets or any(each.several for each in hit)
        has_more = is_meant and len(hit) < len(play.state.players) - 1
        if not (has_more or play.peek_choice(of_kind(AttackChoice))):
            return
    if not isinstance(choice, NoAttackChoice):
        movement_and_throws.throw(play, choice, face.attack)


def throw_something(play: GodzillaPlay, strength: int) -> None:
    faults = partial(_throw_faults, play)
    choice = play.pick(Phrase("throw"), _throws(play), of_kind(ThrowChoice), faults)
    movement_and_throws.throw(play, choice, strength)


def _choose(play: GodzillaPlay, face: Face, hit: list[DamageChoice]) -> AttackChoice:
    struck = [each.player for each in hit]
    none = Phrase("no_other" if hit else "no_attack")
    answers: dict[AttackChoice, Phrase] = {NoAttackChoice(): none}
    for seat in play.state.opponents(play.player):
        if seat not in struck:
            # What was added against the first target is likely to hold for the next.
            aim = replace(hit[0], player=seat, several=None) if hit else DamageChoice(player=seat)
            answers.update(_aims(face, aim))
    if not hit:
        answers.update(_throws(play).items())
    code = "next_target" if hit else "ranged_attack" if face.range else "attack"
    ask = Pick(
        Phrase(code, {"attack": face.attack, "range": face.range}),
        answers,
        of_kind(AttackChoice),
        partial(_faults, play, face, struck),
        labels=answers.__getitem__,
        always_asked=True,
    )
    return play.choose(ask) or NoAttackChoice()


def _aims(face: Face, aim: DamageChoice) -> Iterator[tuple[DamageChoice, Phrase]]:
    """A target too far away and one off the line are listed too, since a table may mean them."""
    facts = {"player": aim.player}
    for n in range(min(face.range + aim.extra_range + 1, FARTHEST) + 1):
        code = "damage" if not n else "damage_at" if face.range else "damage_elsewhere"
        yield replace(aim, distance=n, in_line=True), Phrase(code, facts | {"n": n})
    if face.range:
        off_line = replace(aim, distance=NEAREST_OFF_LINE, in_line=False)
        yield off_line, Phrase("damage_off_line", facts)


def _throws(play: GodzillaPlay) -> dict[ThrowChoice, Phrase]:
    answers: dict[ThrowChoice, Phrase] = {}
    for vehicle in VEHICLES:
        if vehicle in destruction.pieces_in_play(play.state):
            answers[ThrowVehicleChoice(vehicle=vehicle)] = Phrase("throw", {"piece": vehicle})
    for seat in play.state.opponents(play.player):
        answers[ThrowKaijuChoice(player=seat)] = Phrase("throw_kaiju", {"player": seat})
    return answers


def _faults(
    play: GodzillaPlay, face: Face, hit: list[str], choice: AttackChoice
) -> Iterator[Breach]:
    if isinstance(choice, NoAttackChoice):
        return
    if hit and not (face.range or (face.several_targets and isinstance(choice, DamageChoice))):
        yield breach(Rule.ONE_TARGET)
    if not isinstance(choice, DamageChoice):
        if face.range:
            yield breach(Rule.RANGED_CANNOT_THROW)
        yield from _throw_faults(play, choice)
        return
    yield from must_differ(choice.player, play.player)
    if choice.player in hit:
        yield impossible(Rule.ALREADY_HIT, player=choice.player)
    reach = face.range + choice.extra_range
    if choice.distance > reach:
        rule = Rule.OUT_OF_RANGE if reach else Rule.NOT_IN_YOUR_SPACE
        yield breach(rule, player=choice.player, range=reach, distance=choice.distance)
    if reach and not choice.in_line:
        yield breach(Rule.NOT_STRAIGHT)


def _throw_faults(play: GodzillaPlay, choice: ThrowChoice) -> Iterator[Breach]:
    if isinstance(choice, ThrowKaijuChoice):
        return must_differ(choice.player, play.player)
    return destruction.faults(play.state, [choice.vehicle])
