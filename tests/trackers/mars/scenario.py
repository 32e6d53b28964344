"""A game at any position, and moves as the JSON that a phone sends.

Spaces that the tests use:

         A1  A2~ A3  A4~ A5~          ~ ocean area, ^ volcanic, * Noctis City
       B1  B2^ B3  B4  B5  B6~        steel: A1 A2 (2 each), B2 (1); titanium: H6 (1)
     C1^ C2  C3  C4  C5  C6  C7       cards: A4 C1 (1 each), B6 (2)
   D1^ D2  D3  D4  D5  D6  D7  D8~    plants: all of rows D to F (2 each in row E)
 E1^ E2  E3* E4~ E5~ E6~ E7  E8  E9   nothing: A3 A5, B1 B3-B5, C2-C6, G1-G5
"""

from collections import Counter

from trackers.core.model.shapes import from_json, to_json
from trackers.mars.expansions.base.tharsis import THARSIS
from trackers.mars.game import Mars

MARS = Mars()
CARDS = MARS.deck.printed
TERRAFORMED = {"temperature": 8, "oxygen": 14, "oceans": 9}
STOCKS = ("megacredits", "steel", "titanium", "plants", "energy", "heat")


def mat(*cards, corporation="beginner_corporation", holding=None, tags=None, **values):
    """A player with 100 M€, 5 cards in hand and `cards` played. `holding` is resources by card."""
    cards = dict.fromkeys(cards, 0) | (holding or {})
    printed = Counter(tag for card in {corporation, *cards} for tag in CARDS[card].face_up_tags)
    stock = {"megacredits": 100} | {name: values.pop(name) for name in STOCKS if name in values}
    return {
        "corporation": corporation,
        "hand": 5,
        "stock": stock,
        "tags": dict(printed + Counter(tags)),
        "cards": {card: {"resources": count} for card, count in cards.items()},
    } | values


def tiles(kind, owner, *spaces):
    return {space: {"kind": kind, "owner": owner} for space in spaces}


def all_land_except(*free):
    """Fill all land on Mars, except `free`, with p2's greeneries."""
    land = [space.id for space in THARSIS.values() if space.area == "land" and space.on_mars]
    return tiles("greenery", "p2", *(space for space in land if space not in free))


def game(*mats, seats=2, **values):
    """The action phase, on p1's turn. Seats without a given mat get the default one."""
    mats = [*mats, *[mat()] * (seats - len(mats))]
    players = {
        f"p{index}": {"name": f"Player {index}"} | player for index, player in enumerate(mats, 1)
    }
    position = {"players": players, "phase": "action", "active_player": "p1"} | values
    return Table(from_json(MARS.state_type, position))


def solo(*mats, **values):
    return game(*mats, seats=1, **values)


def research(*mats, **values):
    return game(*mats, phase="research", active_player=None, generation=2, **values)


def new_game(seats=2, **options):
    names = [f"Player {index + 1}" for index in range(seats)]
    return Table(MARS.start(names, from_json(MARS.options_type, options)))


def game_with(*mats, seats=2, options=None, game=MARS, **values):
    """Like `game`, but based on the starting state of a table with these options."""
    mats = [*mats, *[mat()] * (seats - len(mats))]
    players = {f"p{index}": player for index, player in enumerate(mats, 1)}
    position = {"players": players, "phase": "action", "active_player": "p1"} | values
    names = [f"Player {index + 1}" for index in range(len(mats))]
    return Table(game.start(names, from_json(game.options_type, options or {}), position), game)


