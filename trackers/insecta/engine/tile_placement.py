"""Placing tiles: the checkerboard, contact, and the floating frame."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from trackers.core.model.moves import Choice
from trackers.core.model.state import Reason
from trackers.core.model.verdict import Breach, Phrase, breach, impossible
from trackers.core.rules.ask import Ask
from trackers.core.rules.values import ask_value
from trackers.insecta.engine.play import InsectaPlay
from trackers.insecta.model.breaches import Rule
from trackers.insecta.model.moves import CellChoice, Place
from trackers.insecta.model.state import Tile
from trackers.insecta.model.vocabulary import Pile, TileKind, continent_of

WIDTH, HEIGHT = 6, 4
# As far from the first tile as a cell can be named.
REACH = 9
SIDES = (0, -1), (1, 0), (0, 1), (-1, 0)
CORNERS = (-1, -1), (1, -1), (1, 1), (-1, 1)
PLACED = Reason("place")


def place(play: InsectaPlay, move: Place) -> None:
    if move.pile not in play.me.held:
        play.report(breach(Rule.TILE_NOT_HELD))
    if choice := play.choose(cell_for(play, move.pile)):
        lay(play, move.pile, choice.cell)


def cell_for(play: InsectaPlay, pile: Pile) -> "AskCell":
    return AskCell(play.player, play.me.collection, _kind_in(pile), play.state.side_contact)


def lay(play: InsectaPlay, pile: Pile, cell: str) -> None:
    tile = Tile(kind="letter")
    if pile != "letters":
        favourite = ask_value(play, "favourite", Phrase("favourite"), (False, True))
        tile = Tile(kind="insect", continent=continent_of(pile), favourite=favourite)
    if pile in play.me.held:
        play.hold(pile, -1, PLACED)
    else:
        # Placed all the same, so it is not in the pile where the books have it.
        play.shift_pile(pile, -1, PLACED)
    play.set_own(f"collection.{cell}", tile, PLACED)
    if tile.kind in play.me.counted:
        play.shift(play.own(f"counted.{tile.kind}"), 1, PLACED)


def drop_counts_caught_up(play: InsectaPlay) -> None:
    for seat, player in play.state.players.items():
        for kind, count in player.counted.items():
            if count <= len(player.tiles(kind)):
                play.set(f"players.{seat}.counted.{kind}", None, PLACED)


class AskCell(Ask[CellChoice]):
    places_piece = True

    def __init__(
        self, player: str, collection: Mapping[str, Tile], kind: TileKind, side_contact: bool
    ) -> None:
        self.kinds = {_point(cell): tile.kind for cell, tile in collection.items()}
        self.player, self.kind, self.side_contact = player, kind, side_contact
        self.columns = _span([x for x, _ in self.kinds])
        self.rows = _span([y for _, y in self.kinds])

    def prompt(self) -> Phrase:
        return Phrase("cell", {"tile": self.kind, "player": self.player})

    def fits(self, choice: Choice) -> bool:
        return isinstance(choice, CellChoice)

    def candidates(self) -> list[CellChoice]:
        near = product(_widened(self.rows), _widened(self.columns)) if self.kinds else [(0, 0)]
        return [CellChoice(cell=f"{x},{y}") for y, x in near if (x, y) not in self.kinds]

    def faults(self, choice: CellChoice) -> Iterator[Breach]:
        x, y = _point(choice.cell)
        if (x, y) in self.kinds:
            yield impossible(Rule.CELL_TAKEN)
        elif self.kinds:
            yield from self._neighbour_faults(x, y)
            if _overruns(self.columns, x, WIDTH) or _overruns(self.rows, y, HEIGHT):
                yield breach(Rule.OUTSIDE_FRAME, width=WIDTH, height=HEIGHT)

    def faults_if_none_legal(self) -> list[Breach]:
        return [breach(Rule.NO_ROOM, tile=self.kind)]

    def automatic_answer(self, legal: Sequence[CellChoice]) -> None:
        """Where a tile lies is for the table to say, even if only one cell is legal."""

    def _neighbour_faults(self, x: int, y: int) -> Iterator[Breach]:
        beside = {self.kinds.get((x + dx, y + dy)) for dx, dy in SIDES} - {None}
        if self.kind in beside:
            yield breach(Rule.BESIDE_OWN_KIND, tile=self.kind)
        elif not self._is_own_colour(x, y):
            yield breach(Rule.OFF_CHECKERBOARD, tile=self.kind)
        if not beside and not any((x + dx, y + dy) in self.kinds for dx, dy in CORNERS):
            yield breach(Rule.NO_CONTACT)
        elif not beside and self.side_contact:
            yield breach(Rule.NO_SIDE_CONTACT)

    def _is_own_colour(self, x: int, y: int) -> bool:
        """The first tile sets the colours; if it was taken off, the one nearest its cell."""
        first = min(self.kinds, key=lambda at: (abs(at[0]) + abs(at[1]), at))
        return ((x + y - sum(first)) % 2 == 0) == (self.kinds[first] == self.kind)


def _kind_in(pile: Pile) -> TileKind:
    return "letter" if pile == "letters" else "insect"


def _point(cell: str) -> tuple[int, int]:
    x, y = cell.split(",")
    return int(x), int(y)


def _span(places: list[int]) -> range:
    return range(min(places, default=0), max(places, default=0) + 1)


def _widened(span: range) -> range:
    return range(max(span[0] - 1, -REACH), min(span[-1] + 1, REACH) + 1)


def _overruns(span: range, at: int, most: int) -> bool:
    """A frame that was once overrun is held only against a tile that stretches it further."""
    return at not in span and len(_span([span[0], span[-1], at])) > most
