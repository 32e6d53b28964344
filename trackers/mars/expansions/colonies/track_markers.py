"""The markers on the tiles' tracks: their activation, and all movement except a trade's."""

from collections.abc import Iterator
from dataclasses import dataclass

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Fix, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.mars.engine.cards.card import Cause, Effect
from trackers.mars.engine.play import MarsPlay
from trackers.mars.expansions.colonies.shapes import (
    TRACK,
    TRACK_START,
    ColoniesState,
    Colony,
    ColonyId,
    ColonyRule,
    NewTileChoice,
    TrackChoice,
    colonies_of,
)
from trackers.mars.expansions.colonies.tiles import TILES
from trackers.mars.model.state import MarsState

ACTIVATION = Reason("colony_activated")
COLONY_PRODUCTION = Reason("colony_production")


def new_colony(id: ColonyId) -> Colony:
    return Colony(track=None if TILES[id].waits_for else TRACK_START)


def marker_position(state: MarsState, id: ColonyId) -> int:
    """If players use an inactive tile anyway, its marker counts as on the start."""
    track = colonies_of(state)[id].track
    return TRACK_START if track is None else track


def inactive_faults(state: MarsState, id: ColonyId) -> Iterator[Breach]:
    if (colony := colonies_of(state).get(id)) is None:
        yield impossible(ColonyRule.COLONY_NOT_IN_PLAY, colony=id)
    elif colony.track is None:
        fix = Fix(f"colonies.{id}.track", TRACK_START)
        yield breach(ColonyRule.COLONY_INACTIVE, fix, colony=id, resource=TILES[id].waits_for)


def set_marker(play: MarsPlay, id: ColonyId, position: int, reason: Reason) -> None:
    """The marker stops at the top, and is never below the tile's number of colonies."""
    floor = len(colonies_of(play.state)[id].owners)
    play.set(f"colonies.{id}.track", min(max(position, floor), TRACK.most), reason)


def raise_markers(play: MarsPlay, steps: int, reason: Reason) -> None:
    for id, colony in colonies_of(play.state).items():
        if colony.track is not None:
            set_marker(play, id, colony.track + steps, reason)


def activate(play: MarsPlay) -> None:
    def has_holder(resource: str) -> bool:
        players = play.state.players.values()
        return any(card.holds == resource for p in players for card in play.deck.cards_of(p))

    for id, colony in colonies_of(play.state).items():
        waits_for = TILES[id].waits_for
        if colony.track is None and (colony.owners or not waits_for or has_holder(waits_for)):
            set_marker(play, id, TRACK_START, ACTIVATION)


def colony_production(play: MarsPlay) -> None:
    for id in colonies_of(play.state):
        play.set(f"colonies.{id}.fleet", None, COLONY_PRODUCTION)
    raise_markers(play, 1, COLONY_PRODUCTION)


class Activate(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        activate(play)


@dataclass(frozen=True)
class RaiseAllMarkers(Effect):
    steps: int

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        raise_markers(play, self.steps, cause.reason)


class AddColonyTile(Effect):
    def apply(self, play: MarsPlay, cause: Cause) -> None:
        if (colonies := play.state.as_type(ColoniesState).colonies) is None:
            return

        def faults(choice: NewTileChoice) -> Iterator[Breach]:
            if choice.colony in colonies:
                yield impossible(ColonyRule.COLONY_IN_PLAY, colony=choice.colony)

        answers = [NewTileChoice(colony=id) for id in TILES if id not in colonies]
        question = Phrase("add_colony_tile")
        ask = Ask(question, answers, of_kind(NewTileChoice), faults, places_piece=True)
        if choice := play.choose(ask):
            play.set(f"colonies.{choice.colony}", new_colony(choice.colony), cause.reason)
            activate(play)


class RaiseOneMarkerLowerAnother(Effect):
    """Both markers must be able to move, or the card cannot be played."""

    def apply(self, play: MarsPlay, cause: Cause) -> None:
        state, colonies = play.state, colonies_of(play.state)

        def move_faults(id: ColonyId, steps: int) -> list[Breach]:
            if faults := list(inactive_faults(state, id)):
                return faults
            fits = len(colonies[id].owners) <= marker_position(state, id) + steps <= TRACK.most
            return [] if fits else [breach(ColonyRule.MARKER_CANNOT_MOVE, colony=id)]

        can_fall = {id for id in colonies if not move_faults(id, -1)}
        raised: list[ColonyId] = []

        def faults(choice: TrackChoice) -> Iterator[Breach]:
            yield from move_faults(choice.colony, choice.steps)
            if choice.colony in raised or (choice.steps > 0 and can_fall <= {choice.colony}):
                yield breach(ColonyRule.NO_MARKERS_TO_MOVE)

        for question, steps in (("raise_marker", 1), ("lower_marker", -1)) if colonies else ():
            ask = Ask(
                Phrase(question),
                [TrackChoice(colony=id, steps=steps) for id in colonies if id not in raised],
                of_kind(TrackChoice, steps=steps),
                faults,
                if_none_legal=[breach(ColonyRule.NO_MARKERS_TO_MOVE)],
            )
            if choice := play.choose(ask):
                raised.append(id := choice.colony)
                set_marker(play, id, marker_position(play.state, id) + steps, cause.reason)
