"""A game's calculators are served, validated and translated like any other route."""

from contextlib import closing
from dataclasses import dataclass

import pytest

from api.app import create_app
from tests.client import API
from trackers.core.model.shapes import Count
from trackers.core.model.verdict import breach
from trackers.core.rules.calculators import Calculator, CalculatorResult
from trackers.mars.game import Mars

PATH = "/games/mars/draft-checks"


@dataclass(frozen=True, kw_only=True)
class Draft:
    cards: Count


class Price(CalculatorResult):
    cost: int


def price(draft):
    """Price a draft"""
    breaches = (breach("too_many_cards", most=4),) * (draft.cards > 4)
    return Price(breaches=breaches, cost=3 * draft.cards)


class MarsWithCalculator(Mars):
    calculators = (
        Calculator(
            name="draft-checks",
            input_type=Draft,
            output_type=Price,
            run=price,
            example={"cards": 2},
        ),
    )


@pytest.fixture
def http(open_store):
    with closing(open_store()) as store:
        yield create_app(store, games=[MarsWithCalculator()]).test_client()


def test_a_calculator_needs_no_table_and_translates_its_breaches(http):
    reply = http.post(API + PATH, json={"cards": 5})
    assert (reply.json["cost"], reply.headers["Cache-Control"]) == (15, "no-store")
    assert reply.json["breaches"][0]["message"] == "At most 4 can be bought here."
    assert http.post(API + PATH, json={"cards": -1}).json["errors"][0]["field"] == "cards"


def test_a_calculator_is_documented_with_its_own_types(http):
    operation = http.get(f"{API}/openapi.json").json["paths"][PATH]["post"]
    body = operation["requestBody"]["content"]["application/json"]
    assert (operation["summary"], body["example"]) == ("Price a draft", {"cards": 2})
    assert body["schema"] == {"$ref": "#/components/schemas/DraftInput"}
