"""Placing tiles: the checkerboard, contact, and the floating frame."""

from collections.abc import Iterator, Mapping
from itertools import product

from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask, of_kind
from trackers.core.rules.values import ask_value
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import CellChoice, Place
from trackers.insecta.model.state import Tile
from trackers.insecta.model.vocabulary import Pile, TileKind, continent_of

WIDTH, HEIGHT = 6, 4
# The largest coordinate that `Cell` accepts.
MAX_COORDINATE = 9
SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
CORNERS = (-1, -1), (1, -1), (1, 1), (-1, 1)
PLACED = Reason("place")


def place(play: InsectaPlay, move: Place) -> None:
    if move.pile not in play.me.held:
        play.report(breach(Rule.TILE_NOT_HELD))
    if choice := play.choose(cell_question(play, move.pile)):
        place_tile(play, move.pile, choice.cell)


def cell_question(play: InsectaPlay, pile: Pile) -> Ask[CellChoice]:
    grid = _Grid(play.me.collection, _kind_in(pile), play.state.side_contact)
    return Ask(
        Phrase("cell", {"tile": grid.kind, "player": play.player}),
        grid.nearby_cells(),
        of_kind(CellChoice),
        grid.faults,
        if_none_legal=[breach(Rule.NO_ROOM, tile=grid.kind)],
        always_asked=True,
        places_piece=True,
    )


def place_tile(play: InsectaPlay, pile: Pile, cell: str) -> None:
    tile = Tile(kind="letter")
    if pile != "letters":
        favourite = ask_value(play, "favourite", Phrase("favourite"), (False, True))
        tile = Tile(kind="insect", continent=continent_of(pile), favourite=favourite)
    if pile in play.me.held:
        play.shift_held(pile, -1, PLACED)
    else:
        # The state counts this tile in its pile, so take it from there.
        play.shift_pile(pile, -1, PLACED)
    play.set_own(f"collection.{cell}", tile, PLACED)
    if tile.kind in play.me.counted:
        play.shift(play.own(f"counted.{tile.kind}"), 1, PLACED)


def drop_outdated_counts(play: InsectaPlay) -> None:
    for seat, player in play.state.players.items():
        for kind, count in player.counted.items():
            if count <= len(player.tiles(kind)):
                play.set(f"players.{seat}.counted.{kind}", None, PLACED)


class _Grid:
    """A collection, for checking where a tile of this `kind` may go."""

    def __init__(self, collection: Mapping[str, Tile], kind: TileKind, side_contact: bool) -> None:
        self.kinds = {_parse_cell(cell): tile.kind for cell, tile in collection.items()}
        self.kind, self.side_contact = kind, side_contact
        self.columns = _span([x for x, _ in self.kinds])
        self.rows = _span([y for _, y in self.kinds])

    def nearby_cells(self) -> list[CellChoice]:
        around = product(_widen_by_one(self.rows), _widen_by_one(self.columns))
        nearby_points = around if self.kinds else [(0, 0)]
        return [CellChoice(cell=f"{x},{y}") for y, x in nearby_points if (x, y) not in self.kinds]

    def faults(self, choice: CellChoice) -> Iterator[Breach]:
        x, y = _parse_cell(choice.cell)
        if (x, y) in self.kinds:
            yield impossible(Rule.CELL_TAKEN)
        elif self.kinds:
            yield from self._neighbour_faults(x, y)
            if _exceeds_frame(self.columns, x, WIDTH) or _exceeds_frame(self.rows, y, HEIGHT):
                yield breach(Rule.OUTSIDE_FRAME, width=WIDTH, height=HEIGHT)

    def _neighbour_faults(self, x: int, y: int) -> Iterator[Breach]:
        side_kinds = {self.kinds.get((x + dx, y + dy)) for dx, dy in SIDES} - {None}
        if self.kind in side_kinds:
            yield breach(Rule.BESIDE_OWN_KIND, tile=self.kind)
        elif not self._matches_checkerboard(x, y):
            yield breach(Rule.OFF_CHECKERBOARD, tile=self.kind)
        if not side_kinds and not any((x + dx, y + dy) in self.kinds for dx, dy in CORNERS):
            yield breach(Rule.NO_CONTACT)
        elif not side_kinds and self.side_contact:
            yield breach(Rule.NO_SIDE_CONTACT)

    def _matches_checkerboard(self, x: int, y: int) -> bool:
        """The first tile sets the checkerboard. If it was removed, the nearest tile does."""
        first = min(self.kinds, key=lambda point: (abs(point[0]) + abs(point[1]), point))
        return ((x + y - sum(first)) % 2 == 0) == (self.kinds[first] == self.kind)


def _kind_in(pile: Pile) -> TileKind:
    return "letter" if pile == "letters" else "insect"


def _parse_cell(cell: str) -> tuple[int, int]:
    x, y = cell.split(",")
    return int(x), int(y)


def _span(coordinates: list[int]) -> range:
    return range(min(coordinates, default=0), max(coordinates, default=0) + 1)


def _widen_by_one(span: range) -> range:
    return range(max(span[0] - 1, -MAX_COORDINATE), min(span[-1] + 1, MAX_COORDINATE) + 1)


def _exceeds_frame(span: range, coordinate: int, limit: int) -> bool:
    """If the tiles already exceed the frame, only a tile that extends them is a breach."""
    return coordinate not in span and len(_span([span[0], span[-1], coordinate])) > limit
