"""The end check with the Oxygen Destroyer, and revealing the trophies."""

from collections.abc import Iterator
from dataclasses import replace

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach
from trackers.core.rules.values import BOX, ask_value, is_given
from trackers.godzilla.engine import turns
from trackers.godzilla.engine.play import GodzillaPlay
from trackers.godzilla.model.box import MAX_PRINTED, Circle
from trackers.godzilla.model.breaches import Rule
from trackers.godzilla.model.moves import EndRound, RevealTrophies
from trackers.godzilla.model.state import GodzillaState

TRACK_ANSWERS: tuple[int | str, ...] = ("skip", "end", *range(MAX_PRINTED + 1))


def end_round(play: GodzillaPlay, move: EndRound) -> None:
    turns.require_phase(play, "end_check")
    if is_over(play, move):
        turns.begin_phase(play, "scoring")
        return
    play.shift("round", 1, turns.TURN)
    _ask_marker_place(play)
    turns.begin_phase(play, "action")


def reveal_trophies(play: GodzillaPlay, move: RevealTrophies) -> None:
    turns.require_phase(play, "scoring")
    count, dominance = len(play.me.trophies), move.dominance
    if dominance is None:
        questions = (Phrase("dominance", {"n": n, "count": count}) for n in range(1, count + 1))
        dominance = tuple(ask_value(play, "dominance", each, range(1, 10)) for each in questions)
    if len(dominance) != count:
        play.report(
            breach(Rule.WRONG_TROPHY_COUNT, player=play.player, has=count, n=len(dominance))
        )
    play.set_own("dominance", dominance, Reason("revealed"))


def drop_outdated_dominance(
    move: RevealTrophies, before: GodzillaState, now: GodzillaState
) -> RevealTrophies:
    """Drops the dominance values if an amendment changed the number of trophies."""
    old_count, new_count = (len(state.players[move.player].trophies) for state in (before, now))
    values = move.choices if move.dominance is None else move.dominance
    is_current = new_count in (old_count, len(values))
    return move if is_current else replace(move, dominance=None, choices=())


def _track_key(state: GodzillaState, round: int) -> str:
    return f"{len(state.players)}_players_round_{round}"


def is_over(play: GodzillaPlay, move: EndRound) -> bool:
    if move.game_over is not None:
        return move.game_over
    state, buildings = play.state, play.state.destroyed.small_building
    circle = state.box.track.get(_track_key(state, state.round))
    if is_given(play, "game_over") or (circle is None and state.round > 1):
        return ask_value(play, "game_over", Phrase("game_over"), (False, True))
    if circle is None:
        play.show("marker_on_start")
        return False
    if circle.end:
        play.show("marker_on_end")
        return True
    is_past = buildings > circle.ahead
    code = "marker_past" if is_past else "marker_short"
    play.show(code, buildings=buildings, spaces=circle.ahead)
    return is_past


def _ask_marker_place(play: GodzillaPlay) -> None:
    """We do not know the damage track, so ask for the marker's place in each new round."""
    state = play.state
    key, previous_key = _track_key(state, state.round), _track_key(state, state.round - 1)
    if key in state.box.track and not is_given(play, "track"):
        return

    def check_answer(answer: int | str) -> Iterator[Breach]:
        previous = state.box.track.get(previous_key)
        if previous and isinstance(answer, int) and answer > previous.ahead:
            fix = Fix(f"box.track.{previous_key}.ahead", answer)
            yield breach(Rule.MARKER_WENT_BACK, fix, had=previous.ahead)

    question = Phrase("track", {"players": len(state.players)})
    answer = ask_value(play, "track", question, TRACK_ANSWERS, check_answer)
    if answer != "skip":
        circle = Circle(ahead=answer) if isinstance(answer, int) else Circle(end=True)
        play.set(f"box.track.{key}", circle, BOX)
