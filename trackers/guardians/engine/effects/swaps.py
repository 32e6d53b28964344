"""Changing who fights in the current match-up."""

from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat.abilities.fighter_status import (
    inflict_fate,
    make_unchallenged,
    undo_effects,
)
from trackers.guardians.engine.combat.abilities.instant_effects import apply_instant_effects
from trackers.guardians.engine.combat.creature_moves import (
    apply_when_paired,
    ask_creature_in_hand,
    show_creature,
)
from trackers.guardians.engine.combat.match_up.lifecycle import open_match_up
from trackers.guardians.engine.combat_view.fighter_queries import fates_before_match_up
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import Bout
from trackers.guardians.parts import swaps
from trackers.guardians.parts.effects import Whose


@apply_effect.register
def replace_creature(effect: swaps.Replace, run: Activation) -> None:
    play, old = run.play, str(run.fighter)
    result = play.match_up.result
    card = run.card if effect.newcomer == "itself" else _ask_creature(run, "own")
    new = show_creature(play, run.player, card, "primary")
    if not effect.keeps_result:
        undo_effects(play, old, run.reason)
    _put_in_match_up(run, old, new)
    inflict_fate(play, old, "in_hand", run.source.key, run.reason)
    if effect.keeps_result:
        play.set("combat.bout.stated", result, run.reason)
    else:
        apply_when_paired(play, new)
        enemies = play.view().combatants_of(run.seat("enemy"))
        apply_instant_effects(play, *enemies)
        trigger(play, play.view(), "revealed", *enemies)


@apply_effect.register
def change_opponent(effect: swaps.ChangeOpponent, run: Activation) -> None:
    play, view, enemy = run.play, run.play.view(), run.seat("enemy")
    old = view.opponent(run.source.key)
    if effect.new_opponent == "drawn":
        new: str | None = show_creature(play, enemy, _ask_creature(run, "enemy"), "primary")
    else:
        new = view.creature_in_command(enemy)
    if old is None or new is None or old == new or old not in view.combatants:
        play.refuse(Rule.NO_TARGET, card=run.card)
    _put_in_match_up(run, old, new)
    make_unchallenged(play, old, run.source.key, run.reason)
    if effect.new_opponent == "drawn":
        apply_when_paired(play, new)


@apply_effect.register
def unchallenge(effect: swaps.Unchallenge, run: Activation) -> None:
    for id in run.play.view().combatants:
        make_unchallenged(run.play, id, run.source.key, run.reason)


@apply_effect.register
def swap_up_card(effect: swaps.SwapUpCard, run: Activation) -> None:
    run.play.set(f"players.{run.player}.up_card", run.play.card(run.card).up, run.reason)


def _ask_creature(run: Activation, side: Whose) -> str:
    question = run.question("creature_in_hand", side, nth=1)
    return ask_creature_in_hand(run.play, run.seat(side), question)


def _put_in_match_up(run: Activation, old: str, new: str) -> None:
    """Put the creature `new` in the place of `old`, and start the match-up again."""
    play, match_up = run.play, run.play.match_up

    def swapped(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(new if id == old else id for id in ids)

    for id, fate in fates_before_match_up(play.combat).items():
        play.set(f"combat.fighters.{id}.fate", fate, run.reason)
    play.set(f"combat.fighters.{new}.attackers", play.combat.fighters[old].attackers, run.reason)
    for id in match_up.fighters:
        attackers = swapped(play.combat.fighters[id].attackers)
        play.set(f"combat.fighters.{id}.attackers", attackers, run.reason)
    if play.combat.fighters[new].role != "command":
        play.set("combat.just_shown", swapped(play.combat.just_shown), run.reason)
    new_match_up = Bout(
        fighters=swapped(match_up.fighters),
        target=new if match_up.target == old else match_up.target,
        shooters=match_up.shooters,
        channeled={id: amount for id, amount in match_up.channeled.items() if id != old},
        channelings=tuple(each for each in match_up.channelings if each.fighter != old),
    )
    open_match_up(play, new_match_up)
