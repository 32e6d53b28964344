"""Tokyo Clash with counters only: energy, trophies, the King, the track and the round's phases."""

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
from trackers.godzilla.model.vocabulary import AFTER_THE_END, DECK, Phase

ENERGY = Counter("energy", "energy")
TROPHIES = Counter("trophies", "trophies_held")
BUILDINGS = Counter("buildings", "destroyed.small_building", of="table", read_by=(EndRound.type,))
# The events and the end check are one step, since nothing is entered between them.
FOLLOWING: dict[Phase, Phase] = {"action": "refresh", "refresh": "event"}


class GodzillaCounterRules(CounterRules[GodzillaState]):
    counters = (ENERGY, TROPHIES, BUILDINGS)
    moves_at_both_depths = frozenset({EndRound.type})
    counters_only_moves = frozenset({EndPhase.type, TakeToken.type})
    reopened_phase = "scoring"

    def count(self, play: GodzillaPlay, counter: Counter, by: int) -> None:
        state = play.state
        most = {ENERGY: state.box.energy_cap, TROPHIES: DECK * (len(state.players) - 1)}
        super().count(play, replace(counter, most=most.get(counter)), by)

    def resolve(self, play: GodzillaPlay, move: GodzillaMove) -> None:
        phase = play.state.phase
        match move:
            case TakeToken() if play.state.king == play.player:
                play.refuse(Rule.ALREADY_KING, player=play.player)
            case TakeToken():
                play.set("king", play.player, Reason("damage"))
            case EndPhase() if move.phase == phase:
                _begin(play, FOLLOWING[phase])
            case EndRound() if phase in ("event", "end_check"):
                _begin(play, "scoring" if game_end.is_over(play, move) else "action")
            case _:
                play.refuse(CoreRule.WRONG_PHASE, phase=phase)

    def moves_to_try(self, state: GodzillaState, player: str) -> Iterator[GodzillaMove]:
        if state.phase == "action" or state.phase == "refresh":
            yield EndPhase(player=player, phase=state.phase)
        elif state.phase not in AFTER_THE_END:
            yield EndRound(player=player)
        if state.king != player:
            yield TakeToken(player=player)

    def update_status(self, play: GodzillaPlay) -> None:
        if play.state.phase == "finished":
            # Only a sheet ends a game of counters.
            play.set("phase", "scoring", turns.TURN)
        play.set("active_player", None, turns.TURN)
        turns.drop_old_marks(play)
        for seat, player in play.state.players.items():
            if not (_is_turned_up(player) and play.state.phase == "scoring"):
                play.set(f"players.{seat}.dominance", None, turns.TURN)

    def enter(self, play: GodzillaPlay) -> None:
        """The numbers stay as they were shown. The table is told what they do not include yet."""
        state = play.state
        for hit in state.hits:
            play.show("hit_left", attacker=hit.by, player=hit.target, damage=hit.damage)
        for each in state.resolving:
            face = state.box.cards.get(each.card)
            if each.effects_due and face and face.effects.amounts():
                play.show("effects_left", player=each.player, card=each.card)
        for event in state.events_resolved:
            play.show("event_counted", event=event)
        for event, seats in state.hits_counted.items():
            for seat in seats:
                play.show("hits_counted", event=event, player=seat)
        play.set("hits", (), DEPTH)
        effects.put_cards_away(play)
        play.set("momentum", False, DEPTH)
        for seat, player in state.players.items():
            play.set(f"players.{seat}.passed", False, DEPTH)
            play.set(f"players.{seat}.trophies_held", len(player.trophies), DEPTH)

    def leave(self, play: GodzillaPlay) -> None:
        players = play.state.players
        # Lost trophies go back first, so that their owners have them to lose again.
        for seat, player in players.items():
            play.set(f"players.{seat}.trophies", player.trophies[: player.trophies_held], DEPTH)
        for seat, player in players.items():
            if (unnamed := (player.trophies_held or 0) - len(player.trophies)) > 0:
                _name_trophies(play, seat, unnamed)
        play.show("piles_unknown")

    def end(self, play: GodzillaPlay) -> None:
        sheet = from_json(GodzillaSheet, play.state.sheet)
        for seat, given in zip(sorted(play.state.players), sheet.players, strict=True):
            held, n = play.state.players[seat].trophies_held or 0, len(given.trophies)
            if n != held:
                play.caution("trophies_differ", player=seat, has=held, n=n)
        super().end(play)

    def sheet(self, state: GodzillaState) -> GodzillaSheet:
        players = tuple(
            GodzillaSheetPlayer(
                name=each.name,
                trophies=(each.dominance or ()) if _is_turned_up(each) else (),
                energy=each.energy,
            )
            for _, each in sorted(state.players.items())
        )
        return GodzillaSheet(players=players, king=state.king)

    def unknown_figures(self, state: GodzillaState) -> Iterator[SheetFigure]:
        for seat, player in state.players.items():
            if not _is_turned_up(player):
                yield SheetFigure(seat, "trophies")

    def sheet_counts(self, state: GodzillaState) -> dict[str, int]:
        return {seat: player.trophies_held or 0 for seat, player in state.players.items()}

    def outdated_figures(
        self, state: GodzillaState, sheet: Json, known: Json, counts: Mapping[str, int]
    ) -> Iterator[SheetFigure]:
        for seat, given in zip(sorted(state.players), sheet["players"], strict=True):
            held = state.players[seat].trophies_held
            if held not in (counts[seat], len(given.get("trophies", ()))):
                yield SheetFigure(seat, "trophies")


def _is_turned_up(player: Player) -> bool:
    return len(player.dominance or ()) == player.trophies_held


def _begin(play: GodzillaPlay, phase: Phase) -> None:
    play.set("phase", phase, turns.TURN)
    if phase == "action":
        play.shift("round", 1, turns.TURN)
        play.show("remind_marker", round=play.state.round)
    play.show(f"remind_{phase}", king=play.state.king, player=play.state.last_player)


def _name_trophies(play: GodzillaPlay, seat: str, count: int) -> None:
    """Counters do not say whose card a trophy was, so each is put down to whoever has most left."""
    opponents = play.state.opponents(seat)
    for _ in range(count):
        left = {each: _left_to_take(play.state, each) for each in opponents}
        owner = max(left, key=left.__getitem__)
        if left[owner] <= 0:
            play.refuse(Rule.NO_CARDS_LEFT, player=owner)
        play.set(f"players.{seat}.trophies", (*play.state.players[seat].trophies, owner), DEPTH)
    if len(opponents) > 1:
        play.show("owners_guessed", player=seat)


def _left_to_take(state: GodzillaState, seat: str) -> int:
    own = state.players[seat]
    return DECK - (state.cards_of(seat) - own.deck - own.discards)
