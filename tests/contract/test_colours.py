"""The colour of a player's pieces, in every game."""

import pytest

from tests.client import API, TableClient
from trackers.registry import GAMES


def colours(phone):
    return [player.get("colour") for player in phone.state()["players"].values()]


def recolour(phone, **chosen):
    edits = [{"op": "set", "key": f"players.{p}.colour", "value": to} for p, to in chosen.items()]
    return phone.move({"type": "adjust", "edits": edits})


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_colour_is_optional_and_can_be_changed_or_swapped_but_never_shared(http, game):
    phone = TableClient.start(http, game.id, options={"colours": [None, "black"]})
    assert colours(phone) == [None, "black"]

    assert "Ada: Colour → White" in recolour(phone, p1="white").json["entry"]["summary"]
    assert "same colour" in recolour(phone, p1="black").text
    assert colours(phone) == ["white", "black"]

    recolour(phone, p1="black", p2="white")
    assert colours(TableClient.importing(http, phone.get("/export").data)) == ["black", "white"]
    phone.undo()
    assert colours(phone) == ["white", "black"]


@pytest.mark.parametrize(
    ("chosen", "field"),
    [
        (["red", "red"], "options.colours.1"),
        (["red", "mauve"], "options.colours.1"),
        (["red", "blue", "green"], "options.colours"),
    ],
)
def test_invalid_duplicate_or_extra_colours_are_rejected(http, chosen, field):
    body = {"game": "mars", "players": ["Ada", "Ben"], "options": {"colours": chosen}}
    reply = http.post(f"{API}/tables", json=body)
    assert [error["field"] for error in reply.json["errors"]] == [field]
