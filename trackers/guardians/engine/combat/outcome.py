"""The end of a combat, whether the table states it or the survivors are counted."""

from collections.abc import Collection

from trackers.core.state import Reason
from trackers.core.verdict import breach
from trackers.guardians.engine.combat.retreat import retreat
from trackers.guardians.engine.combat.sums import terrain_bonus
from trackers.guardians.engine.ground import keeper_of
from trackers.guardians.engine.movement import take_ground
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.trophies import wipe_out
from trackers.guardians.model.board import SEATS, SeatId, Space, enemy_of
from trackers.guardians.model.moves import CombatOutcome, EndCombat
from trackers.guardians.model.rules import Rule
from trackers.guardians.model.state import Fighter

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
    _conclude(play, move.holder, wiped_out, move.retreat)


def end_combat(play: GuardiansPlay, move: EndCombat) -> None:
    combat = play.combat
    shown = {
        seat: [each for each in combat.fighters.values() if each.player == seat] for seat in SEATS
    }
    for seat in SEATS:
        if not shown[seat]:
            play.refuse(Rule.NOTHING_SHOWN, player=seat)
    survivors = {seat: [each for each in shown[seat] if each.fate == "standing"] for seat in SEATS}
    wiped_out = {seat for seat in SEATS if not survivors[seat]}
    if combat.against_guardian:
        holder: SeatId | None = _guardian_fight_winner(play)
        wiped_out &= {combat.attacker} - {holder}
    else:
        holder = _holder(play, survivors)
    # That a Shield is lost with creatures that were not beaten is only our reading.
    left = (each for seat in SEATS for each in shown[seat] if each.fate in ("bribed", "set_aside"))
    _conclude(play, holder, wiped_out, move.retreat, doubted={each.player for each in left})


def _guardian_fight_winner(play: GuardiansPlay) -> SeatId:
    attacker = play.combat.attacker
    guardians = (each for each in play.combat.fighters.values() if each.role == "guardian")
    is_down = any(each.fate in ("beaten", "destroyed") for each in guardians)
    # How a Guardian fights is only our reading, and this would end the game.
    falls = is_down and play.confirms("guardian_falls", player=enemy_of(attacker))
    return attacker if falls else enemy_of(attacker)


def _holder(play: GuardiansPlay, survivors: dict[SeatId, list[Fighter]]) -> SeatId | None:
    totals = {}
    for seat in SEATS:
        cards = [play.card(each.card) for each in survivors[seat]]
        vitality = sum(card.vitality for card in cards)
        terrain = sum(terrain_bonus(play, card) for card in cards)
        totals[seat] = vitality + terrain
        play.show("control", player=seat, vitality=vitality, terrain=terrain, total=totals[seat])
    defender = keeper_of(play.state, play.combat.space) or enemy_of(play.combat.attacker)
    standing = (seat for seat in SEATS if survivors[seat])
    return max(standing, key=lambda seat: (totals[seat], seat == defender), default=None)


def _conclude(
    play: GuardiansPlay,
    holder: SeatId | None,
    wiped_out: Collection[SeatId],
    way: Space | None,
    doubted: Collection[SeatId] = (),
) -> None:
    combat = play.combat
    play.set("combat", None, COMBAT)
    for seat in SEATS:
        if seat in wiped_out:
            wipe_out(play, seat, combat.space, COMBAT, assumed=seat in doubted)
        elif combat.space in play.state.players[seat].stacks:
            play.set(f"players.{seat}.stacks.{combat.space}.fought", True, COMBAT)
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
