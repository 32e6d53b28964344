from tests.browser.mars import test_game as scene


def test_two_phones_keep_a_game_from_corporations_to_the_final_score(new_phone):
    scene.test_two_phones_keep_a_game_from_corporations_to_the_final_score(new_phone)
