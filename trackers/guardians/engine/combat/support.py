"""Bribes, and what the table rules for itself."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.guardians.engine.combat.commands import switch_command
from trackers.guardians.engine.combat.fates import lift, seal_fate, typed_area_key
from trackers.guardians.engine.combat.legality import require_allowed
from trackers.guardians.engine.combat.scene import Scene
from trackers.guardians.engine.combat.showing import enemy_fighter
from trackers.guardians.engine.combat.stones import pay_out
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.moves import Bribe, CardEffect, StateResult
from trackers.guardians.model.rules import Rule
from trackers.guardians.parts.abilities import NoBribes

BRIBE = Reason("bribe")
CARD_TEXT = Reason("card_text")
STATED = Reason("stated")


def bribe(play: GuardiansPlay, move: Bribe) -> None:
    id, target = move.fighter, enemy_fighter(play, move.fighter)
    require_allowed(play, move.vice)
    scene, is_fresh = Scene(play.state, play.combat), id in play.combat.just_shown
    if move.vice not in play.card(target.card).bribes:
        play.report(breach(Rule.NO_SUCH_VICE, card=target.card, vice=move.vice))
    for source, ban in scene.on(id, NoBribes):
        if ban.vice in (None, move.vice):
            play.report(breach(Rule.BRIBE_BARRED, card=source.card, vice=move.vice))
    # A bribe comes before whatever befell the creature as it was shown.
    fell_as_shown = is_fresh and target.cause is not None and target.fate != "bribed"
    if not (scene.is_unbeaten(id) or fell_as_shown):
        play.report(breach(Rule.OUT_OF_THE_FIGHT, card=target.card))
    elif not is_fresh:
        play.report(breach(Rule.BRIBE_TOO_LATE, card=target.card))
    seal_fate(play, id, "bribed", BRIBE)
    lift(play, id, BRIBE)
    if target.role == "command" and target.player in play.combat.commands:
        switch_command(play, target.player, True, BRIBE)
        if play.combat.bout is None:
            play.set(f"combat.areas.{target.player}", None, BRIBE)
            lift(play, typed_area_key(target.player), BRIBE)
    pay_out(play, scene, "own_bribed", player=target.player)


def card_effect(play: GuardiansPlay, move: CardEffect) -> None:
    if move.fate:
        seal_fate(play, move.fighter, move.fate, CARD_TEXT)
    play.shift(f"combat.fighters.{move.fighter}.bonus", move.bonus, CARD_TEXT)


def state_result(play: GuardiansPlay, move: StateResult) -> None:
    """It also overrules an ability that beat one of the two as they were shown."""
    bout = play.bout
    for id in bout.fighters:
        fighter = play.combat.fighters[id]
        is_spared = bout.target in (None, id) and move.result in ("push", fighter.player)
        if is_spared and fighter.fate == "beaten" and fighter.cause in play.combat.just_shown:
            seal_fate(play, id, "standing", STATED)
    play.set("combat.bout.stated", move.result, STATED)
