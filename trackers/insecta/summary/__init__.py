"""Summaries of Insecta moves."""

from collections.abc import Mapping, Sequence
from typing import Any

from trackers.core.rules.values import ValueChoice
from trackers.core.text.summary import NOTHING, Summariser, comma_list
from trackers.insecta.model import moves
from trackers.insecta.model.box import Grant
from trackers.insecta.model.state import InsectaState, Tile
from trackers.insecta.model.vocabulary import ACTIONS


class InsectaSummariser(Summariser[InsectaState]):
    def format_move(self, move: moves.InsectaMove) -> str:
        cells = [choice.cell for choice in move.choices if isinstance(choice, moves.CellChoice)]
        answers = {
            each.subject: each.value for each in move.choices if isinstance(each, ValueChoice)
        }
        match move:
            case moves.TakeLetter(seal="blue"):
                return self.term("action", "blue_seal")
            case moves.TakeLetter():
                return self.fill(f"summary.letter_from_{move.source}")
            case moves.Collect(magnifier=int(tiles)):
                return self.term("action", f"magnifier_{tiles}")
            case moves.Place():
                return self.with_cells(super().format_move(move), cells)
            case moves.EndTurn() if cells:
                return self.with_cells(self.fill("summary.end_placing"), cells)
            case moves.ScoreLetter():
                code = "summary.letter_paid" if "points" in answers else "move.score_letter"
                return self.with_cells(self.fill(code, points=answers.get("points")), [move.cell])
            case moves.ClaimMedal() if "achieved" in answers:
                medal = self.term("medal", move.medal)
                return self.fill("summary.claimed", medal=medal, number=answers["achieved"])
        return super().format_move(move)

    def format_edit(self, path: Sequence[str], value: Any) -> str | None:
        match path:
            case ["collection", cell] if value:
                return self.with_cells(self.fill("move.place", pile=self.tile_name(value)), [cell])
            case ["collection", cell]:
                return self.with_cells(self.fill("summary.tile_removed"), [cell])
        return super().format_edit(path, value)

    def format_value(self, section: str, value: Any) -> str:
        if isinstance(value, Grant):
            return self._format_grant(value)
        return super().format_value(section, value)

    def term(self, section: str, id: str) -> str:
        """Ladders and season tiles have no names, so show their place or their values."""
        state = self.state
        match section:
            case "pile" if id != "letters":
                return self.fill("summary.insect_from", continent=self.term("camp", id))
            case "arrow":
                return " → ".join(self.term("continent", end) for end in id.split("_"))
            case "ladder":
                return self._places_of("medal", state.ladders, id)
            case "season_tile":
                return self._places_of("season", state.season_tiles, id)
            case "printed_ladder":
                ladder = state.box.ladders.get(id)
                return self.format_value("number", ladder.numbers if ladder else None)
            case "printed_tile":
                tile = state.box.season_tiles.get(id)
                spaces = sorted(tile.spaces.items()) if tile else ()
                texts = (f"{space}: {self._format_grant(grant)}" for space, grant in spaces)
                return " · ".join(texts) or NOTHING
        return super().term(section, id)

    def _places_of(self, section: str, drawn: Mapping[Any, str], id: str) -> str:
        return self.format_value(section, tuple(place for place in drawn if drawn[place] == id))

    def tile_name(self, tile: Tile) -> str:
        if tile.continent:
            code = "summary.favourite_from" if tile.favourite else "summary.insect_from"
            return self.translate(code, {"continent": tile.continent})
        if tile.points is None:
            return self.term("pile", "letters")
        return self.fill("summary.letter_paid", points=tile.points)

    def _format_grant(self, grant: Grant) -> str:
        counts = {self.fill("summary.fragment"): grant.fragments}
        counts |= {self.term("action", action): grant[action] for action in ACTIONS}
        parts = [
            self.fill("summary.vp", points=grant.points) if grant.points else None,
            *(_with_count(name, count) for name, count in counts.items() if count),
            *(self.translate("summary.search_in", {"continent": each}) for each in grant.searches),
            grant.note,
        ]
        return comma_list(parts) or self.fill("summary.nothing")

    def with_cells(self, what: str, cells: list[str]) -> str:
        where = "; ".join(map(self._format_cell, cells))
        return self.fill("summary.at_cell", what=what, where=where) if cells else what

    def _format_cell(self, cell: str) -> str:
        """Cells are counted from the first tile, which never moves."""
        x, y = map(int, cell.split(","))
        steps = {"to_the_right": x, "to_the_left": -x, "downward": y, "upward": -y}
        where = comma_list(
            self.fill(f"summary.{way}", count=count) for way, count in steps.items() if count > 0
        )
        return self.fill("summary.from_first_tile" if where else "summary.first_cell", ways=where)


def _with_count(name: str, count: int) -> str:
    return f"{name} \N{MULTIPLICATION SIGN}{count}" if count > 1 else name
