"""A random player for a table of counters, and the moves that it makes."""

from tests.contract.players.correcting_player import CorrectingPlayer
from tests.contract.players.random_player import catalogue_of


def set_tracking(tracking):
    return {"type": "set_tracking", "tracking": tracking}


def count(counter, player, steps=1):
    by = steps * counter["step"]
    return {"type": "count", "player": player, "counter": counter["id"], "by": by}


def value_at(state, key):
    for part in key.split("."):
        state = state and state.get(part)
    return state


def counters_of(phone):
    view = phone.get().json
    listed = catalogue_of(phone.http, view["game"])["counters"]
    switches = [
        value_at(view["state"], counter["only_if"]) if counter["only_if"] else True
        for counter in listed
    ]
    return [
        counter
        for counter, on in zip(listed, switches, strict=True)
        if on is not None and on is not False
    ]


class CounterPlayer(CorrectingPlayer):
    """Changes counters, makes the game's own moves, and sometimes switches the depth."""

    def __init__(self, phone, seed):
        super().__init__(phone, seed)
        self.counters = counters_of(phone)

    def offers(self, player):
        return [
            offer for offer in super().offers(player) if offer["move"]["type"] != "hand_in_sheet"
        ]

    def move(self):
        state, chance = self.states[-1], self.random.random()
        seat = self.random.choice(sorted(state["players"]))
        if state["tracking"] == "full":
            self.enter("depth", set_tracking("counters")) if chance < 0.3 else super().move()
        elif chance < 0.08:
            self.enter("depth", set_tracking("full"))
        elif chance < 0.4 and (own := [o for o in self.offers(seat) if o["verdict"] != "illegal"]):
            self.enter("move", self.pick(own)["move"])
        else:
            counter = self.random.choice(counters_of(self.phone))
            self.enter("count", count(counter, seat, self.random.choice([-2, -1, 1, 1, 2, 3])))

    def pick(self, offers):
        return super().pick(
            [offer for offer in offers if offer["move"]["type"] != "hand_in_sheet"] or offers
        )

    def play_without_ending(self, steps):
        """Undoes any win, so that the game stays long."""
        for _ in range(steps):
            correction = self.random.choice([self.adjust, self.undo, self.amend])
            correction() if self.random.random() < 0.25 else self.move()
            while self.phone.get("/score").json["final"]:
                self.undo()
