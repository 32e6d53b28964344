"""Prices, and what may pay them."""

import pytest

from tests.trackers.mars.scenario import (
    STOCKS,
    buy,
    fund,
    game,
    mat,
    play,
    project,
    put,
    research,
    sell,
    use,
)

RICH = mat(steel=20, titanium=20, heat=20)


def price(player, move):
    return game(player).filled_in(move)["payment"].get("megacredits", 0)


@pytest.mark.parametrize(
    ("card", "payment"),
    [
        ("solar_power", {"megacredits": 11}),
        ("solar_power", {"megacredits": 5, "steel": 3}),
        ("solar_power", {"steel": 6}),
        ("space_station", {"megacredits": 1, "titanium": 3}),
        ("space_station", {"titanium": 4, "steel": 0}),
        ("space_elevator", {"megacredits": 2, "steel": 5, "titanium": 5}),
        ("technology_demonstration", {"titanium": 2}),
    ],
)
def test_steel_pays_two_for_buildings_and_titanium_three_for_space_with_no_change(card, payment):
    before = game(RICH)
    after = before.after(play(card, payment=payment))
    spent = {name: before.p1.stock[name] - after.p1.stock[name] for name in STOCKS}
    assert spent == dict.fromkeys(STOCKS, 0) | payment


@pytest.mark.parametrize(
    ("payment", "breach"),
    [
        ({}, "underpaid"),
        ({"megacredits": 10}, "underpaid"),
        ({"steel": 5}, "underpaid"),
        ({"megacredits": 12}, "overpaid"),
        ({"steel": 7}, "overpaid"),
        ({"steel": 6, "megacredits": 1}, "overpaid"),
        ({"titanium": 4}, "cannot_pay_with"),
        ({"heat": 11}, "cannot_pay_with"),
    ],
)
def test_a_payment_must_cover_the_cost_in_accepted_resources_without_excess(payment, breach):
    assert game(RICH).breaches(play("solar_power", payment=payment)) == [breach]


def test_paying_more_than_the_stock_is_a_breach_and_the_stock_stops_at_zero():
    table = game(mat(steel=1))
    verdict = table.check(play("mine", payment={"steel": 2}))
    assert [(b.code, b.fix.key, b.fix.value) for b in verdict.breaches] == [
        ("not_enough", "players.p1.stock.steel", 2)
    ]
    assert [(c.after, c.shortfall) for c in verdict.changes if c.why.code == "payment"] == [(0, 1)]


@pytest.mark.parametrize(
    "paid",
    [project("power_plant"), fund("miner"), use("industrial_center"), play("sponsors")],
)
@pytest.mark.parametrize("metal", ["steel", "titanium"])
def test_metals_pay_for_nothing_else(paid, metal):
    table = game(mat("industrial_center", steel=9, titanium=9))
    assert "cannot_pay_with" in table.breaches(paid | {"payment": {metal: 1}})


@pytest.mark.parametrize(
    ("player", "payment"),
    [
        (mat(), {"megacredits": 11}),
        (mat(steel=2, titanium=9), {"megacredits": 7, "steel": 2}),
        (mat(steel=9), {"megacredits": 1, "steel": 5}),
        (mat(steel=9, megacredits=0), {"steel": 6}),
        (mat("advanced_alloys", steel=9), {"megacredits": 2, "steel": 3}),
        (mat(corporation="helion", heat=20), {"megacredits": 11}),
        (mat(corporation="helion", heat=20, megacredits=4), {"megacredits": 4, "heat": 7}),
    ],
)
def test_the_default_payment_is_metal_without_waste_then_money_then_heat(player, payment):
    assert game(player).filled_in(play("solar_power"))["payment"] == payment
    assert game(player).allows(play("solar_power"))


def test_the_default_payment_finds_the_mix_of_metals_that_wastes_nothing():
    table = game(mat(megacredits=0, steel=13, titanium=2))
    assert table.filled_in(play("space_elevator"))["payment"] == {"steel": 12, "titanium": 1}


def test_a_move_with_an_absurd_price_can_be_sent_back_as_it_was_returned():
    table = research()
    assert table.breaches(table.filled_in(buy(9999))) == table.breaches(buy(9999))


