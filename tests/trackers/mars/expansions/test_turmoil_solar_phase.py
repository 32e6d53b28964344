"""The Turmoil step: the global events, the new government and changing times."""

import pytest

from tests.trackers.mars.samples.turmoil import (
    OCEANS,
    VENUS_AND_COLONIES,
    at_event,
    governing,
    resolve,
    reveal,
    turmoil,
)
from tests.trackers.mars.scenario import MARS, TERRAFORMED, mat, move, put, tiles
from trackers.mars.expansions.turmoil.global_events import EVENTS

TAGS = {"building": 7, "jovian": 2, "earth": 3, "power": 3, "space": 4, "science": 1, "venus": 2}
# With the chair this is 1 influence, and after the revision TR 30.
LATE_GAME_MAT = mat(
    holding={"tardigrades": 1, "ants": 0},
    tags=TAGS | {"event": 6, "wild": 1},
    production={"steel": 2, "plants": 6, "energy": 0},
    terraform_rating=31,
    plants=10,
    heat=7,
    titanium=5,
)
POSITION = {
    "tiles": tiles("city", "p1", "A3", "G1") | tiles("greenery", "p1", "B3") | OCEANS["tiles"],
    "colonies": {id: {"owners": ["p1", "p1"]} for id in ("ceres", "luna", "pluto")},
}
MONEY = "stock.megacredits"


def pass_all(table):
    for seat in table.players:
        table.do(move("pass", by=seat))
    return table


@pytest.mark.parametrize(
    ("event", "outcome"),
    {
        "asteroid_mining": {"stock.titanium": 3},
        "celebrity_leaders": {MONEY: 12},
        "diversity": {MONEY: 10},
        "eco_sabotage": {"stock.plants": -6},
        "election": {"terraform_rating": 2},
        "generous_funding": {MONEY: 8},
        "global_dust_storm": {"stock.heat": -7, MONEY: -8},
        "homeworld_support": {MONEY: 8},
        "improved_energy_templates": {"production.energy": 2},
        "interplanetary_trade": {MONEY: 10},
        "jovian_tax_rights": {"production.megacredits": 5, "stock.titanium": 1},
        "microgravity_health_problems": {MONEY: -12},
        "miners_on_strike": {"stock.titanium": -1},
        "mud_slides": {MONEY: -4},
        "pandemic": {MONEY: -12},
        "paradigm_breakdown": {"hand": -2, MONEY: 2},
        "productivity": {"stock.steel": 3},
        "red_influence": {MONEY: -12, "production.megacredits": 1},
        "revolution": {"terraform_rating": -2},
        "riots": {MONEY: -4},
        "sabotage": {"production.steel": -1, "production.energy": 0, "stock.steel": 1},
        "scientific_community": {MONEY: 6},
        "snow_cover": {"hand": 1},
        "solar_flare": {MONEY: -9},
        "solarnet_shutdown": {MONEY: -3},
        "spin_off_products": {MONEY: 4},
        "sponsored_projects": {"cards.tardigrades.resources": 1, "hand": 1},
        "strong_society": {MONEY: 6},
        "successful_organisms": {"stock.plants": 6},
        "venus_infrastructure": {MONEY: 6},
        "volcanic_eruptions": {"production.heat": 1},
        "war_on_earth": {"terraform_rating": -3},
    }.items(),
)
def test_an_event_does_what_was_forecast(event, outcome):
    table = at_event(
        event, LATE_GAME_MAT, chairman="p1", options=VENUS_AND_COLONIES, table=POSITION
    )
    forecast = next(iter(MARS.forecasts(table.state)))
    resolved = [
        change for change in table.check(resolve()).changes if change.why == forecast.subject
    ]
    for changes in (resolved, forecast.changes):
        assert outcome == {
            change.key.removeprefix("players.p1."): change.after - change.before
            for change in changes
            if change.key.startswith("players.p1.") and type(change.after) is int
        }


def test_sponsored_projects_reaches_a_card_that_waits_on_the_robots():
    robots = mat("self_replicating_robots", robots={"mine": 2})
    table = at_event("sponsored_projects", robots, options={"promos": True}).do(resolve())
    assert table.p1.robots == {"mine": 3}


def test_a_loss_to_an_event_is_no_attack():
    mats = mat(corporation="mons_insurance"), mat("protected_habitats", plants=9)
    table = at_event("eco_sabotage", *mats, options={"promos": True}).do(resolve())
    assert (table.p2.stock.plants, table.p2.stock.megacredits) == (3, 100)


def test_a_forecast_says_when_it_depends_on_a_choice():
    forecasts = MARS.forecasts(at_event("dry_deserts", chairman="p1").state)
    assert [(forecast.player, forecast.has_choice) for forecast in forecasts] == [
        ("p1", True),
        ("p2", False),
    ]


