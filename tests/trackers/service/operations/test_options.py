"""The moves that `/options` offers."""

import pytest

from tests.api.problems import field_errors
from tests.api.samples import start_with_corporations
from tests.client import TableClient


@pytest.fixture
def client(http):
    return start_with_corporations(http)


def breach_codes(verdict):
    return [breach["code"] for breach in verdict["breaches"]]


def test_options_judge_the_players_own_moves_and_only_the_cards_named(client):
    offers = client.offers("p1", ["power_plant", "trees"])
    cards = {offer["move"]["card"]: offer["verdict"] for offer in offers if "card" in offer["move"]}
    assert cards == {"power_plant": "legal", "trees": "illegal"}
    projects = {offer["move"].get("project"): offer["verdict"] for offer in offers}
    assert (projects["asteroid"], projects["city"]) == ("legal", "incomplete")
    assert all("out_of_turn" in breach_codes(offer) for offer in client.offers("p2"))


def test_options_can_be_filtered_by_move_type(client):
    offers = client.get("/options", player="p1", cards="trees", types="play_card,pass").json[
        "offers"
    ]
    assert offers == [
        offer
        for offer in client.offers("p1", ["trees"])
        if offer["move"]["type"] in ("play_card", "pass")
    ]
    assert [offer["move"]["type"] for offer in offers] == ["play_card", "pass"]


def test_cards_in_order_spend_each_metal_and_discount_once(http):
    ada = {"corporation": "ecoline", "hand": 4, "stock": {"megacredits": 10, "steel": 3}}
    position = {"phase": "action", "players": {"p1": ada}}
    client = TableClient.start(http, "mars", ["Ada", "Ben"], position=position)

    def judge(*cards, **query):
        reply = client.get("/options", player="p1", cards=",".join(cards), **query)
        return reply.json["offers"]

    def payments(offers):
        return [offer["move"]["payment"] for offer in offers]

    # Both are buildings and cost 4.
    assert payments(judge("mine", "power_plant", types="play_card")) == [{"steel": 2}] * 2
    assert payments(judge("mine", "power_plant", in_order="true")) == [
        {"steel": 2},
        {"steel": 1, "megacredits": 2},
    ]
    # Indentured Workers takes 8 off the next card. Comet costs 21, and asks for an ocean's space.
    offers = judge("indentured_workers", "comet", "sponsors", in_order="true")
    assert payments(offers) == [{}, {"megacredits": 13}, {"megacredits": 6}]
    assert "not_enough" in breach_codes(offers[1])
    assert client.revision() == 0


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ({"player": "p1", "types": "dance"}, {"types": "not_one_of"}),
        ({}, {"player": "required"}),
        ({"player": "p3"}, {"player": "not_one_of"}),
        ({"player": "p1", "cards": "no_such"}, {"cards": "unknown_card"}),
        ({"player": "p1", "cards": ",".join(["trees"] * 21)}, {"cards": "list_length"}),
    ],
)
def test_a_bad_options_query_is_rejected_with_its_field(client, query, expected):
    assert field_errors(client.get("/options", **query)) == expected
