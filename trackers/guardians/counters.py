"""Guardians with only its counters kept: no board, and a turn that is just its order and draw."""

from collections.abc import Iterator
from typing import cast

from trackers.core.counters.counter_rules import DEPTH, CounterRules
from trackers.core.counters.shapes import Counter, change_counter
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.guardians import id_checks, setup
from trackers.guardians.after_edits import follow_guardians
from trackers.guardians.engine import organising, turns
from trackers.guardians.engine.combat.match_up.lifecycle import close_bout
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.scoring import GuardiansSheet, standings_of
from trackers.guardians.engine.spaces import controller_of, lands_of
from trackers.guardians.model import moves
from trackers.guardians.model.board import LANDS, SEATS, SeatId, enemy_of
from trackers.guardians.model.state import SHIELDS_TO_WIN, GuardiansState

CONTROL = Reason("control")


class GuardiansCounterRules(CounterRules[GuardiansState]):
    """The phase is `organise` until it is known who goes first, and then `movement`."""

    counters = (
        Counter("stones", "stones"),
        Counter("shields_captured", "shields_captured", read_by=("end_turn",)),
        Counter("lands", "lands", read_by=("end_turn",)),
    )
    moves_at_both_depths = frozenset({"set_up", "up_cards", "end_turn", "concede"})
    counters_only_moves = frozenset({"go_first"})

    def count(self, play: GuardiansPlay, counter: Counter, by: int) -> None:
        if counter.id == "stones" and play.me.stones is None:
            play.guardian_of(play.player)
        change_counter(play, counter, play.player, by)
        if counter.id == "lands":
            _leave_the_rest(play, play.player)
        elif counter.id == "shields_captured":
            _ask_after_a_draw(play)

    def resolve(self, play: GuardiansPlay, move: moves.GuardiansMove) -> None:
        id_checks.check_move(play.state, move)
        match move:
            case moves.SetUp():
                setup.name_guardian(play, move)
            case moves.GoFirst():
                _forget_up_cards(play, organising.UP_CARDS)
                play.set("first_player", play.player, organising.UP_CARDS)
                play.set("phase", "movement", organising.UP_CARDS)
            case moves.UpCards():
                organising.up_cards(play, move)
            case moves.EndTurn():
                turns.pass_turn(play)
            case moves.Concede():
                setup.concede(play, move)

    def moves_to_try(self, state: GuardiansState, player: str) -> Iterator[moves.GuardiansMove]:
        seat = cast(SeatId, player)
        if state.players[seat].guardian is None:
            yield moves.SetUp(player=seat)
        if state.phase == "organise":
            yield moves.GoFirst(player=seat)
        yield moves.EndTurn(player=seat)

    def update_status(self, play: GuardiansPlay) -> None:
        # A game that opens again has forgotten where in the turn it was.
        is_ordered = play.state.phase in ("movement", "settlement")
        turns.note_ending(play)
        if play.state.phase != "finished":
            play.set("phase", "movement" if is_ordered else "organise", turns.TURN)
        if play.state.phase == "organise":
            _forget_up_cards(play, turns.TURN)
        play.set("active_player", None, turns.TURN)

    def reconcile(self, play: GuardiansPlay, before: GuardiansState) -> None:
        follow_guardians(play, before)
        now = play.state.players
        edited = [seat for seat in SEATS if now[seat].lands != before.players[seat].lands]
        if len(edited) == 1 and now[edited[0]].lands is not None:
            _leave_the_rest(play, edited[0])
        _clear_board(play)
        id_checks.check_lands(play.state)
        self.update_status(play)

    def enter(self, play: GuardiansPlay) -> None:
        players = play.state.players.values()
        if combat := play.state.combat:
            if all(each.stones is not None for each in players):
                close_bout(play)
            play.show("combat_left", space=combat.space)
        # A game entered in the middle of a turn has not said what the Up-cards were.
        if any(each.up_card is None for each in players):
            play.set("phase", "organise", DEPTH)
        _clear_board(play)

    def leave(self, play: GuardiansPlay) -> None:
        """With no Shield on the board, any later phase would be over at once."""
        play.set("phase", "organise", DEPTH)

    def sheet(self, state: GuardiansState) -> GuardiansSheet:
        return GuardiansSheet(players=tuple(standings_of(state).values()))


def _leave_the_rest(play: GuardiansPlay, player: SeatId) -> None:
    """Every land is somebody's, so what one gains the other loses."""
    rest = len(LANDS) - lands_of(play.state, player)
    play.set(f"players.{enemy_of(player)}.lands", rest, CONTROL)


def _clear_board(play: GuardiansPlay) -> None:
    """Terrain and rubble stay where they were laid. Stacks will have moved before long."""
    _count_lands(play)
    play.set("combat", None, DEPTH)
    for land in LANDS:
        play.set(f"control.{land}", None, DEPTH)
    for seat in SEATS:
        for space in play.state.players[seat].stacks:
            play.put_stack(seat, space, None, DEPTH)
        for pieces in "garrisons", "channelers":
            play.set(f"players.{seat}.{pieces}", (), DEPTH)
        play.set(f"players.{seat}.has_flown", False, DEPTH)


def _count_lands(play: GuardiansPlay) -> None:
    """Lands that are not counted yet are the other player's rest, or else the board's."""
    holders = [controller_of(play.state, land) for land in LANDS]
    for seat in SEATS:
        if play.state.players[seat].lands is None:
            theirs = play.state.players[enemy_of(seat)].lands
            held = holders.count(seat) if theirs is None else len(LANDS) - theirs
            play.set(f"players.{seat}.lands", held, DEPTH)


def _ask_after_a_draw(play: GuardiansPlay) -> None:
    """The first fifth Shield ends the game, so the other could not be counted after it."""
    captured = (play.state.players[seat].shields_captured for seat in (play.player, play.enemy))
    if tuple(captured) == (SHIELDS_TO_WIN, SHIELDS_TO_WIN - 1):
        is_draw = play.ask(Phrase("fifth_too", {"player": play.enemy}), (False, True))
        play.shift(f"players.{play.enemy}.shields_captured", is_draw, Reason("combat"))


def _forget_up_cards(play: GuardiansPlay, why: Reason) -> None:
    for seat in SEATS:
        play.set(f"players.{seat}.up_card", None, why)