def test_the_first_generation_has_a_revision_and_a_government_but_no_event():
    table = pass_all(turmoil(mat(tags={"building": 2}))).do(resolve(), reveal("pandemic"))
    assert (table.p1.terraform_rating, table.p1.stock.megacredits) == (19, 100 + 20 + 2)
    committee = table.turmoil
    assert (committee.ruling_party, committee.chairman) == ("mars_first", "neutral")
    assert (committee.dominant_party, committee.parties.reds.size) == ("kelvinists", 1)
    assert (table.generation, table.phase, committee.events.current) == (2, "research", "riots")


def test_a_whole_step_follows_the_printed_order():
    mats = [mat(terraform_rating=tr, tags={"building": n}) for tr, n in ((24, 7), (21, 2), (21, 0))]
    parties = {"reds": {"p1": 2, "p3": 1, "neutral": 1}, "greens": {"neutral": 2}}
    parties |= {"kelvinists": {"p2": 2}, "mars_first": {}}
    events = {"current": "pandemic", "coming": "solar_flare", "distant": "riots"}
    table = turmoil(
        *mats, parties=parties, chairman="p2", events=events, table={"phase": "global_event"}
    )
    table.do(resolve(), reveal("diversity"))
    assert [player.stock.megacredits for player in table.players.values()] == [91, 97, 100]
    assert [player.terraform_rating for player in table.players.values()] == [24, 21, 21]
    assert (table.turmoil.chairman, table.turmoil.dominant_party) == ("p1", "kelvinists")
    assert table.points("politics") == [1, 1, 0]


def test_the_last_generation_has_no_step():
    table = pass_all(turmoil(table=TERRAFORMED))
    assert (table.phase, table.p1.terraform_rating) == ("finished", 20)


def test_an_events_ocean_earns_nothing_but_triggers_lakefront_resorts():
    table = at_event("aquifer_released_by_public_council", mat(corporation="lakefront_resorts"))
    table.do(resolve(put("ocean", "A2")))
    assert (table.p1.terraform_rating, table.p1.stock.steel) == (19, 0)
    assert table.p1.production.megacredits == 1


@pytest.mark.parametrize(("before", "after"), [(8, 8), (6, 2), (-28, -30)])
def test_snow_cover_cools_all_but_a_finished_track(before, after):
    assert at_event("snow_cover", table={"temperature": before}).do(resolve()).temperature == after


def test_corrosive_rain_takes_what_money_there_is_before_the_ruling_bonus_comes():
    poor = mat(megacredits=4, tags={"building": 3}, holding={"dirigibles": 2})
    money = {"kind": "option", "event": "corrosive_rain", "option": "megacredits"}
    table = at_event("corrosive_rain", poor, options=VENUS_AND_COLONIES).do(
        resolve(money), reveal("riots")
    )
    assert (table.p1.stock.megacredits, table.p1.resources_on("dirigibles")) == (3, 2)


@pytest.mark.parametrize(
    ("event", "tag", "counts", "steps"),
    [
        ("election", "building", (1, 0, 0), (2, 1, 1)),
        ("election", "building", (0, 0), (2, 2)),
        ("election", "building", (2, 2, 1), (2, 2, 0)),
        ("revolution", "earth", (2, 1), (-2, -1)),
        ("revolution", "earth", (1, 0), (-2, 0)),
        ("election", "building", (10,), (2,)),
        ("election", "building", (5,), (1,)),
        ("election", "building", (4,), (0,)),
        ("revolution", "earth", (4,), (-2,)),
        ("revolution", "earth", (3,), (0,)),
    ],
)
def test_election_and_revolution_rank_the_players_or_use_solo_thresholds(event, tag, counts, steps):
    mats = [mat(terraform_rating=21, tags={tag: count}) for count in counts]
    table = at_event(event, *mats, seats=len(mats)).do(resolve())
    assert tuple(player.terraform_rating - 20 for player in table.players.values()) == steps


@pytest.mark.parametrize(("before", "after"), [(20, 21), (21, 21)])
def test_the_reds_raise_a_solo_rating_only_up_to_20(before, after):
    table = governing(mat(terraform_rating=before), seats=1, parties={"reds": {"neutral": 2}})
    assert table.do(reveal("pandemic")).p1.terraform_rating == after


def test_the_lobby_is_refilled_only_from_the_reserve():
    parties = {"reds": {"neutral": 8}, "unity": {"p1": 7}}
    table = governing(parties=parties, lobby={"p1": 0, "p2": 0}).do(reveal("pandemic"))
    assert table.turmoil.lobby == {"p1": 0, "p2": 1}


def test_no_neutral_delegate_is_placed_once_they_have_run_out():
    parties = {"reds": {"p1": 6}, "unity": {"neutral": 6}, "scientists": {"neutral": 5}}
    table = governing(parties=parties, dominant_party="reds").do(reveal("pandemic"))
    assert (table.turmoil.parties.reds.size, table.turmoil.parties.greens.size) == (1, 0)


def test_the_discards_come_back_once_the_deck_is_exhausted():
    rest = [
        id for id, event in EVENTS.items() if not event.needs and id not in ("riots", "snow_cover")
    ]
    assert not governing(events={"discarded": rest[:-1]}).allows(reveal(rest[0]))
    table = governing(events={"discarded": rest}).do(reveal(rest[0]))
    assert table.turmoil.events.discarded == ()
