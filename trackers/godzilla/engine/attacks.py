"""What an attack value is used for: dealing damage, throwing, or nothing."""

from collections.abc import Iterator
from functools import partial

from trackers.core.ask import of_kind
from trackers.core.verdict import Breach, Phrase, breach, impossible
from trackers.godzilla.engine import travel, wreckage
from trackers.godzilla.engine.play import GodzillaPlay, must_differ
from trackers.godzilla.model.box import Face
from trackers.godzilla.model.choices import (
    AttackChoice,
    DamageChoice,
    NoAttackChoice,
    ThrowChoice,
    ThrowKaijuChoice,
    ThrowVehicleChoice,
)
from trackers.godzilla.model.rules import Rule
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import VEHICLES


def attack(play: GodzillaPlay, face: Face) -> None:
    hit: list[str] = []
    while isinstance(choice := _choose(play, face, hit), DamageChoice):
        hit.append(choice.player)
        play.deal(Hit(by=play.player, target=choice.player, damage=face.attack + choice.bonus))
        has_more = face.several_targets and len(hit) < len(play.state.players) - 1
        if not (has_more or play.next_given(of_kind(AttackChoice))):
            return
    if not isinstance(choice, NoAttackChoice):
        travel.throw(play, choice, face.attack)


def throw_something(play: GodzillaPlay, strength: int) -> None:
    faults = partial(_throw_faults, play)
    choice = play.pick(Phrase("throw"), _throws(play), of_kind(ThrowChoice), faults)
    travel.throw(play, choice, strength)


def _choose(play: GodzillaPlay, face: Face, hit: list[str]) -> AttackChoice:
    answers: dict[AttackChoice, Phrase] = {NoAttackChoice(): Phrase("no_attack")}
    for seat in play.state.opponents(play.player):
        for distance in range(face.range + 1) if seat not in hit else ():
            label = Phrase("damage_at" if distance else "damage", {"player": seat, "n": distance})
            answers[DamageChoice(player=seat, distance=distance)] = label
    if not (face.range or hit):
        answers.update(_throws(play).items())
    question = Phrase(
        "next_target" if hit else "attack", {"attack": face.attack, "range": face.range}
    )
    return play.pick(question, answers, of_kind(AttackChoice), partial(_faults, play, face, hit))


def _throws(play: GodzillaPlay) -> dict[ThrowChoice, Phrase]:
    answers: dict[ThrowChoice, Phrase] = {}
    for vehicle in VEHICLES:
        if vehicle in wreckage.pieces_in_play(play.state):
            answers[ThrowVehicleChoice(vehicle=vehicle)] = Phrase("throw", {"piece": vehicle})
    for seat in play.state.opponents(play.player):
        answers[ThrowKaijuChoice(player=seat)] = Phrase("throw_kaiju", {"player": seat})
    return answers


def _faults(
    play: GodzillaPlay, face: Face, hit: list[str], choice: AttackChoice
) -> Iterator[Breach]:
    if isinstance(choice, NoAttackChoice):
        return
    if hit and not (face.several_targets and isinstance(choice, DamageChoice)):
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
    return wreckage.faults(play.state, [choice.vehicle])
