"""Ending a combat, with an outcome that the players state or by counting the survivors."""

from collections.abc import Collection

from trackers.core.model.state import Reason
from trackers.core.model.verdict import breach
from trackers.guardians.engine.combat.creature_moves import is_left_over, show_creature
from trackers.guardians.engine.combat.match_up.lifecycle import ask_variants, close_match_up
from trackers.guardians.engine.combat.retreat import retreat
from trackers.guardians.engine.combat.survivor_count import count_survivors, heal
from trackers.guardians.engine.combat_view.active_abilities import CombatView
from trackers.guardians.engine.movement import occupy_space
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.shield_capture import wipe_out
from trackers.guardians.engine.triggers import trigger
from trackers.guardians.formats import uses_older_texts
from trackers.guardians.model.board import SEATS, SeatId, Space, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import CombatOutcome, EndCombat
from trackers.guardians.model.state import Combat, LastCombat
from trackers.guardians.parts.combat_course import DestroysLosers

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
    close_match_up(play)
    for seat in () if combat.fighters else SEATS:
        trigger(play, play.view(), "quick_combat", player=seat)
    finish_combat(play, move.holder, wiped_out | _destroyed_losers(play, move.holder), move.retreat)


def end_combat(play: GuardiansPlay, move: EndCombat) -> None:
    combat = play.combat
    for seat in SEATS:
        if all(fighter.player != seat for fighter in combat.fighters.values()):
            play.refuse(Rule.NOTHING_SHOWN, player=seat)
    ask_variants(play)
    close_match_up(play)
    _show_returned_creatures(play)
    view = play.view(is_final=True)
    if combat.against_guardian:
        holder: SeatId | None = _guardian_fight_winner(play)
    else:
        holder = count_survivors(play, view)
    trigger(play, view, "count_won", player=holder)
    for seat in SEATS:
        trigger(play, play.view(is_final=True), "counted", player=seat)
    view = play.view(is_final=True)
    survivors = [id for id in view.fighters if view.is_unbeaten(id)]
    wiped_out = set(SEATS) - {view.fighters[id].player for id in survivors}
    if combat.against_guardian:
        wiped_out &= {combat.attacker} - {holder}
    for seat in sorted(wiped_out):
        if not _is_hand_empty(play.combat, seat):
            play.caution("hand_not_shown", player=seat)
    trigger(play, view, "survives", *survivors)
    heal(play, view, holder)
    _show_reminders(play, view)
    # Capturing a Shield whose creatures lost no match-up is only our reading.
    assumed_losers = {
        fighter.player
        for fighter in view.fighters.values()
        if fighter.fate in ("bribed", "set_aside") or fighter.cause
    }
    wiped_out |= _destroyed_losers(play, holder)
    finish_combat(play, holder, wiped_out, move.retreat, assumed_losers=assumed_losers)
    if play.state.last_combat:
        cards = (view.fighters[id].card for id in survivors if view.fighters[id].player == holder)
        play.set("last_combat.survivors", tuple(cards), COMBAT)


def _show_returned_creatures(play: GuardiansPlay) -> None:
    """A creature that went back to the hand counts, even if nobody has shown it again."""
    in_hand: list[tuple[SeatId, str, str]] = []
    for id, fighter in play.view().fighters.items():
        if fighter.shot is not None:
            continue
        # Shooters that one card returned together are different copies.
        owner_and_card, returned_by = (fighter.player, fighter.card), fighter.shot_only or id
        same = [each for each in in_hand if each[:2] == owner_and_card and each[2] != returned_by]
        if same:
            in_hand.remove(same[0])
        if fighter.fate == "in_hand" or (fighter.shot_only and fighter.fate != "bribed"):
            in_hand.append((*owner_and_card, returned_by))
    for player, card, _ in in_hand:
        show_creature(play, player, card, "unplayed")


def _destroyed_losers(play: GuardiansPlay, holder: SeatId | None) -> set[SeatId]:
    cards = (source for source, _ in play.find_all(DestroysLosers) if source.player == holder)
    losers = {enemy_of(source.player) for source in cards}
    return {seat for seat in losers if play.combat.space in play.state.players[seat].stacks}


def _is_hand_empty(combat: Combat, seat: SeatId) -> bool:
    """A hand is known to be empty only once the enemy shows a leftover creature."""
    return any(
        fighter.role == "secondary" or is_left_over(fighter)
        for fighter in combat.fighters.values()
        if fighter.player != seat
    )


def _show_reminders(play: GuardiansPlay, view: CombatView) -> None:
    cards = [fighter.card for fighter in view.fighters.values()]
    for card in dict.fromkeys((*cards, *(source.card for source in view.sources))):
        reminder = play.text(card).reminder
        if reminder and reminder.when in ("count", "after_combat"):
            play.show_reminder(card)


def _guardian_fight_winner(play: GuardiansPlay) -> SeatId:
    attacker = play.combat.attacker
    guardians = (fighter for fighter in play.combat.fighters.values() if fighter.role == "guardian")
    is_beaten = any(guardian.fate in ("beaten", "destroyed") for guardian in guardians)
    # How a Guardian fights is only our reading, so ask before ending the game.
    is_confirmed = is_beaten and play.ask_yes_no("guardian_falls", player=enemy_of(attacker))
    return attacker if is_confirmed else enemy_of(attacker)


def finish_combat(
    play: GuardiansPlay,
    holder: SeatId | None,
    wiped_out: Collection[SeatId],
    retreat_to: Space | None,
    assumed_losers: Collection[SeatId] = (),
) -> None:
    combat, before = play.combat, play.state.players
    trigger(play, play.view(is_final=True), "combat_won", player=holder)
    view = play.view(is_final=True)
    trigger(play, view, "combat_end", *(source.key for source in view.sources))
    play.set("combat", None, COMBAT)
    for seat in SEATS:
        if seat in wiped_out:
            wipe_out(play, seat, combat.space, COMBAT, assumed=seat in assumed_losers)
        elif combat.space in play.state.players[seat].stacks:
            play.set(f"players.{seat}.stacks.{combat.space}.fought", True, COMBAT)
            play.set(f"players.{seat}.stacks.{combat.space}.reached_rubble", False, COMBAT)
    if holder and not combat.against_guardian and enemy_of(holder) not in wiped_out:
        retreat(play, combat, enemy_of(holder), retreat_to)
    elif retreat_to:
        play.report(breach(Rule.NOBODY_RETREATS))
    if combat.against_guardian:
        if holder == combat.attacker:
            play.set(f"players.{enemy_of(holder)}.guardian_defeated", True, COMBAT)
    elif holder:
        play.show("holds", player=holder, space=combat.space)
        occupy_space(play, holder, combat.space)
    if not uses_older_texts(play.state):
        after = play.state.players
        captors = tuple(s for s in SEATS if after[s].shields_captured > before[s].shields_captured)
        play.set(
            "last_combat", LastCombat(space=combat.space, winner=holder, captors=captors), COMBAT
        )
