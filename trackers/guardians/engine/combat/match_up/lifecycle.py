"""A match-up from start to close. It is worked out afresh whenever anything in it changes."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.stone_triggers import pay_out
from trackers.guardians.engine.combat.fighter_queries import reprieves
from trackers.guardians.engine.combat.match_up.result import loser_of, rule_on
from trackers.guardians.engine.combat.match_up.totals import shares_of, sum_of
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.model.board import SEATS, enemy_of
from trackers.guardians.model.state import Bout
from trackers.guardians.parts.abilities import Bonus, OneRoll
from trackers.guardians.parts.amounts import Dice, Per

MATCH_UP = Reason("match_up")
MOST_NOTES = 20


def begin_bout(play: GuardiansPlay, bout: Bout) -> None:
    play.set("combat.bout", bout, SHOWN)
    if not play.ground(play.combat.space).rolls:
        return
    for id in bout.fighters:
        scene = Scene(play.state, play.combat)
        if scene.fighters[id].roll is None and scene.is_sheltered(id):
            rolls = (each.roll for each in scene.fighters.values() if any(scene.each(OneRoll)))
            question = Phrase("roll", {"card": scene.fighters[id].card})
            roll = next(filter(None, rolls), None) or play.ask(question, range(1, 7))
            play.set(f"combat.fighters.{id}.roll", roll, SHOWN)


def roll_for_bonuses(play: GuardiansPlay) -> None:
    """A creature's dice are asked for when they first matter."""
    scene = Scene(play.state, play.combat)
    for id in scene.combatants:
        for source, bonus in scene.on(id, Bonus):
            dice = bonus.amount
            if isinstance(dice, Per):
                dice = dice.each if scene.count(dice, source, id) else 0
            if isinstance(dice, Dice) and source.fighter:
                play.roll(source.fighter, dice.totals)


def close_bout(play: GuardiansPlay) -> None:
    """Only now do stones change hands, since till now the loser could have spent them to win."""
    if (bout := play.combat.bout) is None:
        return
    scene, fighters = Scene(play.state, play.combat), play.combat.fighters
    loser = loser_of(scene, bout, bout.result)
    if loser and fighters[loser].fate != "standing":
        winners = scene.side(enemy_of(fighters[loser].player))
        pay_out(play, scene, "wins", *(id for id in winners if scene.is_unbeaten(id)))
        pay_out(play, scene, "loses", loser)
    for id in reprieves(play.combat):
        if fighters[id].fate == "beaten":
            pay_out(play, scene, "enemy_beaten", player=enemy_of(fighters[id].player))
    for id in bout.fighters:
        if bout.target in (None, id):
            shots = () if bout.channeled else bout.shooters
            play.set(f"combat.fighters.{id}.shooters", shots, MATCH_UP)
            if bout.channeled:
                play.set(f"combat.fighters.{id}.was_reset", True, MATCH_UP)


def recount(play: GuardiansPlay) -> None:
    combat = play.state.combat
    if combat is None or (bout := combat.bout) is None:
        return
    scene = Scene(play.state, combat)
    shares = shares_of(scene, bout)
    ruling = rule_on(scene, bout, shares)
    sums = {
        seat: sum_of(each for id, each in shares.items() if scene.fighters[id].player == seat)
        for seat in SEATS
    }
    loser = loser_of(scene, bout, ruling.result)
    notes = (*(note for each in shares.values() for note in each.notes), *ruling.notes)
    was = {id: scene.fighters[id].fate for id in ruling.fates}
    is_plain = ruling.fates == {loser: "beaten"} and was == {loser: "standing"}
    bout = replace(
        bout,
        sums=sums,
        result=ruling.result,
        beaten=loser if loser in ruling.fates else None,
        felled={} if is_plain else was,
        notes=tuple(dict.fromkeys(notes))[:MOST_NOTES],
        reading=ruling.reading,
    )
    play.set("combat.bout", bout, MATCH_UP)
    for id, fighter in scene.fighters.items():
        play.set(f"combat.fighters.{id}.fate", ruling.fates.get(id, fighter.fate), MATCH_UP)
    if play.state.combat != combat:
        for step in working_of(bout):
            play.show(step.code, **step.facts)


def working_of(bout: Bout) -> Iterator[Phrase]:
    for seat in SEATS:
        figures = dict(vars(bout.sums[seat]))
        terms = figures.pop("abilities")
        yield Phrase("sum", {"player": seat, **figures})
        for term in terms:
            yield Phrase("term", {"player": seat, "card": term.card, "amount": term.amount})
    for note in bout.notes:
        yield Phrase(note.code, {"card": note.card})
    if bout.reading:
        yield Phrase("reading", {"reading": bout.reading.code})
