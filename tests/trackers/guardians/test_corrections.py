"""The group's typed cards, and states edited by hand."""

from collections import Counter

import pytest

from tests.seeds import random_for
from tests.trackers.guardians.scenario import GUARDIANS, RAK_NAM, Table, fight, game, side
from trackers.core.model.shapes import Malformed, from_json, to_json
from trackers.core.model.state import apply_changes
from trackers.guardians.cards import PRINTED_CARDS
from trackers.guardians.cards.lookup import ids_of
from trackers.guardians.model.card import Card
from trackers.guardians.setup import GuardiansOptions
from trackers.service.language import Translator

OGRE = {
    "name": "Our Ogre",
    "kind": "creature",
    "colour": "external",
    "vitality": 9,
    "off_colour": 2,
}


def test_the_catalogue_is_complete_and_every_card_round_trips_through_json():
    editions = Counter(card.edition for card in PRINTED_CARDS.values())
    assert list(editions.values()) == [324, 123, 123, 102, 7]
    assert all(from_json(Card, to_json(card)) == card for card in PRINTED_CARDS.values())


def test_a_typed_card_fights_and_carries_over_to_the_next_game():
    table = fight().adjust("box.cards.ogre", OGRE).match("ogre", "axeman")
    assert table.totals == (11, 7)
    options = from_json(GuardiansOptions, {"box": table["box"]})
    assert GUARDIANS.card_name(GUARDIANS.start(["A", "B"], options), "ogre") == "Our Ogre"


@pytest.mark.parametrize("kind", ["creature", "guardian"])
def test_a_typed_fighter_needs_a_vitality_which_may_be_0(kind):
    card = {"name": "Our Ogre", "kind": kind}
    with pytest.raises(Malformed, match="no_vitality"):
        fight().adjust("box.cards.ogre", card)
    assert fight().adjust("box.cards.ogre", card | {"vitality": 0})["box.cards.ogre.vitality"] == 0


def test_a_missing_up_number_is_asked_for_when_commands_contradict():
    cards = {"p1": "tweezle_the_sneaky_promo", "p2": "sorcerer"}
    assert fight().asks("command_cards", cards=cards, contradict=False) == "option"
    assert fight().asks("command_cards", cards=cards, contradict=True) == "up_number"
    table = fight().play("command_cards", cards=cards, contradict=True, answers=[20, "show_cards"])
    assert [table[f"combat.commands.{seat}.dispelled"] for seat in cards] == [False, True]


def test_a_deleted_cards_generated_id_is_not_shown():
    table = fight().adjust("box.cards.own_2eed", OGRE).adjust("box.cards.own_2eed")
    translator = Translator("en", GUARDIANS, table.state)
    assert translator.translate("breach.cannot_fly", {"card": "own_2eed"}) == "? does not fly."


def test_a_corrected_card_value_applies_at_once():
    table = fight().match("axeman", "jibber")
    table.adjust("box.cards.axeman", to_json(PRINTED_CARDS["axeman"]) | {"vitality": 8})
    assert (table.totals, table.fate("jibber")) == ((8, 7), "beaten")
    assert table.adjust("box.cards.axeman").fate("jibber") == "standing"


def test_one_typed_stronghold_card_represents_its_whole_set():
    box = {"cards": {"keep": {"name": "Keep", "kind": "stronghold", "defence": 2}}}
    table = game(side("a3"), side("a4", stronghold="keep"), box=box)
    assert table.play("march", path=["a3", "a4"]).match("axeman", "axeman").totals == (7, 9)


def test_a_game_entered_midway_asks_for_a_guardian_when_first_needed():
    table = Table({"phase": "organise", "players": {"p2": {"stones": 2}}})
    assert table.play("spend_stones", "p2")["p2.stones"] == 1
    assert table.play("spend_stones", answers=[RAK_NAM])["p1.stones"] == 6


def test_a_correction_can_end_a_game_and_open_it_again():
    table = game(side("a1")).adjust("players.p2.shields_captured", 5)
    assert table.winners == ("p2",)
    table.adjust("players.p2.shields_captured", 4)
    assert (table.winners, table["phase"], table["active_player"]) == ((), "movement", "p1")


def test_a_combat_ends_when_a_side_is_taken_off_the_board():
    table = fight().adjust("players.p2.stacks.b3")
    assert (table["combat"], table["p1.shields_captured"]) == (None, 0)


@pytest.mark.parametrize(
    ("key", "value", "code"),
    [
        ("players.p1.stacks.b4", {}, "shared_space"),
        ("terrain.a1", {"owner": "p1", "card": "swamp"}, "not_one_of"),
        ("terrain.a2", {"owner": "p1", "card": "lava"}, "unknown_card"),
        ("strongholds.a1", None, "required"),
        ("combat.fighters.f1", None, "unknown_fighter"),
    ],
)
def test_an_impossible_board_is_rejected(key, value, code):
    with pytest.raises(Malformed, match=code):
        fight(north=side("b3", "b4")).match("idiot", "idiot").adjust(key, value)


def test_a_card_of_the_wrong_kind_is_rejected_with_its_field():
    with pytest.raises(Malformed, match=r"creatures\.p2.*wrong_kind"):
        fight().match("idiot", "swamp")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_random_combat_moves_always_leave_a_valid_state(seed):
    random, state = random_for(seed), fight().state
    creatures = ids_of(state.box, "creature")
    for _ in range(40):
        offers = GUARDIANS.options(state, random.choice(["p1", "p2"]), random.sample(creatures, 2))
        continuing = [offer for offer in offers if offer.recordable and offer.state.combat]
        verdict = random.choice(continuing)
        assert apply_changes(state, verdict.changes) == verdict.state
        state = verdict.state
        GUARDIANS.check_state(state)


def test_correcting_a_guardian_corrects_its_stones_until_one_is_spent():
    table = game().adjust("players.p1.guardian", "harkin_spreader_of_the_wealth")
    assert table["p1.stones"] == 10
    assert table.play("spend_stones").adjust("players.p1.guardian", RAK_NAM)["p1.stones"] == 9
