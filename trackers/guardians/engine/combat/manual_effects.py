"""Bonuses and match-up results that the players enter by hand."""

from trackers.core.model.state import Reason
from trackers.guardians.engine.combat.abilities.fighter_status import set_final_fate
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.moves import CardEffect, StateResult

CARD_TEXT = Reason("card_text")
STATED = Reason("stated")


def card_effect(play: GuardiansPlay, move: CardEffect) -> None:
    if move.fate:
        set_final_fate(play, move.fighter, move.fate, CARD_TEXT)
    play.shift(f"combat.fighters.{move.fighter}.bonus", move.bonus, CARD_TEXT)
    if move.fighter in play.view().shooters:
        play.shift(f"combat.fighters.{move.fighter}.shot_bonus", move.bonus, CARD_TEXT)
    elif move.cancels:
        play.shift(f"combat.fighters.{move.fighter}.cancel_bonus", move.bonus, CARD_TEXT)


def state_result(play: GuardiansPlay, move: StateResult) -> None:
    """The stated result also overrules an ability that beat a creature as it was shown."""
    match_up = play.match_up
    for id in match_up.fighters:
        fighter = play.combat.fighters[id]
        is_spared = match_up.target in (None, id) and move.result in ("push", fighter.player)
        if is_spared and fighter.fate == "beaten" and fighter.cause in play.combat.just_shown:
            set_final_fate(play, id, "standing", STATED)
    play.set("combat.bout.stated", move.result, STATED)
