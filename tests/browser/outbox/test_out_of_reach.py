"""A served table carries on while its server is away."""

from tests.browser.mars.steps import has, midway, place
from tests.browser.support.connection import API, hang, lock_and_wake
from tests.browser.support.phones import has_rules
from tests.processes import Server


def test_three_phones_play_through_an_outage_and_settle_what_came_out_otherwise(
    new_phone, tmp_path
):
    server = Server(data=tmp_path)
    with server:
        ada, ben = new_phone(server, saves_data=False), new_phone(server, saves_data=False)
        without_rules = new_phone(server)
        midway(ada, temperature=-28)
        ben.join(ada.code, "Ben")
        without_rules.join(ada.code, "Ben")
        for phone in ada, ben:
            has_rules(phone, "ready")
    for phone in ada, ben, without_rules:
        lock_and_wake(phone)
        phone.shows("Offline")

    # The rules ask, the numbers move, and a slip is taken back.
    ada.tap("Sell patents", "3")
    has(ada, megacredits=53)
    ada.tap("Undo")
    has(ada, megacredits=50)
    ada.tap("Standard projects", "Asteroid")
    has(ada, megacredits=36)
    ada.tap("Standard projects", "City")
    place(ada, "G1")
    has(ada, megacredits=11)
    ada.shows("Not shared yet")

    # Ben's phone has not seen Ada's turn, so his move waits for his own.
    ben.tap("Sell patents", "2")
    ben.shows("Waits for its turn")
    has(ben, megacredits=52)

    # The third phone is back first, and mends the temperature. Ada's step now reaches a bonus.
    for phone in ada, ben:
        phone.set_hidden(True)
    with server:
        token = without_rules.call("/joins", {"code": ada.code})
        edit = {"op": "set", "key": "temperature", "value": -26}
        mend = {"id": "mend", "move": {"type": "adjust", "edits": [edit]}}
        without_rules.call(f"/tables/{token['id']}/moves", mend, token["token"])
        ada.set_hidden(False)
        ada.shows("came out differently")
        ada.reaches(3)
        ada.tap("Keep it")
        ben.set_hidden(False)
        for phone in ada, ben, without_rules:
            phone.reaches(4)
            phone.lacks("waiting")
        has(ada, megacredits=11)
        has(without_rules, megacredits=52)

        asked = []
        ben.page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
        ben.enter("Standard projects", "Asteroid")
        assert asked == ["moves"]


def test_a_move_that_was_heard_of_but_lost_its_reply_is_not_judged_a_second_time(new_phone):
    ada = new_phone(host="127.0.0.1", service_workers="block", saves_data=False)
    midway(ada)
    has_rules(ada, "ready")
    hung = hang(ada, "moves")
    ada.tap("Sell patents", "3")
    ada.shows("Saving")
    hung[0].fetch()
    has(ada, megacredits=53)
    ada.page.route(API, lambda route: route.abort())
    hung[0].abort()
    ada.shows("Offline")
    ada.tap("Sell patents", "1")
    has(ada, megacredits=54)
