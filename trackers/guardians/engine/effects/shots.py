"""Effects that add, pick or return shots."""

from dataclasses import replace

from trackers.guardians.cards.lookup import ids_of
from trackers.guardians.engine.activation import Activation, apply_effect
from trackers.guardians.engine.combat import creature_moves
from trackers.guardians.engine.combat.abilities.area_attacks import MAX_STRENGTH
from trackers.guardians.engine.combat.match_up.totals import contributions_of
from trackers.guardians.engine.shield_capture import wipe_out
from trackers.guardians.model.board import SEATS
from trackers.guardians.model.state import Fighter
from trackers.guardians.parts import shots


@apply_effect.register
def fire(effect: shots.Fire, run: Activation) -> None:
    _add_shot(run, effect.card or run.card, run.amount(effect.strength))


@apply_effect.register
def fire_from_outside(effect: shots.FireFromOutside, run: Activation) -> None:
    creatures = ids_of(run.play.state.box, "creature")
    shooters = [id for id in creatures if run.play.card(id).ranged is not None]
    card = run.play.ask(run.question("which_card"), shooters)
    _add_shot(run, card, run.play.card(card).ranged)


@apply_effect.register
def pick_shot(effect: shots.PickShot, run: Activation) -> None:
    view = run.play.view()
    shooters = (id for seat in SEATS for id in view.shots_of(seat))
    ids = [id for id in shooters if view.matches(effect.among, run.source, id)]
    run.pick_fighter(ids[-1:] if effect.latest else ids)


@apply_effect.register
def shot_strength(effect: shots.ShotStrength, run: Activation) -> None:
    contributions = contributions_of(run.play.view(), run.play.match_up)
    run.number = max(contributions[str(run.fighter)].total, 0)


@apply_effect.register
def take_shot(effect: shots.TakeShot, run: Activation) -> None:
    view, id = run.play.view(), str(run.fighter)
    _add_shot(run, view.fighters[id].card, view.card(id).ranged)


@apply_effect.register
def picked_vitality(effect: shots.PickedVitality, run: Activation) -> None:
    run.number = run.play.view().vitality(str(run.fighter))


@apply_effect.register
def return_shooters(effect: shots.ReturnShooters, run: Activation) -> None:
    view = run.play.view()
    for id in view.in_play:
        if (view.fighters[id].player, view.fighters[id].role) == (run.player, "ranged"):
            run.play.set(f"combat.fighters.{id}.shot_only", run.source.key, run.reason)
            run.play.show("returns_to_hand", card=view.fighters[id].card)


@apply_effect.register
def show_carrier(effect: shots.ShowCarrier, run: Activation) -> None:
    """A card that is restored after a dispel already has its creature."""
    fighters = run.play.combat.fighters.values()
    if any((each.player, each.role) == (run.player, "command") for each in fighters):
        return
    card = creature_moves.ask_creature_in_hand(run.play, run.player, run.question("which_card"))
    id = creature_moves.show_creature(run.play, run.player, card, "command")
    run.play.set("combat.just_shown", (*run.play.combat.just_shown, id), run.reason)
    creature_moves.apply_when_shown(run.play, id)


@apply_effect.register
def hit_stack(effect: shots.HitStack, run: Activation) -> None:
    enemy, facts = run.seat("enemy"), {"card": run.card, "strength": effect.strength}
    run.play.show("hits_stack", player=enemy, **facts)
    if run.space and run.play.ask_yes_no("area_wipes_out", None, player=enemy, **facts):
        wipe_out(run.play, enemy, run.space, run.reason, assumed=True)


def _add_shot(run: Activation, card: str, strength: int | None) -> None:
    shooter = Fighter(player=run.player, card=card, role="ranged", shot_only=run.source.key)
    shot = min(max(strength or 0, 0), MAX_STRENGTH)
    creature_moves.fire(run.play, replace(shooter, shot=shot))
