"""Helpers for testing Insecta. All printed values here are made up."""

from trackers.core.model.shapes import from_json, to_json
from trackers.insecta.game import Insecta

GAME = Insecta()
ANA, BEN, CHO = "p1", "p2", "p3"
NAMES = "Ana", "Ben", "Cho"
RESEARCHERS = {ANA: "merian", BEN: "kingsley", CHO: "pfeiffer"}
SPACES = {
    "1": {"magnifier_3": 1},
    "2": {"medal": 1},
    "3": {"travel": 1, "collect": 1},
    "4": {"red_seal": 1, "blue_seal": 1},
}
LADDER = {
    "size": 5,
    "numbers": {"1": 2, "2": 3, "3": 4, "4": 5, "5": 6},
    "bonuses": {
        "1": {"points": 1},
        "2": {"points": 2},
        "3": {"fragments": 1},
        "4": {"points": 4, "travel": 1},
        "5": {"points": 8},
    },
}
BOX = {
    "season_tiles": {name: {"players": 3, "size": 4, "spaces": SPACES} for name in ("a", "b")},
    "ladders": {"x": LADDER},
    "researchers": {
        "merian": {"start": "asia"},
        "kingsley": {"start": "africa"},
        "pfeiffer": {"start": "europe"},
    },
    "fragments": {"1": 2},
}
DRAWN = {"season_tiles": {"spring_summer": "a", "autumn_winter": "b"}, "ladders": {"1": "x"}}
INSECT = {"kind": "insect", "continent": "asia"}
LETTER = {"kind": "letter"}
GIVE_BACK = [{"kind": "give_back"}]


def value(subject, answer):
    return {"kind": "value", "subject": subject, "value": answer}


def grant(subject, **gains):
    return {"kind": "grant", "subject": subject, **gains}


def drawn(tile):
    return {"kind": "drawn", "id": tile}


def placing(pile, cell, favourite=False):
    """The fields of a complete `place` move."""
    choices = [{"kind": "cell", "cell": cell}]
    if pile != "letters":
        choices.append(value("favourite", favourite))
    return {"pile": pile, "choices": choices}


def claiming(achieved, marker=None, medal="1"):
    choices = [value("achieved", achieved), *([value("marker", marker)] if marker else [])]
    return {"medal": medal, "choices": choices}


def collection(*rows, left=0):
    """Builds a collection from row 0 down: `i` is an insect, `L` a letter and `.` a gap."""
    return {
        f"{x},{y}": INSECT if mark == "i" else LETTER
        for y, row in enumerate(rows)
        for x, mark in enumerate(row, left)
        if mark != "."
    }


class Table:
    """The active player makes each move, unless `by` names another."""

    def __init__(self, position=None, **options):
        self.state = GAME.start(NAMES, from_json(GAME.options_type, options), position)

    @classmethod
    def at_the_start(cls, position=DRAWN, box=BOX, **options):
        table = cls(position, box=box, **options)
        for seat, researcher in RESEARCHERS.items():
            table.do("choose_researcher", by=seat, researcher=researcher)
        return table

    @classmethod
    def on_space(cls, space, own=None, **options):
        """Ana has taken `space`. `own` overrides her opening values."""
        table = cls.at_the_start(DRAWN | {"players": {ANA: own or {}}}, **options)
        table.do("take_space", space=space)
        return table

    def __getitem__(self, seat):
        return self.state.players[seat]

    def judge(self, type, by=None, amount=None, **fields):
        """`amount` becomes the `by` field of a `count` move."""
        fields |= {"by": amount} if amount else {}
        move = {"type": type, "player": by or self.state.active_player, **fields}
        return GAME.judge(self.state, GAME.read_move(move))

    def do(self, type, anyway=(), **fields):
        verdict = self.judge(type, **fields)
        assert verdict.ruling(anyway) == "legal", (verdict.breaches, verdict.question)
        assert [breach.code for breach in verdict.breaches] == list(anyway)
        self.state = verdict.state
        return verdict

    def breaches(self, type, **fields):
        return [breach.code for breach in self.judge(type, **fields).breaches]

    def asks(self, type, **fields):
        question = self.judge(type, **fields).question
        return question and question.prompt.code

    def adjust(self, key, new_value):
        edit = {"op": "remove"} if new_value is None else {"op": "set", "value": new_value}
        self.do("adjust", edits=[{"key": key, **edit}])

    def turns(self, *spaces):
        """Each player in turn takes a space and ends the turn. Returns the players in order."""
        order = []
        for space in spaces:
            order.append(self.state.active_player)
            self.do("take_space", space=space)
            self.do("end_turn", choices=GIVE_BACK if self[order[-1]].held else [])
        return order

    def actions(self, seat=ANA):
        return {name: count for name, count in to_json(self[seat].actions).items() if count}

    def score(self):
        return GAME.score(self.state)


def workings(verdict, code):
    return [working.facts for working in verdict.workings if working.code == code]
