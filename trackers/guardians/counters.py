"""Guardians at the `counters` depth: there is no board, and a turn has only an order and a draw."""

from collections.abc import Iterator
from typing import cast

from trackers.core.counters.counter_rules import DEPTH, CounterRules
from trackers.core.counters.shapes import Counter, change_counter
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Phrase
from trackers.guardians import id_checks, setup
from trackers.guardians.after_edits import update_starting_stones
from trackers.guardians.engine import organising, turns
from trackers.guardians.engine.any_time_moves import concede
from trackers.guardians.engine.combat.match_up.lifecycle import close_match_up
from trackers.guardians.engine.lasting_effects import end_effects, update_effects
from trackers.guardians.engine.optional_abilities import cards_to_offer, use_ability
from trackers.guardians.engine.play import GuardiansPlay
from trackers.guardians.engine.scoring import GuardiansSheet, standings_of
from trackers.guardians.engine.spaces import controller_of, lands_of
from trackers.guardians.model import moves
from trackers.guardians.model.board import LANDS, SEATS, SeatId, enemy_of
from trackers.guardians.model.breaches import Rule
from trackers.guardians.model.state import SHIELDS_TO_WIN, GuardiansState

CONTROL = Reason("control")


class GuardiansCounterRules(CounterRules[GuardiansState]):
    """The phase is `organise` until it is known who goes first, and then `movement`."""

    counters = (
        Counter("stones", "stones"),
        Counter("shields_captured", "shields_captured", read_by=("end_turn",)),
        Counter("lands", "lands", read_by=("end_turn",)),
    )
    moves_at_both_depths = frozenset({"set_up", "up_cards", "end_turn", "concede", "use_ability"})
    counters_only_moves = frozenset({"go_first"})

    def count(self, play: GuardiansPlay, counter: Counter, by: int) -> None:
        if counter.id == "stones" and play.me.stones is None:
            play.ensure_guardian(play.player)
        change_counter(play, counter, play.player, by)
        if counter.id == "lands":
            _give_enemy_other_lands(play, play.player)
        elif counter.id == "shields_captured":
            _ask_if_game_is_drawn(play)

    def resolve(self, play: GuardiansPlay, move: moves.GuardiansMove) -> None:
        id_checks.check_move(play.state, move)
        match move:
            case moves.SetUp():
                setup.name_guardian(play, move)
            case moves.GoFirst():
                _clear_up_cards(play, organising.UP_CARDS)
                play.set("first_player", play.player, organising.UP_CARDS)
                play.set("phase", "movement", organising.UP_CARDS)
            case moves.UpCards():
                organising.up_cards(play, move)
            case moves.EndTurn():
                end_effects(play, "next_movement")
                turns.advance_turn(play)
            case moves.UseAbility():
                if move.card != play.me.guardian:
                    play.refuse(Rule.NOT_IN_PLAY, card=move.card, player=play.player)
                use_ability(play, move)
            case moves.Concede():
                concede(play, move)

    def moves_to_try(self, state: GuardiansState, player: str) -> Iterator[moves.GuardiansMove]:
        seat = cast(SeatId, player)
        if (guardian := state.players[seat].guardian) is None:
            yield moves.SetUp(player=seat)
        elif guardian in cards_to_offer(state, seat):
            yield moves.UseAbility(player=seat, card=guardian)
        if state.phase == "organise":
            yield moves.GoFirst(player=seat)
        yield moves.EndTurn(player=seat)

    def update_status(self, play: GuardiansPlay) -> None:
        # A reopened game has lost its phase, so it restarts at `organise`.
        knows_first_player = play.state.phase in ("movement", "settlement")
        turns.update_ending(play)
        if play.state.phase != "finished":
            play.set("phase", "movement" if knows_first_player else "organise", turns.TURN)
        if play.state.phase == "organise":
            _clear_up_cards(play, turns.TURN)
        play.set("active_player", None, turns.TURN)

    def reconcile(self, play: GuardiansPlay, before: GuardiansState) -> None:
        update_starting_stones(play, before)
        players = play.state.players
        edited = [seat for seat in SEATS if players[seat].lands != before.players[seat].lands]
        if len(edited) == 1 and players[edited[0]].lands is not None:
            _give_enemy_other_lands(play, edited[0])
        _clear_board(play)
        id_checks.check_lands(play.state)
        self.update_status(play)

    def enter(self, play: GuardiansPlay) -> None:
        players = play.state.players.values()
        if combat := play.state.combat:
            if all(player.stones is not None for player in players):
                close_match_up(play)
            play.show("combat_left", space=combat.space)
        # A game entered in the middle of a turn may lack the Up-cards.
        if any(player.up_card is None for player in players):
            play.set("phase", "organise", DEPTH)
        _clear_board(play)

    def leave(self, play: GuardiansPlay) -> None:
        """Restart at `organise`: with no Shield on the board, a later phase would end at once."""
        play.set("phase", "organise", DEPTH)

    def sheet(self, state: GuardiansState) -> GuardiansSheet:
        return GuardiansSheet(players=tuple(standings_of(state).values()))


def _give_enemy_other_lands(play: GuardiansPlay, player: SeatId) -> None:
    """Every land has a holder, so the enemy has all that this player lacks."""
    remaining = len(LANDS) - lands_of(play.state, player)
    play.set(f"players.{enemy_of(player)}.lands", remaining, CONTROL)


def _clear_board(play: GuardiansPlay) -> None:
    """Remove the stacks, which would soon be out of date. Terrain and rubble stay."""
    _fill_in_lands(play)
    play.set("combat", None, DEPTH)
    for land in LANDS:
        play.set(f"control.{land}", None, DEPTH)
    for seat in SEATS:
        for space in play.state.players[seat].stacks:
            play.put_stack(seat, space, None, DEPTH)
        for pieces in "garrisons", "channelers":
            play.set(f"players.{seat}.{pieces}", (), DEPTH)
        play.set(f"players.{seat}.has_flown", False, DEPTH)
    update_effects(play)


def _fill_in_lands(play: GuardiansPlay) -> None:
    """Fill in a missing land count from the enemy's count, or else from the board."""
    holders = [controller_of(play.state, land) for land in LANDS]
    for seat in SEATS:
        if play.state.players[seat].lands is None:
            enemy_lands = play.state.players[enemy_of(seat)].lands
            lands = holders.count(seat) if enemy_lands is None else len(LANDS) - enemy_lands
            play.set(f"players.{seat}.lands", lands, DEPTH)


def _ask_if_game_is_drawn(play: GuardiansPlay) -> None:
    """A fifth Shield ends the game, so ask now whether the enemy captured a fifth too."""
    captured = (play.state.players[seat].shields_captured for seat in (play.player, play.enemy))
    if tuple(captured) == (SHIELDS_TO_WIN, SHIELDS_TO_WIN - 1):
        is_draw = play.ask(Phrase("fifth_too", {"player": play.enemy}), (False, True))
        play.shift(f"players.{play.enemy}.shields_captured", is_draw, Reason("combat"))


def _clear_up_cards(play: GuardiansPlay, reason: Reason) -> None:
    for seat in SEATS:
        play.set(f"players.{seat}.up_card", None, reason)
