from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.guardians.engine.card_limits import pay_to_play
from trackers.guardians.engine.combat.abilities.area_attacks import manual_area_key
from trackers.guardians.engine.combat.abilities.fighter_status import set_final_fate, undo_effects
from trackers.guardians.engine.combat.abilities.restrictions import check_space_allows
from trackers.guardians.engine.combat.command_cards import toggle_command
from trackers.guardians.engine.combat.creature_moves import require_enemy_fighter
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.card import Vice
from trackers.guardians.model.moves import Bribe
from trackers.guardians.model.state import LastBribe
from trackers.guardians.parts.abilities import NoBribes
from trackers.guardians.parts.bribes import TakesAnyVice

BRIBE = Reason("bribe")


def bribe(play: GuardiansPlay, move: Bribe) -> None:
    id, target = move.fighter, require_enemy_fighter(play, move.fighter)
    check_space_allows(play, move.vice)
    pay_to_play(play, play.player, move.vice)
    view, is_just_shown = play.view(), id in play.combat.just_shown
    icons = play.card(target.card).bribes
    if move.vice not in icons and not (icons and view.abilities_on(id, TakesAnyVice)):
        play.report(breach(Rule.NO_SUCH_VICE, card=target.card, vice=move.vice))
    for source, ban in view.abilities_on(id, NoBribes):
        if ban.vice in (None, move.vice):
            play.report(breach(Rule.BRIBE_BARRED, card=source.card, vice=move.vice))
    # A bribe takes priority over an ability that hit the creature as it was shown.
    was_hit_when_shown = is_just_shown and target.cause is not None and target.fate != "bribed"
    fires_from_outside = is_just_shown and target.shot_only and target.fate == "standing"
    if not (view.is_unbeaten(id) or was_hit_when_shown or fires_from_outside):
        play.report(breach(Rule.OUT_OF_THE_FIGHT, card=target.card))
    elif not is_just_shown:
        play.report(breach(Rule.BRIBE_TOO_LATE, card=target.card))
    send_to_pen(play, id, move.vice)


def send_to_pen(play: GuardiansPlay, id: str, vice: Vice | None = None) -> None:
    """Bribe a creature. A card's ability does so with no `vice`."""
    view = play.view()
    target = view.fighters[id]
    if not uses_older_texts(play.state):
        record = LastBribe(fighter=id, vice=vice, fate=target.fate, cause=target.cause)
        play.set("combat.last_bribe", record, BRIBE)
    for source, ban in () if vice else view.abilities_on(id, NoBribes):
        if ban.vice is None:
            play.report(breach(Rule.FORBIDDEN, card=source.card, use="bribes"))
    set_final_fate(play, id, "bribed", BRIBE)
    undo_effects(play, id, BRIBE)
    if target.role == "command" and target.player in play.combat.commands:
        toggle_command(play, target.player, True, BRIBE)
        if play.combat.bout is None:
            play.set(f"combat.areas.{target.player}", None, BRIBE)
            undo_effects(play, manual_area_key(target.player), BRIBE)
    trigger(play, view, "own_bribed", player=target.player)
