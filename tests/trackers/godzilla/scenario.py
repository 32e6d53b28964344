"""A game at any position, and moves as the JSON that a phone sends.

Every card here is made up for its test: we know almost no printed values.
"""

from string import Template
from zlib import crc32

from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import from_json, to_json
from trackers.godzilla.game import Godzilla
from trackers.godzilla.setup import GodzillaOptions
from trackers.service.language import catalogue

GODZILLA = Godzilla()
NAMES = ["Ada", "Ben", "Chiyo", "Dev"]
# Seats p1 to p4, unless a test says otherwise.
KAIJU = ["godzilla", "megalon", "mothra", "king_ghidorah"]
NO_MOMENTUM = {f"{k}_{a}": False for k in KAIJU for a in ("move", "throw", "energy")}
MATS = {
    "special_momentum": NO_MOMENTUM,
    "special_reach": {"megalon_throw": 1, "king_ghidorah_throw": 1},
    "awakening_start": 0,
}


def new_game(seats=4, **options):
    return Table(GODZILLA.start(NAMES[:seats], from_json(GodzillaOptions, options)))


def game(seats=4, kaiju=None, events=("armored_assault", "rush_hour"), turn="p1", **position):
    """`p1` to `p4` are laid over the players' opening values. Each deck makes up the 30."""
    players = {seat: position.pop(seat) for seat in ("p1", "p2", "p3", "p4") if seat in position}
    options = {"kaiju": kaiju or KAIJU[:seats], "events": list(events), "box": MATS}
    position = {"players": players, "active_player": turn} | position
    return Table(GODZILLA.start(NAMES[:seats], from_json(GodzillaOptions, options), position))


class Table:
    """Reads as its state does, and `p1` to `p4` are the players."""

    def __init__(self, state):
        self.state, self.workings = state, {}

    def __getattr__(self, name):
        return self.state.players.get(name) or getattr(self.state, name)

    def check(self, move):
        if move.get("face"):
            move = move | {
                "face": {"kaiju": self.state.players[move["player"]].kaiju} | move["face"]
            }
        verdict = GODZILLA.judge(self.state, GODZILLA.read_move(move))
        assert_worded(verdict)
        return verdict

    def do(self, *moves, anyway=()):
        """Enter complete moves, each of which must break just the rules in `anyway`."""
        for each in moves:
            verdict = self.check(each)
            assert {breach.code for breach in verdict.breaches} == set(anyway), verdict.breaches
            assert verdict.ruling(anyway) == "legal", verdict.question
            self.state = verdict.state
            self.workings = {working.code: working.facts for working in verdict.workings}
            assert {self.state.cards_of(seat) for seat in self.players} == {30}
        return self

    def after(self, *moves, anyway=()):
        """As `do`, on a copy of the table."""
        return Table(self.state).do(*moves, anyway=anyway)

    def breaches(self, move):
        return [breach.code for breach in self.check(move).breaches]

    def allows(self, move):
        return self.check(move).ruling() == "legal"

    def asks(self, move):
        question = self.check(move).question
        return question and question.prompt.code

    def answers(self, move):
        """The legal answers to the question that this move raises."""
        return [to_json(a.choice) for a in self.check(move).question.answers if not a.breaches]

    def piles(self, seat):
        own = self.players[seat]
        return own.hand, own.deck, own.discards

    def score(self):
        return GODZILLA.score(self.state)


def assert_worded(verdict):
    """Whatever a test makes the rules say has a sentence in each language, with its facts."""
    said = [("breach", each) for each in verdict.breaches]
    said += [("working", each) for each in verdict.workings]
    if question := verdict.question:
        said += [("question", question.prompt), *(("answer", a.label) for a in question.answers)]
    for words in (catalogue(language, "godzilla") for language in LANGUAGES):
        for section, phrase in said:
            assert set(Template(words[f"{section}.{phrase.code}"]).get_identifiers()) <= set(
                phrase.facts
            )
        assert {f"reason.{c.why.code}" for c in verdict.changes} - {"reason.overruled"} <= set(
            words
        )


def move(type, *choices, by="p1", **fields):
    return {"type": type, "player": by, "choices": list(choices)} | fields


def card(type, *choices, by, id=None, **values):
    """Cards with other values get other ids, so that each goes into the box."""
    id = id or f"card_{crc32(repr((by, values)).encode())}"
    return move(type, *choices, by=by, card=id, face={"name": "Test", "cost": 0} | values)


def play(*choices, by="p1", **values):
    return card("play_card", *choices, by=by, **values)


def block(*choices, by="p2", **values):
    return card("defend", *choices, by=by, **values)


def take(won=1, by="p2", **fields):
    """No defence, and so many trophies for the attacker."""
    return move("defend", trophies(won), by=by, **fields)


def special(action, *choices, **fields):
    return move("special_action", *choices, action=action, **fields)


def passes(*seats):
    return [move("pass", by=seat) for seat in seats]


def declare(*choices, by="p1", discarding=None, **effects):
    return move("declare_effect", *choices, by=by, discarding=discarding, effects=effects)


def event(name, **hits):
    return move("resolve_event", event=name, hits=hits)


def adjust(**values):
    """A key is written with double underscores for its dots."""
    edits = [{"op": "set", "key": k.replace("__", "."), "value": v} for k, v in values.items()]
    return {"type": "adjust", "edits": edits}


def waive(code):
    return {"type": "house_rule", "code": code}


def damage(player, distance=0, **fields):
    return {"kind": "damage", "player": player, "distance": distance} | fields


def walk(spaces, **fields):
    return {"kind": "distance", "of": "move", "spaces": spaces} | fields


def space(*destroyed, **fields):
    return {"kind": "met", "destroyed": list(destroyed)} | fields


def throw(what, *spaces, straight=True, **fields):
    """The choices for throwing a vehicle, or a player's kaiju, through these spaces."""
    is_kaiju = what in ("p1", "p2", "p3", "p4")
    kind, name = ("throw_kaiju", "player") if is_kaiju else ("throw_vehicle", "vehicle")
    return (
        {"kind": kind, name: what} | fields,
        {"kind": "distance", "of": "throw", "spaces": len(spaces), "straight": straight},
        *(each | {"distance": at} for at, each in enumerate(spaces, 1)),
    )


def empty(count):
    return [space()] * count


def trophies(count):
    return {"kind": "trophies", "count": count}


def value(subject, value):
    return {"kind": "value", "subject": subject, "value": value}


def opponent(player):
    return {"kind": "opponent", "player": player}


NO_ATTACK = {"kind": "no_attack"}
