"""What a partial position leaves out is never held against a move, whatever rule looks at it."""

from dataclasses import is_dataclass
from itertools import islice
from random import Random

from tests.client import API
from tests.contract.test_games import EVERY_BOX, PLAIN, at_each, entered, seat
from tests.trackers.service.hosts import Direct
from trackers.core.model.shapes import from_json

SETTINGS = *(each for each in PLAIN if each.id.endswith(" 0") and each.game.id != "mars"), EVERY_BOX
SEED = 1
MOST_MOVES = 150
TRIES_OF_A_TYPE = 2
# Whoever has something that bends the rules, or is printed, is trusted to say so.
ALWAYS_SAID = {"name", "box", "corporation", "cards", "tags", "next_card_bonus"}
ALWAYS_SAID |= {"extra_actions", "passed", "momentum", "actions_taken"}


def check(setting, position, move):
    body = {"players": setting.names, "options": setting.options, "position": position}
    url = f"{API}/games/{setting.game.id}/checks"
    return Direct().post(url, json=body | {"move": move, "partial": True}).json


def thinned(state, json, random):
    """With some fields left out. A mapping of pieces goes whole, and a piece keeps its kind."""
    if not is_dataclass(state):
        return json
    kept = {name for name in json if name in ALWAYS_SAID or random.random() < 0.5}
    position = {name: json[name] for name in kept}
    if "players" in json:
        mats = json["players"].items()
        position["players"] = {id: thinned(state.players[id], mat, random) for id, mat in mats}
    return position


def sampled(setting):
    """The first few legal moves of each type in a game, each with the table that it is made at."""
    phone, player = seat(Direct(), setting, SEED)
    types = []
    for move in islice(player.moves(), MOST_MOVES):
        if types.count(move["type"]) < TRIES_OF_A_TYPE:
            types.append(move["type"])
            yield phone, move
        entered(phone, move)


@at_each(*SETTINGS)
def test_a_move_that_was_legal_is_not_made_illegal_by_leaving_things_out(setting):
    random, unchecked = Random(SEED), set()
    for phone, move in sampled(setting):
        whole = phone.state()
        bare = {name: value for name, value in move.items() if name not in ("choices", "payment")}
        part = thinned(from_json(setting.game.state_type, whole), whole, random)
        for position, asked in ({"box": whole["box"]}, bare), (part, move):
            reply = check(setting, position, asked)
            # What is kept may not add up without the rest, as a kaiju's 30 cards must.
            if position is not part or "verdict" in reply:
                assert not reply["breaches"], (asked, position, reply["supposed"])
                unchecked |= {each["code"] for each in reply["unchecked"]}
    assert len(unchecked) > 3


@at_each(*SETTINGS)
def test_nothing_is_unchecked_in_a_position_that_leaves_nothing_out(setting):
    seen = set()
    for phone, _ in sampled(setting):
        for offer in (each for id in phone.state()["players"] for each in phone.offers(id)):
            if (codes := tuple(each["code"] for each in offer["breaches"])) not in seen:
                seen.add(codes)
                reply = check(setting._replace(options={}), phone.state(), offer["move"])
                assert "verdict" in reply, reply["detail"]
                assert reply["breaches"] == phone.check(offer["move"]).json["breaches"]
                assert (reply["unchecked"], reply["supposed"]) == ([], {})
    assert len(seen) > 2
