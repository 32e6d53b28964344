"""Using a card's attack value: to deal damage, to throw, or not at all."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import of_kind
from trackers.godzilla.engine import destruction, movement_and_throws
from trackers.godzilla.engine.play import GodzillaPlay, opponent_breaches
from trackers.godzilla.model.box import Face
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.choices import (
    MAX_DISTANCE,
    AttackChoice,
    DamageChoice,
    NoAttackChoice,
    ThrowChoice,
    ThrowKaijuChoice,
    ThrowVehicleChoice,
)
from trackers.godzilla.model.state import Hit
from trackers.godzilla.model.vocabulary import VEHICLES

# The distance of the nearest space that is not on a straight line.
NEAREST_OFF_LINE = 2


def attack(play: GodzillaPlay, face: Face) -> None:
    targets: list[DamageChoice] = []
    while isinstance(choice := _choose_attack(play, face, targets), DamageChoice):
        targets.append(choice)
        damage = face.attack + choice.bonus
        play.deal_damage(Hit(by=play.player, target=choice.player, damage=damage))
        wants_several = face.several_targets or any(target.several for target in targets)
        has_more = wants_several and len(targets) < len(play.state.players) - 1
        if not (has_more or play.peek_choice(of_kind(AttackChoice))):
            return
    if not isinstance(choice, NoAttackChoice):
        movement_and_throws.throw(play, choice, face.attack)


def choose_and_throw(play: GodzillaPlay, strength: int) -> None:
    check = partial(_throw_breaches, play)
    choice = play.pick(Phrase("throw"), _throw_answers(play), of_kind(ThrowChoice), check)
    movement_and_throws.throw(play, choice, strength)


def _choose_attack(play: GodzillaPlay, face: Face, targets: list[DamageChoice]) -> AttackChoice:
    hit_seats = [target.player for target in targets]
    stop_label = Phrase("no_other" if targets else "no_attack")
    answers: dict[AttackChoice, Phrase] = {NoAttackChoice(): stop_label}
    for seat in play.state.opponents(play.player):
        if seat not in hit_seats:
            # The bonuses against the first target probably apply to the next too.
            model = targets[0] if targets else DamageChoice(player=seat)
            target = replace(model, player=seat, several=None)
            answers.update(_damage_answers(face, target))
    if not targets:
        answers.update(_throw_answers(play).items())
    code = "next_target" if targets else "ranged_attack" if face.range else "attack"
    question = Phrase(code, {"attack": face.attack, "range": face.range})
    check = partial(_attack_breaches, play, face, hit_seats)
    return play.pick(question, answers, of_kind(AttackChoice), check, always_asked=True)


def _damage_answers(face: Face, target: DamageChoice) -> Iterator[tuple[DamageChoice, Phrase]]:
    """Also lists a target too far away and one off the line, so players can record them anyway."""
    facts = {"player": target.player}
    for n in range(min(face.range + target.extra_range + 1, MAX_DISTANCE) + 1):
        code = "damage" if not n else "damage_at" if face.range else "damage_elsewhere"
        yield replace(target, distance=n, in_line=True), Phrase(code, facts | {"n": n})
    if face.range:
        off_line = replace(target, distance=NEAREST_OFF_LINE, in_line=False)
        yield off_line, Phrase("damage_off_line", facts)


def _throw_answers(play: GodzillaPlay) -> dict[ThrowChoice, Phrase]:
    answers: dict[ThrowChoice, Phrase] = {}
    for vehicle in VEHICLES:
        if vehicle in destruction.pieces_in_play(play.state):
            answers[ThrowVehicleChoice(vehicle=vehicle)] = Phrase("throw", {"piece": vehicle})
    for seat in play.state.opponents(play.player):
        answers[ThrowKaijuChoice(player=seat)] = Phrase("throw_kaiju", {"player": seat})
    return answers


def _attack_breaches(
    play: GodzillaPlay, face: Face, hit_seats: list[str], choice: AttackChoice
) -> Iterator[Breach]:
    if isinstance(choice, NoAttackChoice):
        return
    may_hit_more = face.range or (face.several_targets and isinstance(choice, DamageChoice))
    if hit_seats and not may_hit_more:
        yield breach(Rule.ONE_TARGET)
    if not isinstance(choice, DamageChoice):
        if face.range:
            yield breach(Rule.RANGED_CANNOT_THROW)
        yield from _throw_breaches(play, choice)
        return
    yield from opponent_breaches(choice.player, play.player)
    if choice.player in hit_seats:
        yield impossible(Rule.ALREADY_HIT, player=choice.player)
    reach = face.range + choice.extra_range
    if choice.distance > reach:
        rule = Rule.OUT_OF_RANGE if reach else Rule.NOT_IN_YOUR_SPACE
        yield breach(rule, player=choice.player, range=reach, distance=choice.distance)
    if reach and not choice.in_line:
        yield breach(Rule.NOT_STRAIGHT)


def _throw_breaches(play: GodzillaPlay, choice: ThrowChoice) -> Iterator[Breach]:
    if isinstance(choice, ThrowKaijuChoice):
        return opponent_breaches(choice.player, play.player)
    return destruction.piece_breaches(play.state, [choice.vehicle])
