"""Bribes, and what the table rules for itself."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.area_attacks import typed_area_key
from trackers.guardians.engine.combat.abilities.fighter_status import lift, seal_fate
from trackers.guardians.engine.combat.abilities.restrictions import require_allowed
from trackers.guardians.engine.combat.abilities.stone_triggers import pay_out
from trackers.guardians.engine.combat.command_cards import switch_command
from trackers.guardians.engine.combat.creature_moves import enemy_fighter
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import Bribe
from trackers.guardians.parts.abilities import NoBribes

BRIBE = Reason("bribe")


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
