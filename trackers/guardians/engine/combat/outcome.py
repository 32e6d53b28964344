"""The end of a combat, whether the table states it or the survivors are counted."""

from collections.abc import Collection

from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.guardians.engine.combat.abilities.active import Scene
from trackers.guardians.engine.combat.abilities.stone_triggers import pay_out
from trackers.guardians.engine.combat.match_up.lifecycle import close_bout
from trackers.guardians.engine.combat.retreat import retreat
from trackers.guardians.engine.combat.survivor_count import heal, holder_of
from trackers.guardians.engine.movement import take_ground
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.shield_capture import wipe_out
from trackers.guardians.model.board import SEATS, SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import CombatOutcome, EndCombat
from trackers.guardians.model.state import Combat

COMBAT = Reason("combat")


def combat_outcome(play: GuardiansPlay, move: CombatOutcome) -> None:
    combat, wiped_out = play.combat, set(move.wiped_out)
    if combat.against_guardian:
        is_clear = move.holder is not None and wiped_out <= {combat.attacker} - {move.holder}
    else:
        is_clear = move.holder not in wiped_out if move.holder else wiped_out == set(SEATS)
    if not is_clear:
        play.refuse(Rule.OUTCOME_UNCLEAR)
    for seat, count in sorted(move.stones_spent.items()):
        play.spend(seat, count, Reason("channeling"))
    close_bout(play)
    _conclude(play, move.holder, wiped_out, move.retreat)


def end_combat(play: GuardiansPlay, move: EndCombat) -> None:
    combat = play.combat
    for seat in SEATS:
        if all(each.player != seat for each in combat.fighters.values()):
            play.refuse(Rule.NOTHING_SHOWN, player=seat)
    close_bout(play)
    scene = Scene(play.state, play.combat, is_settled=True)
    survivors = [id for id in scene.fighters if scene.is_unbeaten(id)]
    wiped_out = set(SEATS) - {scene.fighters[id].player for id in survivors}
    if combat.against_guardian:
        holder: SeatId | None = _guardian_fight_winner(play)
        wiped_out &= {combat.attacker} - {holder}
    else:
        holder = holder_of(play, scene)
    for seat in sorted(wiped_out):
        if not _is_hand_empty(play.combat, seat):
            play.caution("hand_not_shown", player=seat)
    pay_out(play, scene, "survives", *survivors)
    heal(play, scene, holder)
    _remind(play, scene)
    # That a Shield is lost with creatures that lost no match-up is only our reading.
    left = (f for f in scene.fighters.values() if f.fate in ("bribed", "set_aside") or f.cause)
    _conclude(play, holder, wiped_out, move.retreat, doubted={each.player for each in left})


def _is_hand_empty(combat: Combat, seat: SeatId) -> bool:
    """That is known only once the enemy has had creatures left over from the match-ups."""
    return any(
        each.role == "secondary" or (each.role == "unplayed" and each.fate == "standing")
        for each in combat.fighters.values()
        if each.player != seat
    )


def _remind(play: GuardiansPlay, scene: Scene) -> None:
    cards = [each.card for each in scene.fighters.values()]
    for card in dict.fromkeys((*cards, *(each.card for each in scene.sources))):
        reminder = play.text(card).reminder
        if reminder and reminder.when in ("count", "after_combat"):
            play.remind(card)


def _guardian_fight_winner(play: GuardiansPlay) -> SeatId:
    attacker = play.combat.attacker
    guardians = (each for each in play.combat.fighters.values() if each.role == "guardian")
    is_down = any(each.fate in ("beaten", "destroyed") for each in guardians)
    # How a Guardian fights is only our reading, and this would end the game.
    falls = is_down and play.confirms("guardian_falls", player=enemy_of(attacker))
    return attacker if falls else enemy_of(attacker)


def _conclude(
    play: GuardiansPlay,
    holder: SeatId | None,
    wiped_out: Collection[SeatId],
    way: Space | None,
    doubted: Collection[SeatId] = (),
) -> None:
    combat = play.combat
    pay_out(play, Scene(play.state, combat, is_settled=True), "combat_won", player=holder)
    play.set("combat", None, COMBAT)
    for seat in SEATS:
        if seat in wiped_out:
            wipe_out(play, seat, combat.space, COMBAT, assumed=seat in doubted)
        elif combat.space in play.state.players[seat].stacks:
            play.set(f"players.{seat}.stacks.{combat.space}.fought", True, COMBAT)
            play.set(f"players.{seat}.stacks.{combat.space}.reached_rubble", False, COMBAT)
    if holder and not combat.against_guardian and enemy_of(holder) not in wiped_out:
        retreat(play, combat, enemy_of(holder), way)
    elif way:
        play.report(breach(Rule.NOBODY_RETREATS))
    if combat.against_guardian:
        if holder == combat.attacker:
            play.set(f"players.{enemy_of(holder)}.guardian_defeated", True, COMBAT)
    elif holder:
        play.show("holds", player=holder, space=combat.space)
        take_ground(play, holder, combat.space)
