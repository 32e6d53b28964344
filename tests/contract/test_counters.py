"""What holds for every game at the depth of counters. Nothing here knows any game's rules."""

from itertools import islice

from tests.client import API, Phone
from tests.contract.meddler import Meddler
from tests.contract.player import RandomPlayer
from tests.contract.summaries import assert_summarised
from tests.contract.test_corrections import views_of
from tests.contract.test_games import (
    EVERY_BOX,
    PLAIN,
    assert_worded,
    at_each,
    changed,
    entered,
    without_nulls,
)
from tests.published import assert_as_published
from trackers.core.languages import LANGUAGES
from trackers.registry import GAMES

STEPS = 60
FEWEST = PLAIN[: len(GAMES)]


def depth(tracking):
    return {"type": "set_tracking", "tracking": tracking}


def count(counter, player, steps=1):
    by = steps * counter["step"]
    return {"type": "count", "player": player, "counter": counter["id"], "by": by}


def value_at(state, key):
    for part in key.split("."):
        state = state and state.get(part)
    return state


def key_of(counter, player):
    return f"players.{player}.{counter['key']}" if counter["of"] == "player" else counter["key"]


def counters_of(phone):
    view = phone.get().json
    listed = phone.http.get(f"{API}/games/{view['game']}/cards").json["counters"]
    switches = [value_at(view["state"], it["only_if"]) if it["only_if"] else True for it in listed]
    return [
        it for it, on in zip(listed, switches, strict=True) if on is not None and on is not False
    ]


def start(http, setting):
    options = setting.options | {"tracking": "counters"}
    return Phone.start(http, setting.game.id, setting.names, options=options)


def hand_in(phone):
    (offer,) = phone.get("/options", player="p1", types="hand_in_sheet").json["offers"]
    return offer["move"]


class Tallier(Meddler):
    """Changes counters as often as it makes the game's own moves, and now and then the depth."""

    def __init__(self, phone, seed):
        super().__init__(phone, seed)
        self.counters = counters_of(phone)

    def offers(self, player):
        return [it for it in super().offers(player) if it["move"]["type"] != "hand_in_sheet"]

    def move(self):
        state, chance = self.trail[-1], self.random.random()
        seat = self.random.choice(sorted(state["players"]))
        if state["tracking"] == "full":
            self.enter("depth", depth("counters")) if chance < 0.3 else super().move()
        elif chance < 0.08:
            self.enter("depth", depth("full"))
        elif chance < 0.4 and (own := [o for o in self.offers(seat) if o["verdict"] != "illegal"]):
            self.enter("move", self.pick(own)["move"])
        else:
            counter = self.random.choice(counters_of(self.phone))
            self.enter("count", count(counter, seat, self.random.choice([-2, -1, 1, 1, 2, 3])))

    def pick(self, offers):
        return super().pick(
            [it for it in offers if it["move"]["type"] != "hand_in_sheet"] or offers
        )

    def play_on(self, steps):
        """A win that the counters see is taken back, so that the game is a long one."""
        for _ in range(steps):
            meddle = self.random.choice([self.adjust, self.undo, self.amend])
            meddle() if self.random.random() < 0.25 else self.move()
            while self.phone.get("/score").json["final"]:
                self.undo()


@at_each(*PLAIN, EVERY_BOX)
def test_a_game_of_counters_survives_every_recovery_and_ends_with_its_sheet(embedded_http, setting):
    phone = start(embedded_http, setting)
    player = Tallier(phone, f"{setting.id} counters")
    player.play_on(STEPS)
    for tracking in ("counters", "full", "counters"):
        if phone.state()["tracking"] != tracking:
            player.enter("depth", depth(tracking))
    assert player.done.keys() >= {"count", "depth", "undo", "amend"}

    state = player.trail[0]
    for entry in phone.log():
        state = changed(state, entry["changes"])
    assert state == without_nulls(phone.state())

    assert_as_published(phone.get("/options", player="p1"))
    ending = hand_in(phone)
    on_its_own = embedded_http.post(f"{API}/games/{setting.game.id}/scores", json=ending["sheet"])
    if on_its_own.json["final"]:
        assert_as_published(player.note("end", phone.move(ending)))
        score = phone.get("/score").json
        assert all(score[part] == on_its_own.json[part] for part in ("final", "scores", "winners"))
    else:
        # Such a game ends when somebody wins, which its counters must be able to show.
        assert phone.move(ending).json["breaches"][0]["code"] == "sheet_undecided"
        for counter in player.counters * 8:
            if not phone.get("/score").json["final"]:
                player.enter("count", count(counter, "p1"))
        assert phone.get("/score").json["winners"]
    assert phone.move(count(player.counters[0], "p1")).status_code == 422
    assert_summarised(phone)

    copy = Phone.importing(embedded_http, phone.get("/export").data)
    assert views_of(copy) == views_of(phone)
    for state in reversed(player.trail[:-1]):
        assert copy.undo().json["state"] == state


@at_each(*FEWEST, EVERY_BOX)
def test_a_full_game_drops_to_counters_at_any_moment_and_can_go_on_again(embedded_http, setting):
    phone = Phone.start(embedded_http, setting.game.id, setting.names, options=setting.options)
    player = RandomPlayer(phone, f"{setting.id} dropping")
    met = set()
    for move in islice(player.moves(), 80):
        before = phone.state()
        if (moment := (before["phase"], move["type"])) not in met:
            met.add(moment)
            entered(phone, depth("counters"))
            if not phone.get("/score").json["final"]:
                assert phone.check(hand_in(phone)).status_code == 200
                assert entered(phone, depth("full")).json["state"]["backfilling"]
                assert phone.get("/score").json["final"] or player.open_offers()
                phone.undo()
            assert phone.undo().json["state"] == before
        entered(phone, move)


@at_each(*FEWEST, EVERY_BOX)
def test_each_counter_has_a_name_and_a_floor_that_is_a_breach(embedded_http, setting):
    phone = start(embedded_http, setting)
    player = Meddler(phone, "floors")
    for language in LANGUAGES:
        asked = {"Accept-Language": language}
        words = embedded_http.get(f"{API}/games/{setting.game.id}/words", headers=asked).json
        assert {f"counter.{each['id']}" for each in counters_of(phone)} <= words["words"].keys()
    for counter in counters_of(phone):
        move = count(counter, "p1", -999)
        while (check := phone.check(move).json)["question"]:
            move = player.answered(check)
        assert check["verdict"] == "illegal", counter
        assert_worded(check)


@at_each(*FEWEST)
def test_two_phones_conflict_only_over_the_same_counter(embedded_http, setting):
    ada = start(embedded_http, setting)
    ben = ada.friend()
    plain = []
    for counter in counters_of(ada):
        for seat in list(ada.state()["players"])[: 2 if counter["of"] == "player" else 1]:
            check = ada.check(count(counter, seat)).json
            keys = [change["key"] for change in check["changes"]]
            if check["verdict"] == "legal" and set(keys) == {key_of(counter, seat)}:
                plain.append(check["move"])
    assert len(plain) > 1
    entered(ada, plain[0])
    entered(ada, plain[0])
    ada.undo()
    for move in plain[1:]:
        entered(ben, move, seen=0)
    assert ben.move(plain[0], seen=0).json["code"] == "stale"