class Table:
    """A wrapper that exposes the state's attributes, and the players as `p1` to `p5`."""

    def __init__(self, state, game=MARS):
        self.state, self.game = state, game

    @property
    def rulebook(self):
        return self.game.content.rulebook(self.state)

    @property
    def terraformed(self):
        return self.rulebook.is_terraformed(self.state)

    def __getattr__(self, name):
        return self.state.players.get(name) or getattr(self.state, name)

    def check(self, move):
        return self.game.judge(self.state, self.game.read_move(move))

    def do(self, *moves, anyway=()):
        """Enter complete moves. Each must break exactly the rules in `anyway`."""
        for candidate in moves:
            verdict = self.check(candidate)
            assert {breach.code for breach in verdict.breaches} == set(anyway), verdict.breaches
            assert verdict.ruling(anyway) == "legal", verdict.question
            self.state = verdict.state
        return self

    def after(self, *moves, anyway=()):
        """Like `do`, but on a copy of the table."""
        return Table(self.state, self.game).do(*moves, anyway=anyway)

    def everyone_passes(self):
        while self.phase == "action":
            self.do(move("pass", by=self.active_player))
        return self

    def next_generation(self):
        self.everyone_passes()
        return self.do(*(buy(0, by=seat) for seat in self.players))

    def breaches(self, move):
        return [breach.code for breach in self.check(move).breaches]

    def allows(self, move):
        return not self.breaches(move)

    def filled_in(self, move):
        return to_json(self.check(move).move)

    def answers(self, move):
        """The legal answers to the question that this move raises."""
        return [to_json(a.choice) for a in self.check(move).question.answers if not a.breaches]

    def spaces(self, move):
        return {answer["space"] for answer in self.answers(move)}

    def score(self):
        return self.game.score(self.state)

    def points(self, part):
        return [parts[part] for parts in self.score().scores.values()]


def move(type, *choices, by="p1", **fields):
    return {"type": type, "player": by, "choices": list(choices)} | fields


def corporation(id, cards=0, **fields):
    return move("choose_corporation", corporation=id, cards_bought=cards, **fields)


def buy(count, **fields):
    return move("buy_cards", count=count, **fields)


def play(card, *choices, **fields):
    return move("play_card", *choices, card=card, **fields)


def unknown(*choices, by="p1", **face):
    face = {"name": "Promo", "kind": "automated", "cost": 10} | face
    return move("play_unknown_card", *choices, by=by, face=face)


def adjust(*edits, **fields):
    """Each edit is an op, a key and, unless it removes, a value."""
    edits = [dict(zip(("op", "key", "value"), edit, strict=False)) for edit in edits]
    return {"type": "adjust", "edits": edits} | fields


def waive(code, waived=True):
    return {"type": "house_rule", "code": code, "waived": waived}


def use(card, *choices, **fields):
    return move("card_action", *choices, card=card, **fields)


def project(id, *choices, **fields):
    return move("standard_project", *choices, project=id, **fields)


def sell(count=1, **fields):
    return move("sell_patents", count=count, **fields)


def claim(milestone, **fields):
    return move("claim_milestone", milestone=milestone, **fields)


def fund(award, **fields):
    return move("fund_award", award=award, **fields)


def put(tile, space):
    return {"kind": "space", "tile": tile, "space": space}


def build(tile, space, **fields):
    """The standard project for a tile."""
    return project("aquifer" if tile == "ocean" else tile, put(tile, space), **fields)


def lower(player, amount, resource):
    return {"kind": "reduce_production", "player": player, "amount": amount, "resource": resource}


def remove(player, amount, resource, card=None):
    choice = {"kind": "remove", "player": player, "amount": amount, "resource": resource}
    return choice | ({"card": card} if card else {})


def steal(player, amount, resource):
    return remove(player, amount, resource) | {"kind": "steal"}


def add(amount, resource, card):
    return {"kind": "add_to_card", "amount": amount, "resource": resource, "card": card}


def skip(effect, **fields):
    return {"kind": "skip", "effect": effect} | fields


def option(card, name):
    return {"kind": "option", "card": card, "option": name}


def amount(count):
    return {"kind": "amount", "amount": count}


def copy(card):
    return {"kind": "copy_production", "card": card}


def prelude(card, *choices, **fields):
    return move("play_prelude", *choices, card=card, **fields)


def preludes(*mats, **values):
    """The prelude phase, at p1's turn."""
    return game(*mats, phase="prelude", prelude=True, **values)


def through(card, kind="play_card", **fields):
    return {"kind": kind, "card": card} | fields


DISCARD = {"kind": "discard_prelude"}
