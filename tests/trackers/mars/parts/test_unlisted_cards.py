"""An unlisted card counts like any other card."""

import pytest

from tests.trackers.mars.scenario import (
    MARS,
    add,
    adjust,
    claim,
    copy,
    corporation,
    game,
    game_with,
    mat,
    move,
    new_game,
    play,
    prelude,
    preludes,
    put,
    unknown,
    use,
)
from trackers.core.model.shapes import Malformed, from_json, to_json
from trackers.mars.model.face import Face
from trackers.mars.parts.unlisted_cards import describe_face


def test_an_unlisted_card_is_paid_for_and_leaves_the_hand():
    table = game(mat(steel=3)).do(unknown(tags=["building"]))
    assert (table.p1.stock.megacredits, table.p1.stock.steel, table.p1.hand) == (96, 0, 4)
    assert game(mat(megacredits=9)).breaches(unknown()) == ["not_enough"]


def test_an_unlisted_card_is_discounted():
    table = game(mat("earth_office", "earth_catapult")).do(unknown(tags=["earth"]))
    assert table.p1.stock.megacredits == 100 - (10 - 3 - 2)


def test_an_unlisted_cards_immediate_effects_earn_their_bonuses():
    changes = {"stock": {"plants": 2}, "production": {"steel": 1}, "terraform_rating": 1, "draw": 2}
    card = unknown(put("special", "C4"), temperature=3, oxygen=1, tiles=["special"], **changes)
    table = game().do(card)
    assert (table.temperature, table.oxygen, table.tiles["C4"].owner) == (-24, 1, "p1")
    assert (table.p1.terraform_rating, table.p1.hand, table.p1.stock.plants) == (25, 6, 2)
    assert (table.p1.production.steel, table.p1.production.heat) == (1, 1)


def test_an_unlisted_card_cannot_remove_more_than_the_player_has():
    assert game().breaches(unknown(production={"energy": -1})) == ["production_too_low"]
    assert game().breaches(unknown(stock={"plants": -1})) == ["not_enough"]


def test_an_unlisted_card_triggers_anyones_cards():
    table = game(mat("optimal_aerobraking"), mat(corporation="saturn_systems"))
    table.do(unknown(kind="event", tags=["space", "jovian"]))
    assert (table.p1.stock.megacredits, table.p1.stock.heat) == (93, 3)
    assert table.p2.production.megacredits == 1
    assert (table.p1.tags.event, table.p1.tags.jovian) == (1, 0)


def test_an_unlisted_cards_tags_meet_requirements():
    assert game().breaches(play("fusion_power")) == ["needs_tags"]
    assert game().do(unknown(tags=["power", "power"])).allows(play("fusion_power"))


def test_an_unlisted_card_counts_for_milestones_awards_and_the_score():
    table = game(mat(tags={"building": 7}), awards={"scientist": "p2"})
    table.do(unknown(tags=["building", "science"], points=-2), claim("builder"))
    assert [table.points(part) for part in ("milestones", "awards", "cards")] == [
        [5, 0],
        [5, 0],
        [-2, 0],
    ]


def test_other_cards_may_add_to_an_unlisted_card_and_copy_it():
    table = game().do(unknown(holds="microbes", tags=["building"], production={"heat": 2}))
    (card,) = table.p1.cards
    after = table.after(play("imported_nitrogen", add(3, "microbes", card)))
    assert after.p1.cards[card].resources == 3
    assert table.after(play("robotic_workforce", copy(card))).p1.production.heat == 4


def test_an_unlisted_cards_face_can_be_corrected_later():
    table = game().do(unknown())
    face = f"players.p1.cards.{next(iter(table.p1.cards))}.face"
    table.do(adjust(("set", f"{face}.points", 3), ("set", f"{face}.tags", ["plant"])))
    assert (table.points("cards"), table.p1.tags.plant) == ([3, 0], 1)


def test_an_unlisted_card_is_identified_by_its_name_and_played_once():
    table = game().do(unknown(name="Dusk Laser"))
    assert table.breaches(unknown(name=" dusk  LASER")) == ["already_yours"]
    assert table.breaches(unknown(name="Dusk Laser", by="p2")) == ["played_by_another"]
    assert table.allows(unknown(name="黄昏"))


def face(kind, **figures):
    return {"name": "Promo", "kind": kind, "cost": 0} | figures


def test_an_unlisted_cards_action_has_a_cost_and_is_used_once_a_generation():
    action = {"cost": 3, "stock": {"energy": -1}, "resources": 2}
    table = game(mat(energy=1)).do(unknown(kind="active", holds="animals", action=action))
    (card,) = table.p1.cards
    table.do(use(card))
    assert (table.p1.stock.megacredits, table.p1.stock.energy) == (100 - 10 - 3, 0)
    assert (table.p1.cards[card].resources, table.active_player) == (2, "p2")
    assert table.do(move("pass", by="p2")).breaches(use(card)) == ["action_used", "not_enough"]


