"""The bars leave half of a small screen for play, and the watch screen fits on a tablet."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.api.server_client import ServerClient
from tests.browser.godzilla.helpers import join_godzilla
from tests.browser.support.audit import HIDDEN_TEXT, SIDEWAYS_SCROLLING
from tests.browser.support.tour import KANA_NAMES, Tour
from tests.client import TableClient
from tests.contract.players.random_player import RandomPlayer
from tests.trackers.mars import samples
from trackers.registry import GAMES

SMALL_PHONE = {"width": 320, "height": 568}
TABLET = {"width": 1024, "height": 768}
SCREENS_BY_TEXT_SIZE = {"200%": {"width": 390, "height": 844}, "100%": SMALL_PHONE}
COLONY_TILES = ["callisto", "ceres", "europa", "ganymede", "io", "luna", "pluto"]
EVERY_EXPANSION = samples.merged("OPTIONS") | {"colony_tiles": COLONY_TILES}


def start_fullest_table(server, game):
    options = EVERY_EXPANSION if game.id == "mars" else {}
    names = KANA_NAMES[: game.seats[-1]]
    return TableClient.start(ServerClient(server), game.id, names, options=options)


def play(table, moves, count):
    for move in islice(moves, count):
        table.move(move)


def adjust(table, *edits):
    reply = table.move({"type": "adjust", "player": "p2", "edits": edits})
    assert reply.status_code == 201, reply.json


def set_values(table, values):
    adjust(table, *({"op": "set", "key": key, "value": value} for key, value in values.items()))


def join_as_first_player(phone, table):
    phone.visit(f"join={table.get('/invitation').json['code']}")
    phone.tap(KANA_NAMES[0])
    phone.expect_revision(table.revision())


def assert_fits(page):
    assert page.evaluate(HIDDEN_TEXT) + page.evaluate(SIDEWAYS_SCROLLING) == []


def assert_room_to_play(page):
    for text_size, screen in SCREENS_BY_TEXT_SIZE.items():
        page.set_viewport_size(screen)
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text_size)
        assert page.locator("main").bounding_box()["height"] >= screen["height"] / 2
        assert_fits(page)


def assert_watch_screen_fits(phone, table, game):
    parts = {".seat": game.seats[-1]}
    if game.id == "mars":
        parts |= {".map": 1, ".colony": len(COLONY_TILES), ".committee": 1}
    phone.page.set_viewport_size(TABLET)
    Tour(phone, audit=lambda phone: ()).visit_watch_screen(table)
    for selector, count in parts.items():
        expect(phone.page.locator(selector)).to_have_count(count)
        for part in phone.page.locator(selector).all():
            expect(part).to_be_in_viewport(ratio=0.999, timeout=2000)
    assert_fits(phone.page)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_fullest_table_leaves_room_to_play_and_fits_the_watch_screen(new_phone, server, game):
    table, phone = start_fullest_table(server, game), new_phone(locale="ja-JP")
    moves = RandomPlayer(table, game.id).moves()
    play(table, moves, 30)
    stones = {"players.p1.stones": 10, "players.p2.stones": 10} if game.id == "guardians" else {}
    set_values(table, {"backfilling": True} | stones)
    join_as_first_player(phone, table)
    expect(phone.page.locator(".notice")).to_have_count(1)
    assert_room_to_play(phone.page)

    # Leave the table, so that the phone does not draw each of the next moves.
    phone.visit("/")
    assert table.undo().status_code == 201
    play(table, moves, 30)
    if game.id == "mars":
        tags = table.state()["players"]["p1"]["tags"]
        set_values(table, {f"players.p1.tags.{tag}": 10 for tag in tags})
        set_values(
            table, {"players.p1.stock.megacredits": 168, "players.p1.production.megacredits": 45}
        )
    for each in new_phone(), phone:
        assert_watch_screen_fits(each, table, game)


def test_attacks_share_one_notice_until_the_victim_moves(new_phone, server):
    mat = {"corporation": "helion", "hand": 5, "stock": {"megacredits": 90, "plants": 9}}
    position = {"phase": "action", "active_player": "p2", "players": {"p1": mat, "p2": mat}}
    table = TableClient.start(
        ServerClient(server), "mars", KANA_NAMES, options=EVERY_EXPANSION, position=position
    )
    set_values(table, {"backfilling": True})
    phone = new_phone(locale="ja-JP")
    join_as_first_player(phone, table)
    for card in "asteroid", "big_asteroid":
        move = {"type": "play_card", "player": "p2", "card": card}
        answers = table.check(move).json["question"]["answers"]
        choice = next(each["choice"] for each in answers if each["choice"].get("player") == "p1")
        assert table.move(move | {"choices": [choice]}).status_code == 201
    notices = phone.page.locator(".notice")
    expect(notices.first).to_contain_text("あなたへの攻撃 2件 植物 −4 (6 → 2), 植物 −3 (9 → 6)")
    expect(notices).to_have_count(2)
    assert_room_to_play(phone.page)
    instructions = phone.page.locator(".last-entry strong")
    expect(instructions).to_contain_text("気温")
    assert instructions.evaluate("(it) => it.scrollHeight - it.clientHeight") <= 2

    set_values(table, {"active_player": "p1"})
    assert table.move({"type": "pass", "player": "p1"}).status_code == 201
    expect(notices).to_have_count(1)


def test_the_counters_of_a_godzilla_event_are_in_view(new_phone):
    phone = new_phone()
    phone.page.set_viewport_size(SMALL_PHONE)
    passes = [{"type": "pass", "player": f"p{seat}"} for seat in range(1, 5)]
    join_godzilla(phone, passes, KANA_NAMES[:4])
    for _ in passes:
        phone.enter("0")
    steppers = phone.page.locator(".stepper")
    expect(steppers).to_have_count(4)
    done = phone.button("Nobody was hit")
    expect(done).to_be_in_viewport(ratio=1)
    last = steppers.last.bounding_box()
    assert last["y"] + last["height"] <= done.bounding_box()["y"]
    assert_fits(phone.page)
