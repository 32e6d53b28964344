"""Opening and closing a match-up, and recalculating it after every change."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.core.rules.values import printed_value
from trackers.guardians.engine.combat.match_up.result import decide_match_up, loser_of
from trackers.guardians.engine.combat.match_up.totals import contributions_of, side_total
from trackers.guardians.engine.combat_view.fighter_queries import fates_before_match_up
from trackers.guardians.engine.play import SHOWN, GuardiansPlay
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.model.board import SEATS, enemy_of
from trackers.guardians.model.state import Bout
from trackers.guardians.parts.abilities import Bonus, OneRoll
from trackers.guardians.parts.amounts import Dice, Per
from trackers.guardians.parts.effects import Variants

MATCH_UP = Reason("match_up")
MAX_NOTES = 20


def open_match_up(play: GuardiansPlay, match_up: Bout) -> None:
    play.set("combat.bout", match_up, SHOWN)
    if not play.space_card(play.combat.space).rolls:
        return
    for id in match_up.fighters:
        view = play.view()
        if view.fighters[id].roll is None and view.defends_own_stronghold(id):
            rolls = (each.roll for each in view.fighters.values() if any(view.find_all(OneRoll)))
            question = Phrase("roll", {"card": view.fighters[id].card})
            roll = next(filter(None, rolls), None) or play.ask_dice(question, range(1, 7))
            play.set(f"combat.fighters.{id}.roll", roll, SHOWN)


def ask_bonus_dice(play: GuardiansPlay) -> None:
    """Ask for a creature's dice the first time that a bonus needs them."""
    view = play.view()
    for id in view.combatants:
        for source, bonus in view.abilities_on(id, Bonus):
            dice = bonus.amount
            if isinstance(dice, Per):
                dice = dice.unit if view.count(dice, source, id) else 0
            if isinstance(dice, Dice) and source.fighter:
                play.roll(source.fighter, dice.totals)


def ask_variants(play: GuardiansPlay) -> None:
    """Ask what a card says when it first could matter, so never in a quick combat."""
    view = play.view()
    for source, variants in view.find_all(Variants) if view.fighters else ():
        if view.is_met(variants.when, source):
            question = Phrase("variant", {"card": source.card})
            printed_value(
                play,
                f"box.variants.{source.card}",
                question,
                list(variants.options),
                named="variant",
            )


def close_match_up(play: GuardiansPlay) -> None:
    """Pay stones only now: until the match-up closes, its loser may spend them to win."""
    if (match_up := play.combat.bout) is None:
        return
    view, fighters = play.view(), play.combat.fighters
    loser = loser_of(view, match_up, match_up.result)
    if loser and fighters[loser].fate != "standing":
        winners = view.combatants_of(enemy_of(fighters[loser].player))
        trigger(play, view, "wins", *(id for id in winners if view.is_unbeaten(id)))
        trigger(play, view, "loses", loser)
        if fighters[loser].fate == "beaten" and view.is_unbeaten(loser) and winners:
            winner = winners[-1]
            trigger(play, view, "beats_opponent", player=fighters[winner].player, fighter=winner)
    for id in fates_before_match_up(play.combat):
        if fighters[id].fate == "beaten":
            trigger(play, view, "enemy_beaten", player=enemy_of(fighters[id].player))
    for id in match_up.fighters:
        if match_up.channeled:
            play.shift(f"combat.fighters.{id}.bonus", -fighters[id].cancel_bonus, MATCH_UP)
            play.set(f"combat.fighters.{id}.cancel_bonus", 0, MATCH_UP)
        if match_up.target in (None, id):
            is_spent = match_up.channeled or (fighters[id].unchallenged_by and not match_up.target)
            shooters = () if is_spent else match_up.shooters
            play.set(f"combat.fighters.{id}.shooters", shooters, MATCH_UP)
            if match_up.channeled:
                play.set(f"combat.fighters.{id}.was_reset", True, MATCH_UP)
    trigger(play, view, "match_up_ends", *(source.key for source in view.sources))


def recalculate_match_up(play: GuardiansPlay) -> None:
    combat = play.state.combat
    if combat is None or (match_up := combat.bout) is None:
        return
    view = play.view()
    contributions = contributions_of(view, match_up)
    decision = decide_match_up(view, match_up, contributions)
    sums = {seat: side_total(view, contributions, seat) for seat in SEATS}
    loser = loser_of(view, match_up, decision.result)
    notes = (*(note for each in contributions.values() for note in each.notes), *decision.notes)
    old_fates = {id: view.fighters[id].fate for id in decision.fates}
    only_loser_is_beaten = decision.fates == {loser: "beaten"} and old_fates == {loser: "standing"}
    match_up = replace(
        match_up,
        sums=sums,
        result=decision.result,
        beaten=loser if loser in decision.fates else None,
        felled={} if only_loser_is_beaten else old_fates,
        notes=tuple(dict.fromkeys(notes))[:MAX_NOTES],
        reading=decision.reading,
    )
    play.set("combat.bout", match_up, MATCH_UP)
    for id, fighter in view.fighters.items():
        play.set(f"combat.fighters.{id}.fate", decision.fates.get(id, fighter.fate), MATCH_UP)
    if play.state.combat != combat:
        for step in match_up_workings(match_up):
            play.show(step.code, **step.facts)


def match_up_workings(match_up: Bout) -> Iterator[Phrase]:
    for seat in SEATS:
        figures = dict(vars(match_up.sums[seat]))
        terms = figures.pop("abilities")
        yield Phrase("sum", {"player": seat, **figures})
        for term in terms:
            yield Phrase("term", {"player": seat, "card": term.card, "amount": term.amount})
    for note in match_up.notes:
        yield Phrase(note.code, {"card": note.card})
    if match_up.reading:
        yield Phrase("reading", {"reading": match_up.reading.code})
