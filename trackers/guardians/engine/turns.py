"""Whose go it is, the phases of a turn, and the moments at which the game ends."""

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase, breach
from trackers.guardians.engine.ability_sources import count_on_board, is_by_hand, lasting
from trackers.guardians.engine.combat.match_up.lifecycle import recount
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.scoring import standings_of, sudden_ending, winners_by
from trackers.guardians.engine.spaces import controller_of, lands_of, unsettled
from trackers.guardians.model.board import LANDS, SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.moves import EndTurn
from trackers.guardians.model.state import Draw, Stack
from trackers.guardians.parts.abilities import Draws
from trackers.guardians.parts.amounts import Counted, Per

TURN = Reason("turn")
MOST_EXTRA = 99


def carry_on(play: GuardiansPlay) -> None:
    """Work out all that follows from the pieces. It asks nothing, so corrections can use it."""
    recount(play)
    _note_control(play)
    note_ending(play)
    players = play.state.players.values()
    if play.state.phase == "setup" and all(each.guardian and each.stronghold for each in players):
        play.set("phase", "organise", TURN)
    if play.state.phase == "movement" and not play.state.combat:
        _find_mover(play)
    if play.state.phase == "settlement" and not play.state.combat:
        _find_settler(play)
    if play.state.phase not in ("movement", "settlement"):
        play.set("active_player", None, TURN)
    _forget_counted_lands(play)


def end_turn(play: GuardiansPlay, move: EndTurn) -> None:
    if play.require_phase("settlement"):
        owed = (space for seat in SEATS for space in unsettled(play.state, seat))
        play.report(*(breach(Rule.TERRAIN_OWED, space=space) for space in owed))
    pass_turn(play)


def pass_turn(play: GuardiansPlay) -> None:
    """Six lands win now. Otherwise the next turn opens with its draw."""
    if any(_wins_by_lands(play, seat) for seat in SEATS):
        play.set("ending", "lands", TURN)
        return
    by_hand = is_by_hand(play.state)
    is_ordered = play.state.tracking == "counters" and play.state.phase == "movement"
    play.shift("turn", 1, TURN)
    play.set("phase", "organise", TURN)
    lower = _lower_up_card(play, is_ordered=is_ordered)
    for seat in SEATS:
        _draw(play, seat, was_lower=seat == lower, by_hand=by_hand)
        for space, stack in play.state.players[seat].stacks.items():
            play.put_stack(seat, space, Stack(shield=stack.shield, bearer=stack.bearer), TURN)
        play.set(f"players.{seat}.has_flown", False, TURN)
        play.set(f"players.{seat}.channelers", (), TURN)


def _wins_by_lands(play: GuardiansPlay, player: SeatId) -> bool:
    if lands_of(play.state, player) < len(LANDS):
        return False
    # That a land counts with no Terrain on it is only our reading.
    is_marked = all(land in play.state.terrain for land in LANDS)
    is_counted = play.state.tracking == "counters"
    return is_marked or is_counted or play.confirms("bare_lands_count", player=player)


def _lower_up_card(play: GuardiansPlay, *, is_ordered: bool) -> SeatId | None:
    """A game entered in the middle of a turn has not said what the Up-cards were."""
    one, other = (play.state.players[seat].up_card for seat in SEATS)
    if one is None or other is None:
        if is_ordered:
            return enemy_of(play.state.first_player)
        return play.ask(Phrase("lower_up_card"), SEATS, named="player")
    return None if one == other else "p1" if one < other else "p2"


def _draw(play: GuardiansPlay, player: SeatId, *, was_lower: bool, by_hand: bool) -> None:
    guardian = play.card(play.guardian_of(player))
    own = play.state.players[player]
    lead = lands_of(play.state, player) - lands_of(play.state, enemy_of(player))
    lands = guardian.most_lands if lead > 0 else guardian.least_lands if lead < 0 else 0
    up_card = guardian.lowest_up_card * was_lower
    extra = 0 if by_hand else min(_extra_draw(play, player, was_lower), MOST_EXTRA)
    cards = max(guardian.base_draw + lands + up_card + extra, 0)
    if own.deck is not None:
        if own.deck <= cards:
            play.show("deck_empty", player=player)
        cards = min(cards, own.deck)
        play.shift(f"players.{player}.deck", -cards, Reason("draw"))
    draw = Draw(base=guardian.base_draw, lands=lands, up_card=up_card, abilities=extra, cards=cards)
    play.set(f"players.{player}.draw", draw, Reason("draw"))
    play.show("draw", player=player, base=draw.base, lands=lands, up_card=up_card, cards=cards)
    if extra:
        play.show("extra_draw", player=player, amount=extra)


def _extra_draw(play: GuardiansPlay, player: SeatId, was_lower: bool) -> int:
    extra = 0
    for source in lasting(play.state):
        for each in source.each(Draws) if source.player == player else ():
            if isinstance(each.amount, Per) and isinstance(each.amount.each, int):
                extra += each.amount.each * _counted(play, player, each.amount.counted)
            elif isinstance(each.amount, int) and (was_lower or each.when.now != "lowest_up_card"):
                extra += each.amount
    return extra


def _counted(play: GuardiansPlay, player: SeatId, counted: Counted) -> int:
    """Counters have no board, so what lies on it is asked for. It all lies on lands."""
    if play.state.tracking == "full" or counted == "own_shields_lost":
        return count_on_board(play.state, player, counted)
    return play.ask(Phrase(counted, {"player": player}), range(len(LANDS) + 1))


def _forget_counted_lands(play: GuardiansPlay) -> None:
    counted = {seat: play.state.players[seat].lands for seat in SEATS}
    agrees = all(lands == lands_of(play.state, seat) for seat, lands in counted.items())
    if agrees or play.state.phase != "organise":
        for seat in SEATS:
            play.set(f"players.{seat}.lands", None, TURN)


def _note_control(play: GuardiansPlay) -> None:
    for land in LANDS:
        play.set(f"control.{land}", controller_of(play.state, land), Reason("control"))


def note_ending(play: GuardiansPlay) -> None:
    """A correction that takes away the cause of a win opens the game again."""
    state = play.state
    ending = sudden_ending(standings_of(state))
    is_turn_over = state.ending == "lands" or (state.phase == "finished" and not state.ending)
    if not ending and is_turn_over and winners_by("lands", standings_of(state)):
        ending = "lands"
    play.set("ending", ending, TURN)
    if ending or state.phase == "finished":
        play.set("phase", "finished" if ending else "movement", TURN)


def _find_mover(play: GuardiansPlay) -> None:
    for seat in play.state.seats_from(play.state.active_player or play.state.first_player):
        if any(not stack.turned for stack in play.state.players[seat].stacks.values()):
            play.set("active_player", seat, TURN)
            return
    play.set("phase", "settlement", TURN)
    play.set("active_player", None, TURN)


def _find_settler(play: GuardiansPlay) -> None:
    for space, terrain in play.state.terrain.items():
        if space in play.state.players[enemy_of(terrain.owner)].stacks:
            play.set(f"terrain.{space}", None, Reason("overrun"))
    order = play.state.seats_from(play.state.active_player or play.state.first_player)
    settlers = (seat for seat in order if unsettled(play.state, seat))
    play.set("active_player", next(settlers, None), TURN)
