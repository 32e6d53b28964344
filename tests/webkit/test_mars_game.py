from tests.browser.mars import test_game


def test_two_phones_play_a_whole_game(new_phone):
    test_game.test_two_phones_play_a_whole_game(new_phone)
