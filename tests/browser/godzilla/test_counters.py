"""Tokyo Clash with counters only."""

from tests.browser.godzilla.helpers import join_godzilla
from tests.browser.support.audit import find_faults


def test_a_game_switches_to_counters_mid_attack_and_ends_with_a_prefilled_sheet(new_phone):
    phone = new_phone()
    aim = {"kind": "damage", "player": "p2"}
    moves = [
        {"type": "play_card", "player": "p1", "card": "beam", "choices": [aim]},
        {"type": "set_tracking", "tracking": "counters"},
    ]
    join_godzilla(phone, moves, seat="Ada")
    phone.shows("Not counted yet: Ada's 2 damage to Ben.")
    phone.enter("More: Trophies", max_taps=1)
    phone.enter("King: Ben", max_taps=1)
    assert not find_faults(phone)
    for ending in "End the round", "Yes: it is over":
        phone.enter("All have passed")
        phone.shows("Ben, as King, up to 6")
        phone.enter("All have drawn")
        phone.enter(ending)
    phone.tap("End the game")
    phone.shows("Ada's trophies: 0 of 1")
    phone.enter("2", "Add it up", max_taps=2)
    # Tied on 2, Ben has 2 energy to the 1 that Ada's Beam left her.
    phone.shows("Ben has the most energy, 2 to 1.")
