"""A value that a partial position omits never makes a move illegal, and a given one counts."""

import re
from collections.abc import Mapping

import pytest

from tests.contract.support import EVERY_EXPANSION, LARGEST, MARS, SMALLEST, for_setups
from tests.contract.thinned_positions import check_partial, sample_moves, thin
from tests.seeds import random_for
from trackers.core.model.shapes import from_json, hints_of, shape_of, variants_of
from trackers.core.model.verdict import CoreRule
from trackers.registry import GAMES

SETUPS = (
    *(setup for setup in SMALLEST if setup.game is not MARS),
    *(setup for setup in LARGEST if setup.game.id == "godzilla"),
    EVERY_EXPANSION,
)
SHARES_KEPT = 0, 0.5, 0.9


@for_setups(*SETUPS)
def test_only_the_values_given_make_a_move_illegal(setup):
    random, unchecked, compared = random_for(1), set(), set()
    for phone, player, move in sample_moves(setup, 1):
        whole = phone.state()
        state = from_json(setup.game.state_type, whole)
        bare = {name: value for name, value in move.items() if name not in ("choices", "payment")}
        for share in SHARES_KEPT:
            position, asked = thin(state, whole, share, random), random.choice([move, bare])
            reply = check_partial(setup, position, asked)
            assert "verdict" in reply, (reply["detail"], position)
            assert not reply["breaches"], (asked, position, reply["supposed"])
            unchecked |= {breach["code"] for breach in reply["unchecked"]}
        for offer in player.offers(random.choice(sorted(whole["players"]))):
            if (codes := tuple(breach["code"] for breach in offer["breaches"])) not in compared:
                compared.add(codes)
                assert_whole_position_is_judged_as_played(setup, phone, offer["move"])
    assert unchecked
    assert len(compared) > 2


def assert_whole_position_is_judged_as_played(setup, phone, move):
    reply = check_partial(setup, phone.state(), move)
    assert "verdict" in reply, reply["detail"]
    assert reply["breaches"] == phone.check(move).json["breaches"]
    assert (reply["unchecked"], reply["supposed"]) == ([], {})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_declared_keys_and_codes_exist(game):
    tables = [game.omitted_values.rests_on]
    tables += [each.rests_on for each in MARS.content.expansions] if game is MARS else []
    rules = {*CoreRule, *game.rules}
    known = rules | {f"{type}:{code}" for type in variants_of(game.move_types)[1] for code in rules}
    for keys, codes in (row for table in tables for row in table.items()):
        assert set(codes) <= known
        for key in keys.split():
            assert is_a_key(game.state_type, re.sub(r"\{.*?\}", "*", key).split(".")), key


def is_a_key(hint, parts):
    if not parts or parts == ["*"]:
        return True
    kind, args = shape_of(hint)[:2]
    members = {parts[0]: args[1]} if kind is Mapping else hints_of(kind)
    return any(
        is_a_key(member, parts[1:]) for name, member in members.items() if parts[0] in (name, "*")
    )
