"""Terraforming: raising the parameters and placing tiles, each of which can set off the other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.state import Reason
from trackers.core.verdict import Breach, Phrase, breach
from trackers.mars.board import Space
from trackers.mars.card import Cause, TilePlaced
from trackers.mars.choices import SpaceChoice
from trackers.mars.geography import count_around, free_spaces, spaces
from trackers.mars.play import MarsPlay, Stage
from trackers.mars.rules import Rule
from trackers.mars.sites import OCEAN_AREA, Site, Survey
from trackers.mars.state import TRACKS, Tile
from trackers.mars.terms import OCEAN, Parameter, Piece, TileKind

MEGACREDITS_PER_OCEAN = 2
BONUS_STEP = Reason("bonus_step")


@dataclass(frozen=True)
class OwedTile:
    piece: Piece
    site: Site
    cause: Cause


def raise_parameter(play: MarsPlay, parameter: Parameter, steps: int, why: Reason) -> None:
    """Steps past the top are dropped, and earn nothing."""
    track = TRACKS[parameter]
    start = play.state.level(parameter)
    reached = range(start + track.step, track.most + 1, track.step)[:steps]
    play.shift(parameter, len(reached) * track.step, why)
    play.raise_rating(play.player, len(reached), why)
    for level in reached:
        match parameter, level:
            case "temperature", -24 | -20:
                play.produce(play.player, "heat", 1, BONUS_STEP)
            case "temperature", 0:
                owe(play, OwedTile("ocean", OCEAN_AREA, Cause(play.player, BONUS_STEP)))
            case "oxygen", 8:
                raise_parameter(play, "temperature", 1, BONUS_STEP)


def owe(play: MarsPlay, tile: OwedTile) -> None:
    play.owed.append(tile)
    play.defer(Stage.TILES, lambda: _place_next(play))


def _place_next(play: MarsPlay) -> None:
    # Tiles go down in the order that the move gives them, since that can change their bonuses.
    pieces = [tile.piece for tile in play.owed]
    given = play.next_given(lambda each: isinstance(each, SpaceChoice) and each.tile in pieces)
    owed = play.owed.pop(pieces.index(given.tile) if isinstance(given, SpaceChoice) else 0)
    if owed.piece == "ocean" and play.state.oceans == TRACKS["oceans"].most:
        return
    choice = play.choose(AskSpace(play, owed))
    if choice is None:
        return
    if owed.piece == "land_claim":
        play.set(f"claims.{choice.space}", play.player, owed.cause.why)
    else:
        _place(play, owed.piece, spaces(play.state)[choice.space], owed.cause.why)


def _place(play: MarsPlay, kind: TileKind, space: Space, why: Reason) -> None:
    owner = None if kind == "ocean" else play.player
    play.set(f"tiles.{space.id}", Tile(kind=kind, owner=owner), why)
    play.set(f"claims.{space.id}", None, why)
    play.placed.append(space.id)

    for bonus, amount in space.bonuses.items():
        if bonus == "cards":
            play.draw(play.player, amount, Reason("placement_bonus", space.id))
        else:
            play.gain(play.player, bonus, amount, Reason("placement_bonus", space.id))
    coast = count_around(play.state, space.id, OCEAN) * MEGACREDITS_PER_OCEAN
    play.gain(play.player, "megacredits", coast, Reason("adjacent_oceans", space.id))

    if kind == "ocean":
        raise_parameter(play, "oceans", 1, why)
    # The final conversion cannot raise oxygen, even in a solo game that is short of it.
    elif kind == "greenery" and play.move.type != "final_greenery":
        raise_parameter(play, "oxygen", 1, why)
    play.announce(TilePlaced(kind, space))


class AskSpace(Ask[SpaceChoice]):
    places_piece = True

    def __init__(self, play: MarsPlay, owed: OwedTile) -> None:
        self._state, self._piece = play.state, owed.piece
        self._survey = Survey(play.state, play.player, owed.site, owed.cause.card)

    def prompt(self) -> Phrase:
        return Phrase("space", {"tile": self._piece})

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, SpaceChoice) and choice.tile == self._piece

    def candidates(self) -> Iterator[SpaceChoice]:
        for space in free_spaces(self._state):
            yield SpaceChoice(tile=self._piece, space=space.id)

    def faults(self, choice: SpaceChoice) -> Iterable[Breach]:
        return self._survey.faults(spaces(self._state)[choice.space])

    def dead_end(self) -> Iterator[Breach]:
        yield breach(Rule.NO_LEGAL_SPACE, tile=self._piece)
