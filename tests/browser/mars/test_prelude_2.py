"""Prelude 2, by tapping."""

from tests.browser.mars.steps import corporation, has, sit_down


def test_the_box_alone_deals_preludes_and_the_board_may_draw_an_unlisted_one(new_phone):
    phone = new_phone()
    bens = [
        {"type": "play_prelude", "player": "p2", "card": card}
        for card in ("space_lanes", "nobel_prize")
    ]
    moves = [corporation("p1", "credicor"), corporation("p2", "nirgal_enterprises")]
    table = sit_down(phone, moves, seat="Ada", options={"prelude_2": True})
    for number in ("P45", "P43"):
        phone.tap("Play a prelude")
        phone.shows("Recession")
        phone.lacks("Donation")
        phone.type(number)
        phone.enter("Confirm")
    for at, move in enumerate(bens):
        phone.call(f"/tables/{table['id']}/moves", {"id": f"b{at}", "move": move}, table["token"])
    phone.reaches(6)

    phone.enter("Applied Science", "Gain a standard resource", "1 titanium", taps=3)
    phone.tap("Board of Directors")
    phone.shows("Play it")
    phone.tap("Play it", "A card that is not listed")
    phone.fill("Card name", "Boom Town")
    phone.unfold("What it does at once")
    phone.fill("Steel", 4)
    phone.tap("Continue")
    phone.shows("Steel +4")
    phone.enter("Confirm")
    has(phone, megacredits=45 - 12, steel=4, titanium=1)
    phone.tap("Correct something", "Played cards", "Correct Boom Town")
    phone.unfold("Points and resources")
    phone.fill("Points", 2)
    phone.enter("Continue")
    phone.tap("Close", "Close", "Score")
    assert phone.score_sheet()["Cards"] == [2, 2]