def test_phobolog_and_advanced_alloys_make_titanium_worth_five():
    table = game(mat("advanced_alloys", corporation="phobolog", titanium=9))
    assert table.filled_in(play("space_station"))["payment"] == {"titanium": 2}


def test_two_actions_take_metal_at_its_current_worth():
    cards = "aquifer_pumping", "water_import_from_europa", "advanced_alloys"
    table = game(mat(*cards, steel=9, titanium=9))
    assert table.filled_in(use("aquifer_pumping"))["payment"] == {"steel": 2, "megacredits": 2}
    assert table.filled_in(use("water_import_from_europa"))["payment"] == {"titanium": 3}


@pytest.mark.parametrize("paid", [project("asteroid"), fund("miner"), use("space_mirrors")])
def test_helion_pays_any_price_with_heat(paid):
    assert game(mat("space_mirrors", corporation="helion", megacredits=0, heat=14)).allows(paid)


def test_helion_cannot_pay_with_the_heat_that_the_card_itself_spends():
    def table(heat):
        return game(mat(corporation="helion", megacredits=0, heat=heat))

    assert table(5).breaches(play("local_heat_trapping")) == ["not_enough"]
    assert table(6).do(play("local_heat_trapping")).p1.stock.heat == 0


def test_discounts_add_up_count_an_events_tags_and_stop_at_zero():
    player = mat("earth_office", "earth_catapult", "space_station")
    assert price(player, play("import_of_advanced_ghg")) == 9 - 3 - 2 - 2
    assert game(player).do(play("media_group"), play("dust_seals")).p1.stock.megacredits == 99
    assert game(player).do(play("business_network")).p1.stock.megacredits == 100


def test_a_discount_is_not_for_its_own_card_nor_for_anything_but_cards():
    player = mat("earth_catapult", "space_mirrors", "space_station")
    assert price(mat(), play("earth_catapult")) == 23
    assert price(player, use("space_mirrors")) == 7
    assert price(player, project("asteroid")) == 14
    assert research(player).filled_in(buy(2))["payment"] == {"megacredits": 6}


def test_thorgate_saves_three_on_power_cards_and_the_power_plant_project():
    player = mat("space_mirrors", corporation="thorgate")
    paid = play("solar_power"), project("power_plant"), use("space_mirrors")
    assert [price(player, action) for action in paid] == [8, 8, 7]


def test_indentured_workers_last_until_the_next_card_or_the_generations_end():
    table = game(mat(), mat(passed=True)).do(play("indentured_workers"), sell(), sell())
    assert table.filled_in(play("solar_power"))["payment"] == {"megacredits": 3}
    for later in (table.after(play("dust_seals")), table.next_generation()):
        assert later.filled_in(play("solar_power"))["payment"] == {"megacredits": 11}


@pytest.mark.parametrize(
    ("player", "paid"),
    [
        (mat(corporation="credicor", megacredits=22), play("earth_catapult")),
        (mat("media_group", megacredits=4), play("mineral_deposit")),
        (mat("standard_technology", megacredits=13), project("asteroid")),
        (mat(megacredits=2), play("investment_loan")),
        (mat(megacredits=7), play("mining_rights", put("mining_rights", "A1"))),
    ],
)
def test_what_a_move_earns_comes_too_late_to_pay_for_it(player, paid):
    assert game(player).breaches(paid) == ["not_enough"]


def test_heat_first_spends_heat_after_metal_and_before_money():
    def payment(move, corporation="helion", heat=8):
        return game(mat(corporation=corporation, steel=2, heat=heat)).filled_in(move)["payment"]

    solar_power = play("solar_power", heat_first=True)  # 11 M€, a building
    assert payment(solar_power) == {"steel": 2, "heat": 7}
    assert payment(solar_power, heat=3) == {"steel": 2, "heat": 3, "megacredits": 4}
    assert payment(solar_power, "credicor") == {"steel": 2, "megacredits": 7}
    assert payment(play("solar_power")) == {"steel": 2, "megacredits": 7}
