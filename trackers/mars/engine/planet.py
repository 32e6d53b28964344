"""Terraforming: raising the parameters and placing tiles, each of which can set off the other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from trackers.core.ask import Ask
from trackers.core.moves import Choice
from trackers.core.state import Reason
from trackers.core.verdict import Breach, Phrase, breach
from trackers.mars.engine.card import Cause, TilePlaced
from trackers.mars.engine.payment import bill
from trackers.mars.engine.play import MarsPlay, Stage
from trackers.mars.engine.sites import OCEAN_AREA, Site, Survey
from trackers.mars.model.board import Space
from trackers.mars.model.breaches import Rule
from trackers.mars.model.choices import Payment, SpaceChoice
from trackers.mars.model.state import TRACKS, MarsState, Tile
from trackers.mars.model.surface import count_around, free_spaces, spaces
from trackers.mars.model.vocabulary import OCEAN, Parameter, Piece, TileKind

MEGACREDITS_PER_OCEAN = 2
BONUS_STEP = Reason("bonus_step")


@dataclass(frozen=True)
class OwedTile:
    """`debt` is the price of the space that gave this tile, which this tile may help to pay."""

    piece: Piece
    site: Site
    cause: Cause
    debt: int = 0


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


def left_to_terraform(state: MarsState) -> Iterator[Phrase]:
    for parameter, track in TRACKS.items():
        if (level := state.level(parameter)) < track.most:
            yield Phrase(f"{parameter}_short", {"has": level, "needs": track.most})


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
        _place(play, owed.piece, spaces(play.state)[choice.space], owed.cause.why, choice.payment)


def _place(
    play: MarsPlay, kind: TileKind, space: Space, why: Reason, payment: Payment | None = None
) -> None:
    # The final conversion terraforms nothing, even in a solo game that is short of its goal.
    terraforms = play.move.type != "final_greenery"
    owner = None if kind == "ocean" else play.player
    play.set(f"tiles.{space.id}", Tile(kind=kind, owner=owner), why)
    play.set(f"claims.{space.id}", None, why)
    play.placed.append(space.id)

    if space.cost or payment:
        # The price may come out of what the placement earns.
        play.defer(Stage.AFTER_TILES, lambda: _pay(play, space.cost, payment, space.id))

    printed = Cause(play.player, Reason("placement_bonus", space.id))
    for bonus, amount in space.bonuses.items():
        if bonus == "cards":
            play.draw(play.player, amount, printed.why)
        elif bonus != "ocean":
            play.gain(play.player, bonus, amount, printed.why)
        elif terraforms:
            owe(play, OwedTile("ocean", OCEAN_AREA, printed, debt=space.cost))
    coast = count_around(play.state, space.id, OCEAN) * MEGACREDITS_PER_OCEAN
    play.gain(play.player, "megacredits", coast, Reason("adjacent_oceans", space.id))

    if kind == "ocean":
        raise_parameter(play, "oceans", 1, why)
    elif kind == "greenery" and terraforms:
        raise_parameter(play, "oxygen", 1, why)
    play.announce(TilePlaced(kind, space))


def _pay(
    play: MarsPlay, cost: int, payment: Payment | None = None, space: str | None = None
) -> None:
    bill(play, cost).pay(payment, space)


def _toll(play: MarsPlay, owed: OwedTile, space: Space) -> list[Breach]:
    """Whether the tile would leave its owner unable to pay for a space."""
    kind, due = owed.piece, space.cost + owed.debt
    if kind == "land_claim" or not due or bill(play, due).is_affordable():
        return []

    def place(trial: MarsPlay) -> None:
        _place(trial, kind, space, owed.cause.why)
        _pay(trial, owed.debt)

    return [each for each in play.rehearse(place).breaches if each.code == Rule.NOT_ENOUGH]


class AskSpace(Ask[SpaceChoice]):
    places_piece = True

    def __init__(self, play: MarsPlay, owed: OwedTile) -> None:
        self._state, self._piece = play.state, owed.piece
        survey = partial(Survey, play.state, play.player, owed.site, owed.cause.card)
        self._survey = survey(partial(_toll, play, owed))
        # A debt that no space can cover was reported when it was run up.
        if owed.debt and not self._survey.has_room():
            self._survey = survey()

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
