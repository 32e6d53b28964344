"""Helpers for the Mars tests."""

from playwright.sync_api import expect


def choose_corporation(player, name, cards_bought=4):
    move = {"type": "choose_corporation", "corporation": name, "cards_bought": cards_bought}
    return {"player": player, **move}


# Ada has 45 M€ and four cards. Ben has 18 M€, 20 steel and four cards.
OPENING = (
    choose_corporation("p1", "credicor"),
    choose_corporation("p2", "interplanetary_cinematics"),
)


def join_mars(phone, moves=OPENING, **rest):
    return phone.join_new_table("mars", ["Ada", "Ben"], moves, **rest)


def join_in_action_phase(phone, ada=None, ben=None, seat="Ada", options=None, **table):
    """The action phase. Each has 50 M€ and five cards, unless their mat says otherwise."""
    usual = {"corporation": "beginner_corporation", "hand": 5, "stock": {"megacredits": 50}}
    players = {"p1": usual | (ada or {}), "p2": usual | (ben or {})}
    position = {"phase": "action", "players": players} | table
    phone.table = join_mars(phone, (), seat=seat, options=options or {}, position=position)
    phone.code = phone.table["code"]
    return phone


def post_moves(phone, table, *moves):
    """Enters moves through the API, as another device, and waits until the phone shows them."""
    start = phone.revision
    for revision, move in enumerate(moves, start + 1):
        body = {"id": f"posted-{revision}", "move": move}
        reply = phone.call_api(f"/tables/{table['id']}/moves", body, table["token"])
        assert "entry" in reply, reply
    phone.expect_revision(start + len(moves))


def pick_card(phone, number):
    phone.tap("Play a card")
    phone.type(number)


def place_tile(phone, space):
    phone.tap_on(phone.page.locator(f"dialog [data-space={space}]"))
    phone.tap("Place on")


def stock(phone, resource):
    return phone.page.locator(f".resource-cell.{resource} .stock")


def fill_sheet(phone, name, figures):
    """A player's column of Score only. The figures that every sheet needs are 0 unless given."""
    needed = "Points on cards", "Greenery tiles", "Greeneries beside own cities", "Milestones"
    for label, figure in (dict.fromkeys(needed, 0) | figures).items():
        phone.top_layer.get_by_role("group", name=name).get_by_label(label).fill(str(figure))


def expect_stock(phone, **stocks):
    for resource, amount in stocks.items():
        expect(stock(phone, resource)).to_have_text(str(amount))


def add_to_hand(phone, *numbers):
    phone.tap("Look up or add cards")
    for number in numbers:
        phone.type(number)
        row = phone.top_layer.locator(".hand-row", has_text=number).first
        phone.tap_on(row.get_by_role("button", name="Put "))
    phone.tap("Close")


def hand_row(phone, name):
    return phone.page.locator(".hand > .hand-row .row", has_text=name)


def expect_hand(phone, *names):
    expect(phone.page.locator(".hand > .hand-row .card-title b")).to_have_text(list(names))
