"""Tokyo Clash at the depth of counters: energy, trophies, the King, the track and phases."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from trackers.core.counters.counter_rules import DEPTH, CounterRules
from trackers.core.counters.shapes import Counter
from trackers.core.model.shapes import Json, from_json
from trackers.core.model.state import Reason, SheetFigure
from trackers.core.model.verdict import CoreRule
from trackers.godzilla.engine import effects, game_end, turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.engine.scoring import GodzillaSheet, GodzillaSheetPlayer
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import EndPhase, EndRound, GodzillaMove, TakeToken
from trackers.godzilla.model.state import GodzillaState, Player
from trackers.godzilla.model.vocabulary import DECK_SIZE, END_PHASES, Phase

ENERGY = Counter("energy", "energy")
TROPHIES = Counter("trophies", "trophies_held")
BUILDINGS = Counter("buildings", "destroyed.small_building", of="table", read_by=(EndRound.type,))
# The events and the end check are one step, because nothing is entered between them.
NEXT_PHASE: dict[Phase, Phase] = {"action": "refresh", "refresh": "event"}


class GodzillaCounterRules(CounterRules[GodzillaState]):
    counters = (ENERGY, TROPHIES, BUILDINGS)
    moves_at_both_depths = frozenset({EndRound.type})
    counters_only_moves = frozenset({EndPhase.type, TakeToken.type})
    reopened_phase = "scoring"

    def count(self, play: GodzillaPlay, counter: Counter, by: int) -> None:
        state = play.state
        limits = {ENERGY: state.box.energy_cap, TROPHIES: DECK_SIZE * (len(state.players) - 1)}
        super().count(play, replace(counter, most=limits.get(counter)), by)

    def resolve(self, play: GodzillaPlay, move: GodzillaMove) -> None:
        phase = play.state.phase
        match move:
            case TakeToken() if play.state.king == play.player:
                play.refuse(Rule.ALREADY_KING, player=play.player)
            case TakeToken():
                play.set("king", play.player, Reason("damage"))
            case EndPhase() if move.phase == phase:
                _begin_phase(play, NEXT_PHASE[phase])
            case EndRound() if phase in ("event", "end_check"):
                _begin_phase(play, "scoring" if game_end.is_over(play, move) else "action")
            case _:
                play.refuse(CoreRule.WRONG_PHASE, phase=phase)

    def moves_to_try(self, state: GodzillaState, player: str) -> Iterator[GodzillaMove]:
        if state.phase == "action" or state.phase == "refresh":
            yield EndPhase(player=player, phase=state.phase)
        elif state.phase not in END_PHASES:
            yield EndRound(player=player)
        if state.king != player:
            yield TakeToken(player=player)

    def update_status(self, play: GodzillaPlay) -> None:
        if play.state.phase == "finished":
            # At this depth, only a score sheet ends the game.
            play.set("phase", "scoring", turns.TURN)
        play.set("active_player", None, turns.TURN)
        turns.reset_phase_flags(play)
        for seat, player in play.state.players.items():
            if not (_has_revealed_trophies(player) and play.state.phase == "scoring"):
                play.set(f"players.{seat}.dominance", None, turns.TURN)

    def enter(self, play: GodzillaPlay) -> None:
        """Keeps the numbers as they are, and tells the players about unfinished effects."""
        state = play.state
        for hit in state.hits:
            play.show("hit_left", attacker=hit.by, player=hit.target, damage=hit.damage)
        for played in state.resolving:
            face = state.box.cards.get(played.card)
            if played.effects_due and face and face.effects.amounts():
                play.show("effects_left", player=played.player, card=played.card)
        for event in state.events_resolved:
            play.show("event_counted", event=event)
        for event, seats in state.hits_counted.items():
            for seat in seats:
                play.show("hits_counted", event=event, player=seat)
        play.set("hits", (), DEPTH)
        effects.clear_resolving(play)
        play.set("momentum", False, DEPTH)
        for seat, player in state.players.items():
            play.set(f"players.{seat}.passed", False, DEPTH)
            play.set(f"players.{seat}.trophies_held", len(player.trophies), DEPTH)

    def leave(self, play: GodzillaPlay) -> None:
        players = play.state.players
        # Return lost trophies first, so that their owners have those cards to lose again.
        for seat, player in players.items():
            play.set(f"players.{seat}.trophies", player.trophies[: player.trophies_held], DEPTH)
        for seat, player in players.items():
            if (new_trophies := (player.trophies_held or 0) - len(player.trophies)) > 0:
                _guess_trophy_owners(play, seat, new_trophies)
        play.show("piles_unknown")

    def end(self, play: GodzillaPlay) -> None:
        sheet = from_json(GodzillaSheet, play.state.sheet)
        for seat, figures in zip(sorted(play.state.players), sheet.players, strict=True):
            trophy_count = play.state.players[seat].trophies_held or 0
            if (entered := len(figures.trophies)) != trophy_count:
                play.caution("trophies_differ", player=seat, has=trophy_count, n=entered)
        super().end(play)

    def sheet(self, state: GodzillaState) -> GodzillaSheet:
        players = tuple(
            GodzillaSheetPlayer(
                name=player.name,
                trophies=(player.dominance or ()) if _has_revealed_trophies(player) else (),
                energy=player.energy,
            )
            for _, player in sorted(state.players.items())
        )
        return GodzillaSheet(players=players, king=state.king)

    def unknown_figures(self, state: GodzillaState) -> Iterator[SheetFigure]:
        for seat, player in state.players.items():
            if not _has_revealed_trophies(player):
                yield SheetFigure(seat, "trophies")

    def sheet_counts(self, state: GodzillaState) -> dict[str, int]:
        return {seat: player.trophies_held or 0 for seat, player in state.players.items()}

    def outdated_figures(
        self, state: GodzillaState, sheet: Json, known: Json, counts: Mapping[str, int]
    ) -> Iterator[SheetFigure]:
        for seat, figures in zip(sorted(state.players), sheet["players"], strict=True):
            trophy_count = state.players[seat].trophies_held
            if trophy_count not in (counts[seat], len(figures.get("trophies", ()))):
                yield SheetFigure(seat, "trophies")


def _has_revealed_trophies(player: Player) -> bool:
    return len(player.dominance or ()) == player.trophies_held


def _begin_phase(play: GodzillaPlay, phase: Phase) -> None:
    play.set("phase", phase, turns.TURN)
    if phase == "action":
        play.shift("round", 1, turns.TURN)
        play.show("remind_marker", round=play.state.round)
    play.show(f"remind_{phase}", king=play.state.king, player=play.state.last_player)


def _guess_trophy_owners(play: GodzillaPlay, seat: str, count: int) -> None:
    """Counters do not track a trophy's owner, so guess the opponent with the most cards left."""
    opponents = play.state.opponents(seat)
    for _ in range(count):
        cards_left = {opponent: _cards_left_to_lose(play.state, opponent) for opponent in opponents}
        owner = max(cards_left, key=cards_left.__getitem__)
        if cards_left[owner] <= 0:
            play.refuse(Rule.NO_CARDS_LEFT, player=owner)
        play.set(f"players.{seat}.trophies", (*play.state.players[seat].trophies, owner), DEPTH)
    if len(opponents) > 1:
        play.show("owners_guessed", player=seat)


def _cards_left_to_lose(state: GodzillaState, seat: str) -> int:
    player = state.players[seat]
    return DECK_SIZE - (state.card_total(seat) - player.deck - player.discards)
