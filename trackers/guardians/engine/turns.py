"""The active player, the phases of a turn, the draw, and the end of the game."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.engine.ability_sources import count_on_board, permanent_sources
from trackers.guardians.engine.combat.match_up.lifecycle import recalculate_match_up
from trackers.guardians.engine.lasting_effects import end_turn_effects, update_effects
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.scoring import standings_of, sudden_ending, winners_by
from trackers.guardians.engine.spaces import controller_of, lands_of, unsettled_spaces
from trackers.guardians.engine.triggers import trigger_on_table
from trackers.guardians.formats import are_abilities_manual
from trackers.guardians.model.board import LANDS, SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import EndTurn
from trackers.guardians.model.state import Draw, Stack
from trackers.guardians.parts.abilities import Draws
from trackers.guardians.parts.amounts import CountKind, Per

TURN = Reason("turn")
MAX_EXTRA_DRAW = 99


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
    if play.require_phase("settlement"):
        spaces = (space for seat in SEATS for space in unsettled_spaces(play.state, seat))
        play.report(*(breach(Rule.TERRAIN_OWED, space=space) for space in spaces))
    advance_turn(play)


def advance_turn(play: GuardiansPlay) -> None:
    """End the game if a player has six lands. Otherwise start the next turn with its draw."""
    if any(_wins_by_lands(play, seat) for seat in SEATS):
        play.set("ending", "lands", TURN)
        return
    trigger_on_table(play, "turn_end", *play.sources())
    end_turn_effects(play)
    manual_abilities = are_abilities_manual(play.state)
    knows_first_player = play.state.tracking == "counters" and play.state.phase == "movement"
    play.shift("turn", 1, TURN)
    play.set("phase", "organise", TURN)
    lower = _lower_up_card(play, knows_first_player=knows_first_player)
    for seat in SEATS:
        _draw(play, seat, was_lower=seat == lower, manual_abilities=manual_abilities)
        for space, stack in play.state.players[seat].stacks.items():
            play.put_stack(seat, space, Stack(shield=stack.shield, bearer=stack.bearer), TURN)
        play.set(f"players.{seat}.has_flown", False, TURN)
        play.set(f"players.{seat}.channelers", (), TURN)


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


def _draw(play: GuardiansPlay, player: SeatId, *, was_lower: bool, manual_abilities: bool) -> None:
    guardian = play.card(play.ensure_guardian(player))
    player_state = play.state.players[player]
    lead = lands_of(play.state, player) - lands_of(play.state, enemy_of(player))
    lands = guardian.most_lands if lead > 0 else guardian.least_lands if lead < 0 else 0
    up_card = guardian.lowest_up_card * was_lower
    extra = 0 if manual_abilities else min(_extra_draw(play, player, was_lower), MAX_EXTRA_DRAW)
    cards = max(guardian.base_draw + lands + up_card + extra, 0)
    if player_state.deck is not None:
        if player_state.deck <= cards:
            play.show("deck_empty", player=player)
        cards = min(cards, player_state.deck)
        play.shift(f"players.{player}.deck", -cards, Reason("draw"))
    draw = Draw(base=guardian.base_draw, lands=lands, up_card=up_card, abilities=extra, cards=cards)
    play.set(f"players.{player}.draw", draw, Reason("draw"))
    play.show("draw", player=player, base=draw.base, lands=lands, up_card=up_card, cards=cards)
    if extra:
        play.show("extra_draw", player=player, amount=extra)


def _extra_draw(play: GuardiansPlay, player: SeatId, was_lower: bool) -> int:
    extra = 0
    for source in permanent_sources(play.state):
        for draws in source.find_all(Draws) if source.player == player else ():
            if isinstance(draws.amount, Per) and isinstance(draws.amount.unit, int):
                extra += draws.amount.unit * _count_or_ask(play, player, draws.amount.counted)
            elif isinstance(draws.amount, int) and (
                was_lower or draws.when.now != "lowest_up_card"
            ):
                extra += draws.amount
    return extra


def _count_or_ask(play: GuardiansPlay, player: SeatId, counted: CountKind) -> int:
    """A table of counters has no board, so ask. The answer is at most one for each land."""
    if play.state.tracking == "full" or counted == "own_shields_lost":
        return count_on_board(play.state, player, counted)
    return play.ask(Phrase(counted, {"player": player}), range(len(LANDS) + 1))


def _clear_land_counters(play: GuardiansPlay) -> None:
    counted = {seat: play.state.players[seat].lands for seat in SEATS}
    agrees = all(lands == lands_of(play.state, seat) for seat, lands in counted.items())
    if agrees or play.state.phase != "organise":
        for seat in SEATS:
            play.set(f"players.{seat}.lands", None, TURN)


def _update_control(play: GuardiansPlay) -> None:
    for land in LANDS:
        play.set(f"control.{land}", controller_of(play.state, land), Reason("control"))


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
