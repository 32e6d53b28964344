"""Prelude 2, by tapping."""

from tests.browser.mars.helpers import choose_corporation, expect_stock, join_mars, post_moves


def test_prelude_2_works_without_prelude_and_board_of_directors_plays_an_unlisted_card(new_phone):
    phone = new_phone()
    bens = [
        {"type": "play_prelude", "player": "p2", "card": card}
        for card in ("space_lanes", "nobel_prize")
    ]
    moves = [choose_corporation("p1", "credicor"), choose_corporation("p2", "nirgal_enterprises")]
    table = join_mars(phone, moves, seat="Ada", options={"prelude_2": True})
    for number in ("P45", "P43"):
        phone.tap("Play a prelude")
        phone.shows("Recession")
        phone.lacks("Donation")
        phone.type(number)
        phone.enter("Confirm")
    post_moves(phone, table, *bens)

    phone.enter("Applied Science", "Gain a standard resource", "1 titanium", max_taps=3)
    phone.tap("Board of Directors")
    phone.shows("Play it")
    phone.tap("Play it", "A card that is not listed")
    phone.fill("Card name", "Boom Town")
    phone.expand("What it does at once")
    phone.fill("Steel", 4)
    phone.tap("Continue")
    phone.shows("Steel +4")
    phone.enter("Confirm")
    expect_stock(phone, megacredits=45 - 12, steel=4, titanium=1)
    phone.tap("Correct something", "Played cards", "Correct Boom Town")
    phone.expand("Points and resources")
    phone.fill("Points", 2)
    phone.enter("Continue")
    phone.tap("Close", "Close", "Score")
    assert phone.score_sheet()["Cards"] == [2, 2]
