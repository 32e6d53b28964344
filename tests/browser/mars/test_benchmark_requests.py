"""The hall benchmark makes the requests that the app really makes."""

from itertools import pairwise
from urllib.parse import parse_qs, urlsplit

from tests.bench.app_requests import requests_after_entry, requests_of_sheet
from tests.bench.games import NAMES, turns_of
from tests.processes import wait_until
from trackers.core.model.shapes import to_json


class Listener:
    """The `types` of each request for options. Any other request of a table is kept by its path."""

    def __init__(self, phone):
        self.page, self.heard = phone.page, []
        self.page.on("request", self.note)

    def note(self, request):
        url = urlsplit(request.url)
        if url.path.endswith("/options"):
            self.heard.append(parse_qs(url.query).get("types", []))
        elif "/tables/" in url.path and request.method == "GET":
            self.heard.append([url.path])

    def hears(self, expected):
        def has_enough():
            self.page.wait_for_timeout(60)
            return len(self.heard) >= len(expected)

        wait_until(has_enough, expected)
        assert sorted(self.heard) == sorted(expected)
        self.heard.clear()


def test_a_phone_asks_for_options_only_when_the_benchmark_says(new_phone):
    turns = turns_of(0)
    research = next(at for at, turn in enumerate(turns) if turn.before.phase == "research")
    turns = turns[research - 12 : research + 14]
    phone = new_phone()
    table = phone.join_new_table("mars", NAMES, seat="Ben", position=to_json(turns[0].before))
    phone.page.wait_for_timeout(1000)
    listener = Listener(phone)
    for at, (turn, next_turn) in enumerate(pairwise(turns), 1):
        body = {"id": f"move-{at}", "move": turn.move}
        phone.call_api(f"/tables/{table['id']}/moves", body, table["token"])
        phone.expect_revision(at)
        listener.hears(requests_after_entry(turn.before, next_turn.before, "p2"))
    phone.tap("Standard projects")
    listener.hears(requests_of_sheet("standard_project"))
    phone.tap("Close", "Milestones & awards")
    listener.hears([*requests_of_sheet("fund_award"), [f"/api/v1/tables/{table['id']}/standings"]])
