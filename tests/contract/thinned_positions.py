"""Partial positions, made by leaving values out of the states of random games."""

from dataclasses import is_dataclass
from itertools import islice

from tests.client import API
from tests.contract.support import MARS, enter_move, start_random_game
from tests.trackers.service.memory_host import ServiceClient

MAX_MOVES = 150
TRIES_OF_A_TYPE = 2
# After that, the share of moves that are tried.
SHARE_OF_MOVES = 0.1
# The manual takes these to be absent unless given, so only an empty one may be left out.
BENDS_A_RULE = {"box", "wild", "face", "next_card_bonus", "extra_actions", "turned_over", "claims"}
BENDS_A_RULE |= {"passed", "actions_taken", "momentum", "effects"}


def check_partial(setup, position, move):
    body = {"players": setup.names, "options": setup.options, "position": position, "move": move}
    url = f"{API}/games/{setup.game.id}/checks"
    return ServiceClient().post(url, json=body | {"partial": True}).json


def sample_moves(setup, seed):
    """Legal moves of every type from a random game, each with its table and its player."""
    phone, player = start_random_game(ServiceClient(), setup, seed)
    types = []
    for move in islice(player.moves(), MAX_MOVES):
        if types.count(move["type"]) < TRIES_OF_A_TYPE or player.random.random() < SHARE_OF_MOVES:
            types.append(move["type"])
            yield phone, player, move
        enter_move(phone, move)


def thin(record, json, share, random):
    """Keep about this share of a record's fields. A mapping of pieces is kept or left out whole."""
    position = {}
    for name, value in json.items():
        member = getattr(record, name)
        is_required = name in ("space", "attacker", "origin") and "attacker" in json
        is_required |= name == "space" and "captors" in json
        if not (random.random() < share or is_required or _bends_a_rule(name, value)):
            continue
        if name == "players":
            value = {id: thin(member[id], mat, share, random) for id, mat in value.items()}
        elif is_dataclass(member) and name not in ("box", "draw", "bout") and random.random() < 0.3:
            value = thin(member, value, share, random)
        position[name] = value
    if "attacker" in json and {"bout", "just_shown", "played"} & position.keys():
        # These name fighters by id.
        position["fighters"] = json["fighters"]
    return position


def _bends_a_rule(name, value):
    if name in ("corporation", "cards"):
        ids = [value] if isinstance(value, str) else value if isinstance(value, dict) else []
        if any(id not in MARS.deck.printed or MARS.deck.printed[id].perks for id in ids):
            return True
    if name == "box":
        return True
    if name in BENDS_A_RULE:
        return bool(value)
    return isinstance(value, dict) and any(_bends_a_rule(*item) for item in value.items())
