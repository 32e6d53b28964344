"""Helpers for testing Tokyo Clash: a game in any position, and moves as JSON.

Every card is made up for its test, because we know almost no printed values.
"""

from string import Template
from zlib import crc32

from trackers.core.languages import LANGUAGES
from trackers.core.model.shapes import from_json, to_json
from trackers.godzilla.game import Godzilla
from trackers.godzilla.setup import GodzillaOptions
from trackers.service.language import words_for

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
    """`p1` to `p4` override the players' opening values. Decks adjust to a total of 30 cards."""
    players = {seat: position.pop(seat) for seat in ("p1", "p2", "p3", "p4") if seat in position}
    options = {"kaiju": kaiju or KAIJU[:seats], "events": list(events), "box": MATS}
    position = {"players": players, "active_player": turn} | position
    return Table(GODZILLA.start(NAMES[:seats], from_json(GodzillaOptions, options), position))


class Table:
    """Exposes the state's fields as attributes, and the players as `p1` to `p4`."""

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
        assert_has_texts(verdict)
        return verdict

    def do(self, *moves, anyway=()):
        """Applies complete moves. Each must break exactly the rules in `anyway`."""
        for body in moves:
            verdict = self.check(body)
            assert {breach.code for breach in verdict.breaches} == set(anyway), verdict.breaches
            assert verdict.ruling(anyway) == "legal", verdict.question
            self.state = verdict.state
            self.workings = {working.code: working.facts for working in verdict.workings}
            assert {self.state.card_total(seat) for seat in self.players} == {30}
        return self

    def after(self, *moves, anyway=()):
        """Like `do`, on a copy of the table."""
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
        return [
            to_json(answer.choice)
            for answer in self.check(move).question.answers
            if not answer.breaches
        ]

    def piles(self, seat):
        player = self.players[seat]
        return player.hand, player.deck, player.discards

    def score(self):
        return GODZILLA.score(self.state)


def assert_has_texts(verdict):
    """Every code in the verdict has a text in each language, and the facts that it needs."""
    phrases = [("breach", phrase) for phrase in verdict.breaches]
    phrases += [("working", phrase) for phrase in verdict.workings]
    if question := verdict.question:
        phrases += [
            ("question", question.prompt),
            *(("answer", answer.label) for answer in question.answers),
        ]
    for words in (words_for(language, "godzilla") for language in LANGUAGES):
        for section, phrase in phrases:
            assert set(Template(words[f"{section}.{phrase.code}"]).get_identifiers()) <= set(
                phrase.facts
            )
        reasons = {change.why.code for change in verdict.changes} - {"overruled"}
        assert {f"reason.{code}" for code in reasons} <= set(words)


def move(type, *choices, by="p1", **fields):
    return {"type": type, "player": by, "choices": list(choices)} | fields


def card(type, *choices, by, id=None, **values):
    """Derives the id from the values, so that the box stores each distinct card."""
    id = id or f"card_{crc32(repr((by, values)).encode())}"
    return move(type, *choices, by=by, card=id, face={"name": "Test", "cost": 0} | values)


def play(*choices, by="p1", **values):
    return card("play_card", *choices, by=by, **values)


def block(*choices, by="p2", **values):
    return card("defend", *choices, by=by, **values)


def take(won=1, by="p2", **fields):
    """Takes damage without a defence. The attacker wins `won` trophies."""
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
    """Write a key's dots as double underscores."""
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


def throw(thrown, *spaces, straight=True, **fields):
    """The choices for throwing a vehicle, or a player's kaiju, through these spaces."""
    is_kaiju = thrown in ("p1", "p2", "p3", "p4")
    kind, name = ("throw_kaiju", "player") if is_kaiju else ("throw_vehicle", "vehicle")
    return (
        {"kind": kind, name: thrown} | fields,
        {"kind": "distance", "of": "throw", "spaces": len(spaces), "straight": straight},
        *(contents | {"distance": distance} for distance, contents in enumerate(spaces, 1)),
    )


def play_throw(thrown, *spaces, **fields):
    return play(*throw(thrown, *spaces, **fields), attack=2)


def empty(count):
    return [space()] * count


def trophies(count):
    return {"kind": "trophies", "count": count}


def value(subject, value):
    return {"kind": "value", "subject": subject, "value": value}


def opponent(player):
    return {"kind": "opponent", "player": player}


NO_ATTACK = {"kind": "no_attack"}
