"""A match-up between the two command creatures, before the primary match-ups."""

from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.command_cards import toggle_command
from trackers.guardians.engine.combat.creature_moves import close_and_clear_match_up
from trackers.guardians.engine.combat.match_up.lifecycle import open_match_up
from trackers.guardians.model.board import SEATS
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Bout
from trackers.guardians.parts import side_fights


@apply_effect.register
def fight_command(effect: side_fights.FightCommand, run: Activation) -> None:
    play, enemy = run.play, run.seat("enemy")
    pair = tuple(filter(None, map(play.view().creature_in_command, SEATS)))
    if len(pair) < len(SEATS):
        play.refuse(Rule.NO_TARGET, card=run.card)
    close_and_clear_match_up(play)
    run.number = int(not play.combat.commands[enemy].dispelled)
    if run.number:
        toggle_command(play, enemy, True, run.reason)
        play.show("command_waits", card=play.combat.commands[enemy].card)
    for one, other in (pair, reversed(pair)):
        play.set(f"combat.fighters.{one}.attackers", (other,), run.reason)
    play.set("combat.just_shown", (), run.reason)
    open_match_up(play, Bout(fighters=pair))


@apply_effect.register
def restore_command(effect: side_fights.RestoreCommand, run: Activation) -> None:
    view, enemy = run.play.view(is_final=True), run.seat("enemy")
    id = view.creature_in_command(enemy)
    if run.number and id and view.is_unbeaten(id) and view.combat.commands[enemy].dispelled:
        toggle_command(run.play, enemy, False, run.reason)