def test_an_unlisted_card_scores_points_for_its_resources():
    rate = {"points": 2, "per": 3}
    table = game().do(unknown(holds="animals", resources=8, points=1, resource_points=rate))
    assert table.points("cards") == [1 + 2 * 2, 0]


def test_the_group_box_stores_the_face_and_corrections_sync_both_ways():
    table = game().do(unknown(tags=["earth"]))
    (card,) = table.p1.cards
    table.do(adjust(("set", f"players.p1.cards.{card}.face.points", 3)))
    assert (table.box.cards[card].name, table.box.cards[card].points) == ("Promo", 3)
    table.do(adjust(("set", f"box.cards.{card}.tags", ["plant"])))
    assert (table.p1.tags.earth, table.p1.tags.plant) == (0, 1)
    assert new_game(box=to_json(table.box)).box == table.box


def test_an_unlisted_corporation_gives_its_money_its_tags_and_its_action():
    unlisted = face("corporation", stock={"megacredits": 40}, tags=["earth"], action={"draw": 1})
    table = new_game().do(move("choose_unknown_corporation", face=unlisted, cards_bought=4))
    table.do(corporation("helion", by="p2"), use(table.p1.corporation))
    assert (table.p1.stock.megacredits, table.p1.hand, table.p1.tags.earth) == (28, 5, 1)
    me = {key: to_json(table.p1)[key] for key in ("corporation", "cards")}
    assert game_with(me, options={"from_corporations": True}).p1.stock.megacredits == 40


def test_an_unlisted_prelude_is_one_of_the_two_and_fails_like_any_other():
    unlisted = move("play_unknown_prelude", face=face("prelude", cost=5, production={"heat": 2}))
    table = preludes().do(unlisted, prelude("donation"))
    assert (table.p1.production.heat, table.active_player) == (2, "p2")
    poor = preludes(mat(megacredits=4)).do(unlisted)
    assert (poor.p1.stock.megacredits, poor.p1.cards) == (4 + 15, {})


def test_an_unlisted_card_can_be_played_through_another_card():
    project = {"kind": "play_unknown", "face": face("automated", cost=27)}
    assert preludes().do(prelude("eccentric_sponsor", project)).p1.stock.megacredits == 100 - 2
    drawn = {"kind": "play_unknown", "face": face("prelude", terraform_rating=2)}
    table = game(mat(corporation="valley_trust", first_action_owed=True))
    assert table.do(move("first_action", drawn)).p1.terraform_rating == 22


def test_a_face_must_be_of_the_kind_that_its_move_plays():
    with pytest.raises(Malformed, match="wrong_kind_of_card"):
        game().check(unknown(kind="corporation"))


def test_a_score_sheet_takes_an_unlisted_corporation_by_its_face():
    face = {"name": "Fan Co", "kind": "corporation", "cost": 0, "tags": ["science"], "points": 2}
    ada = {"corporation": "unknown_fan", "cards": {"unknown_fan": {"face": face}}}
    ben = {"corporation": "helion", "cards": {}}
    players = [player | {"name": "A", "terraform_rating": 30} for player in (ada, ben)]
    sheet = from_json(MARS.sheet_type, {"players": players, "awards": ["scientist"]})
    assert [parts["total"] for parts in MARS.score_sheet(sheet).scores.values()] == [30 + 2 + 5, 30]


def description(**face):
    face = from_json(Face, {"name": "Moth Farm", "kind": "active", "cost": 9} | face)
    return {line["code"]: line["facts"]["what"] for line in to_json(describe_face(face))["gist"]}


def test_the_description_puts_costs_first_and_omits_zeros():
    action = {"stock": {"energy": -2, "steel": 1}, "resources": -1, "draw": -1, "temperature": 2}
    lines = description(holds="animals", action=action)
    assert list(lines) == ["line_action"]
    effects = lines["line_action"]["facts"]["effects"]
    codes = ["spend", "spend_here", "discard", "gain", "raise_temperature"]
    assert [effect["code"] for effect in effects] == codes
    assert effects[0]["facts"]["amounts"][0]["facts"] == {
        "resource": "energy",
        "change": "\N{MINUS SIGN}2",
    }
    assert effects[-1]["facts"] == {"by": 4}


def test_an_action_with_no_effects_is_described_as_entered_by_hand():
    action = description(action={"cost": 3})["line_action"]
    assert action["facts"] == {"cost": 3, "effects": [{"code": "by_hand", "facts": {}}]}


def test_the_description_has_both_fixed_points_and_points_for_resources():
    points = description(points=2, holds="animals", resource_points={"per": 3})["line_points"]
    fixed, per_resource = points["facts"]["of"]
    assert (fixed["facts"]["count"], per_resource["facts"]["count"]) == ("2", 3)
