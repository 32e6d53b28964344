"""The hall benchmark makes the requests that the app really makes."""

from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

from tests.bench.app_requests import requests_after_entry, requests_of_sheet
from tests.bench.games import NAMES, turns_of
from tests.browser.mars.helpers import add_to_hand, join_mars
from tests.processes import wait_until
from trackers.core.model.shapes import to_json


class RequestLog:
    """Records the `types` of each options request, and the path of any other GET for a table."""

    def __init__(self, phone):
        self.page, self.requests = phone.page, []
        self.page.on("request", self.record)

    def record(self, request):
        url = urlsplit(request.url)
        if url.path.endswith("/options"):
            self.requests.append(parse_qs(url.query).get("types", []))
        elif "/tables/" in url.path and request.method == "GET":
            self.requests.append([url.path])

    def expect(self, expected):
        def has_enough():
            self.page.wait_for_timeout(60)
            return len(self.requests) >= len(expected)

        wait_until(has_enough, expected)
        assert sorted(self.requests) == sorted(expected)
        self.requests.clear()


def test_a_phone_asks_for_options_only_when_the_benchmark_says(new_phone):
    turns = turns_of(0)
    research = next(index for index, turn in enumerate(turns) if turn.before.phase == "research")
    turns = turns[research - 12 : research + 14]
    phone = new_phone()
    table = phone.join_new_table("mars", NAMES, seat="Ben", position=to_json(turns[0].before))
    phone.page.wait_for_timeout(1000)
    requests = RequestLog(phone)
    for index, (turn, next_turn) in enumerate(pairwise(turns), 1):
        body = {"id": f"move-{index}", "move": turn.move}
        phone.call_api(f"/tables/{table['id']}/moves", body, table["token"])
        phone.expect_revision(index)
        requests.expect(requests_after_entry(turn.before, next_turn.before, "p2"))
    phone.tap("Standard projects")
    requests.expect(requests_of_sheet("standard_project"))
    phone.tap("Close", "Milestones & awards")
    requests.expect([*requests_of_sheet("fund_award"), [f"/api/v1/tables/{table['id']}/standings"]])


def test_a_waiting_phone_prices_its_hand_again_only_when_a_parameter_changes(new_phone):
    phone = new_phone()
    table = join_mars(phone, seat="Ben")
    add_to_hand(phone, "035")
    phone.shows("4% more oxygen")
    phone.page.wait_for_timeout(300)
    requests = RequestLog(phone)
    sale = {"type": "sell_patents", "player": "p1", "count": 1}
    oxygen = {"type": "adjust", "edits": [{"op": "set", "key": "oxygen", "value": 1}]}
    for revision, move, expected in (3, sale, []), (4, oxygen, [["play_card"]]):
        body = {"id": f"move-{revision}", "move": move}
        phone.call_api(f"/tables/{table['id']}/moves", body, table["token"])
        phone.expect_revision(revision)
        requests.expect(expected)
    phone.shows("3% more oxygen")
