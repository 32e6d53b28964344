"""Taking and scoring letters."""

from tests.trackers.insecta.scenario import ANA, GIVE_BACK, LETTER, Table, collection, value


def test_a_blue_seal_never_takes_from_the_display():
    assert Table.on_space(4).breaches("take_letter", seal="blue", source="display") == [
        "blue_seal_draws"
    ]


def test_an_empty_deck_gives_nothing_and_does_not_refill_the_display():
    table = Table.on_space(4, deck=0)
    assert table.breaches("take_letter", seal="blue") == ["deck_empty"]
    assert table.breaches("take_letter", seal="red") == ["deck_empty"]
    assert table.judge("take_letter", seal="red", source="display").state.display == 3
    table.adjust("display", 0)
    assert table.breaches("take_letter", seal="red", source="display") == ["display_empty"]


def test_an_uncounted_deck_is_not_tracked():
    table = Table.on_space(4)
    table.do("take_letter", seal="red", source="display")
    table.do("end_turn", choices=GIVE_BACK)
    assert (table.state.deck, table.state.display) == (None, 4)


def test_scoring_needs_the_players_own_placed_letter_and_costs_no_action():
    table = Table.on_space(3, {"collection": collection("iL")})
    table.adjust("players.p2.collection.0,1", LETTER)
    for cell in "0,0", "0,1":
        assert table.breaches("score_letter", cell=cell) == ["no_letter_there"]
    table.do("score_letter", cell="1,0", choices=[value("points", 3)])
    assert (table[ANA].track, table.actions()) == (3, {"travel": 1, "collect": 1})
