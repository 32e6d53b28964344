"""A value that a partial position omits never makes a move illegal."""

from dataclasses import is_dataclass
from itertools import islice
from random import Random

from tests.client import API
from tests.contract.support import (
    DEFAULT_SETUPS,
    EVERY_EXPANSION,
    enter_move,
    for_setups,
    start_random_game,
)
from tests.trackers.service.memory_host import ServiceClient
from trackers.core.model.shapes import from_json

SETUPS = (
    *(each for each in DEFAULT_SETUPS if each.id.endswith(" 0") and each.game.id != "mars"),
    EVERY_EXPANSION,
)
SEED = 1
MAX_MOVES = 150
TRIES_OF_A_TYPE = 2
# Players are expected to give printed values, and anything that modifies the rules.
ALWAYS_GIVEN = {"name", "box", "corporation", "cards", "tags", "next_card_bonus"}
ALWAYS_GIVEN |= {"extra_actions", "passed", "momentum", "actions_taken"}


def check(setup, position, move):
    body = {"players": setup.names, "options": setup.options, "position": position}
    url = f"{API}/games/{setup.game.id}/checks"
    return ServiceClient().post(url, json=body | {"move": move, "partial": True}).json


def omit_fields(state, json, random):
    """The JSON without some fields. A mapping of pieces is included or omitted whole."""
    if not is_dataclass(state):
        return json
    names = {name for name in json if name in ALWAYS_GIVEN or random.random() < 0.5}
    position = {name: json[name] for name in names}
    if "players" in json:
        mats = json["players"].items()
        position["players"] = {id: omit_fields(state.players[id], mat, random) for id, mat in mats}
    return position


def sample_moves(setup):
    """The first few legal moves of each type in a game, each with its table."""
    phone, player = start_random_game(ServiceClient(), setup, SEED)
    types = []
    for move in islice(player.moves(), MAX_MOVES):
        if types.count(move["type"]) < TRIES_OF_A_TYPE:
            types.append(move["type"])
            yield phone, move
        enter_move(phone, move)


@for_setups(*SETUPS)
def test_a_move_that_was_legal_is_not_made_illegal_by_leaving_things_out(setup):
    random, unchecked = Random(SEED), set()
    for phone, move in sample_moves(setup):
        whole = phone.state()
        bare = {name: value for name, value in move.items() if name not in ("choices", "payment")}
        part = omit_fields(from_json(setup.game.state_type, whole), whole, random)
        for position, asked in ({"box": whole["box"]}, bare), (part, move):
            reply = check(setup, position, asked)
            # The remaining fields may be invalid alone: a kaiju's cards must add up to 30.
            if position is not part or "verdict" in reply:
                assert not reply["breaches"], (asked, position, reply["supposed"])
                unchecked |= {each["code"] for each in reply["unchecked"]}
    assert len(unchecked) > 3


@for_setups(*SETUPS)
def test_nothing_is_unchecked_in_a_position_that_leaves_nothing_out(setup):
    seen = set()
    for phone, _ in sample_moves(setup):
        for offer in (each for id in phone.state()["players"] for each in phone.offers(id)):
            if (codes := tuple(each["code"] for each in offer["breaches"])) not in seen:
                seen.add(codes)
                reply = check(setup._replace(options={}), phone.state(), offer["move"])
                assert "verdict" in reply, reply["detail"]
                assert reply["breaches"] == phone.check(offer["move"]).json["breaches"]
                assert (reply["unchecked"], reply["supposed"]) == ([], {})
    assert len(seen) > 2
