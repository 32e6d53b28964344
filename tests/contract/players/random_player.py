"""A random player of any game, who uses only the API's offers and questions."""

from itertools import groupby

from tests.client import API
from tests.seeds import random_for

CARDS_PER_REQUEST = 4
MAX_QUESTIONS = 64

_catalogues = {}


def catalogue_of(http, game):
    """Fetched once, since it never changes and is slow to build."""
    if game not in _catalogues:
        _catalogues[game] = http.get(f"{API}/games/{game}/cards").json
    return _catalogues[game]


class RandomPlayer:
    """Plays every seat at a phone's table. The same seed plays the same game."""

    def __init__(self, phone, seed):
        self.phone, self.random = phone, random_for(seed)
        catalogue = catalogue_of(phone.http, phone.get().json["game"])
        self.cards = [card["id"] for card in catalogue.get("cards", ())]

    def moves(self):
        """Complete legal moves until the game ends. Enter each before asking for the next."""
        while not self.phone.get("/score").json["final"]:
            yield self.complete(self.pick(self.legal_offers())["move"])["move"]

    def offers(self, player):
        cards = self.random.sample(self.cards, min(CARDS_PER_REQUEST, len(self.cards)))
        return self.phone.offers(player, cards)

    def legal_offers(self):
        """Usually the active player's offers, but other players may have moves too."""
        state = self.phone.state()
        seats = self.random.sample(sorted(state["players"]), len(state["players"]))
        if self.random.random() < 0.8:
            seats.sort(key=lambda seat: seat != state["active_player"])
        for seat in seats:
            if found := [offer for offer in self.offers(seat) if offer["verdict"] != "illegal"]:
                return found
        raise AssertionError(f"The game is not over, but nobody can move: {state}")

    def pick(self, offers):
        """Each move type is equally likely, however many offers it has."""
        by_type = groupby(sorted(offers, key=_type), _type)
        return self.random.choice(self.random.choice([list(forms) for _, forms in by_type]))

    def complete(self, move):
        """Give legal answers to all of a move's questions, and return its final check."""
        for _ in range(MAX_QUESTIONS):
            reply = self.phone.check(move)
            assert reply.status_code == 200, (move, reply.json)
            check = reply.json
            assert check["verdict"] != "illegal", (move, check["breaches"])
            if check["verdict"] == "legal":
                return check
            choices = [*check["move"].get("choices", ()), self.answer(check["question"])]
            move = {**check["move"], "choices": choices}
        raise AssertionError(f"The questions never end: {move}")

    def answer(self, question):
        legal = [answer for answer in question["answers"] if not answer["breaches"]]
        assert legal, f"An open move has a question with no legal answer: {question}"
        answer = self.random.choice(legal)
        if span := answer["range"]:
            number = self.random.randint(span["least"], span["most"])
            return {**answer["choice"], span["field"]: number}
        return answer["choice"]


def _type(offer):
    return offer["move"]["type"]
