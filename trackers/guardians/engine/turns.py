"""The active player, the phases of a turn, and the end of the game."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.engine.combat.match_up.lifecycle import recalculate_match_up
from trackers.guardians.engine.draw import draw_cards
from trackers.guardians.engine.lasting_effects import end_effects, end_turn_effects, update_effects
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.scoring import standings_of, sudden_ending, winners_by
from trackers.guardians.engine.spaces import controller_of, lands_of, unsettled_spaces
from trackers.guardians.engine.triggers import trigger_on_table
from trackers.guardians.formats import are_abilities_manual
from trackers.guardians.model.board import LANDS, SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import EndTurn
from trackers.guardians.model.state import Stack

TURN = Reason("turn")
CONTROL = Reason("control")


def update_derived_state(play: GuardiansPlay) -> None:
    """Recompute what depends on the pieces. Corrections call this too, so it must not ask."""
    update_effects(play)
    recalculate_match_up(play)
    _update_control(play)
    update_ending(play)
    players = play.state.players.values()
    if play.state.phase == "setup" and all(each.guardian and each.stronghold for each in players):
        play.set("phase", "organise", TURN)
    if play.state.phase == "movement" and not play.state.combat:
        _advance_movement(play)
    if play.state.phase == "settlement" and not play.state.combat:
        _advance_settlement(play)
    if play.state.phase not in ("movement", "settlement"):
        play.set("active_player", None, TURN)
    _clear_land_counters(play)


def end_turn(play: GuardiansPlay, move: EndTurn) -> None:
    if finish_settlement(play):
        advance_turn(play)


def finish_settlement(play: GuardiansPlay) -> bool:
    """Return False if a Shield that is lost now ends the game."""
    if play.require_phase("settlement"):
        spaces = (space for seat in SEATS for space in unsettled_spaces(play.state, seat))
        play.report(*(breach(Rule.TERRAIN_OWED, space=space) for space in spaces))
    trigger_on_table(play, "settlement_end", *play.sources())
    _update_control(play)
    return not sudden_ending(standings_of(play.state))


def advance_turn(play: GuardiansPlay) -> None:
    """End the game if a player has six lands. Otherwise start the next turn with its draw."""
    manual_abilities = are_abilities_manual(play.state)
    knows_first_player = play.state.tracking == "counters" and play.state.phase == "movement"
    if not start_next_turn(play):
        return
    lower = _lower_up_card(play, knows_first_player=knows_first_player)
    for seat in SEATS:
        draw_cards(play, seat, was_lower=seat == lower, manual_abilities=manual_abilities)
        ready_pieces(play, seat)
    trigger_on_table(play, "draw", *play.sources())
    end_effects(play, "next_draw")


def start_next_turn(play: GuardiansPlay) -> bool:
    """Return False if the game ends instead."""
    if any(_wins_by_lands(play, seat) for seat in SEATS):
        play.set("ending", "lands", TURN)
        return False
    trigger_on_table(play, "turn_end", *play.sources())
    end_turn_effects(play)
    play.shift("turn", 1, TURN)
    play.set("phase", "organise", TURN)
    return True


def ready_pieces(play: GuardiansPlay, seat: SeatId) -> None:
    for space, stack in play.state.players[seat].stacks.items():
        play.put_stack(seat, space, Stack(shield=stack.shield, bearer=stack.bearer), TURN)
    play.set(f"players.{seat}.has_flown", False, TURN)
    play.set(f"players.{seat}.channelers", (), TURN)


def end_combat_without_both_sides(play: GuardiansPlay, reason: Reason) -> None:
    """A correction or a card can remove a stack from its combat."""
    if (combat := play.state.combat) is None:
        return
    seats = [combat.attacker] if combat.against_guardian else SEATS
    if not all(play.state.players[seat].occupies(combat.space) for seat in seats):
        play.set("combat", None, reason)


def _wins_by_lands(play: GuardiansPlay, player: SeatId) -> bool:
    if lands_of(play.state, player) < len(LANDS):
        return False
    # Counting a land with no Terrain is only our reading, so ask first.
    all_have_terrain = all(land in play.state.terrain for land in LANDS)
    is_counters = play.state.tracking == "counters"
    return all_have_terrain or is_counters or play.ask_yes_no("bare_lands_count", player=player)


def _lower_up_card(play: GuardiansPlay, *, knows_first_player: bool) -> SeatId | None:
    """A game entered in the middle of a turn may lack the Up-cards. Then ask."""
    p1_number, p2_number = (play.state.players[seat].up_card for seat in SEATS)
    if p1_number is None or p2_number is None:
        if knows_first_player:
            return enemy_of(play.state.first_player)
        return play.ask(Phrase("lower_up_card"), SEATS, label_fact="player")
    return None if p1_number == p2_number else "p1" if p1_number < p2_number else "p2"


def _clear_land_counters(play: GuardiansPlay) -> None:
    counted = {seat: play.state.players[seat].lands for seat in SEATS}
    if set(counted.values()) == {None}:
        return
    agrees = all(lands == lands_of(play.state, seat) for seat, lands in counted.items())
    if agrees or play.state.phase != "organise":
        for seat in SEATS:
            play.set(f"players.{seat}.lands", None, TURN)


def _update_control(play: GuardiansPlay) -> None:
    for land in LANDS:
        if (holder := controller_of(play.state, land)) != play.state.control.get(land):
            play.set(f"control.{land}", holder, CONTROL)


def update_ending(play: GuardiansPlay) -> None:
    """Reopen the game if a correction has removed the cause of the win."""
    state = play.state
    ending = sudden_ending(standings_of(state))
    is_turn_over = state.ending == "lands" or (state.phase == "finished" and not state.ending)
    if not ending and is_turn_over and winners_by("lands", standings_of(state)):
        ending = "lands"
    play.set("ending", ending, TURN)
    if ending or state.phase == "finished":
        play.set("phase", "finished" if ending else "movement", TURN)


def _advance_movement(play: GuardiansPlay) -> None:
    for seat in play.state.seats_from(play.state.active_player or play.state.first_player):
        if any(not stack.turned for stack in play.state.players[seat].stacks.values()):
            play.set("active_player", seat, TURN)
            return
    play.set("phase", "settlement", TURN)
    play.set("active_player", None, TURN)


def _advance_settlement(play: GuardiansPlay) -> None:
    for space, terrain in play.state.terrain.items():
        if space in play.state.players[enemy_of(terrain.owner)].stacks:
            play.set(f"terrain.{space}", None, Reason("overrun"))
    order = play.state.seats_from(play.state.active_player or play.state.first_player)
    settlers = (seat for seat in order if unsettled_spaces(play.state, seat))
    play.set("active_player", next(settlers, None), TURN)
