"""The catalogue, the group's own cards, and states edited by hand."""

from collections import Counter

import pytest

from tests.seeds import random_for
from tests.trackers.guardians.scenario import GUARDIANS, RAK_NAM, Table, fight, game, side
from trackers.core.model.shapes import Malformed, from_json, to_json
from trackers.core.model.state import apply_changes
from trackers.guardians.cards import PRINTED
from trackers.guardians.cards.lookup import ids_of
from trackers.guardians.model.card import Card
from trackers.guardians.setup import GuardiansOptions
from trackers.service.language import Speaker

OGRE = {
    "name": "Our Ogre",
    "kind": "creature",
    "colour": "external",
    "vitality": 9,
    "off_colour": 2,
}


def test_the_catalogue_is_whole_and_any_card_of_it_could_be_typed():
    editions = Counter(card.edition for card in PRINTED.values())
    assert list(editions.values()) == [324, 123, 123, 102, 7]
    assert all(from_json(Card, to_json(card)) == card for card in PRINTED.values())


def test_a_card_that_we_do_not_know_fights_like_any_other_and_passes_to_the_next_game():
    table = fight().adjust("box.cards.ogre", OGRE).match("ogre", "axeman")
    assert table.totals == (11, 7)
    options = from_json(GuardiansOptions, {"box": table["box"]})
    assert GUARDIANS.card_name(GUARDIANS.start(["A", "B"], options), "ogre") == "Our Ogre"


@pytest.mark.parametrize("kind", ["creature", "guardian"])
def test_a_fighter_typed_with_no_vitality_is_refused_but_a_printed_0_is_not(kind):
    card = {"name": "Our Ogre", "kind": kind}
    with pytest.raises(Malformed, match="no_vitality"):
        fight().adjust("box.cards.ogre", card)
    assert fight().adjust("box.cards.ogre", card | {"vitality": 0})["box.cards.ogre.vitality"] == 0


def test_an_up_number_that_we_lack_is_asked_for_when_commands_contradict():
    cards = {"p1": "tweezle_the_sneaky_promo", "p2": "sorcerer"}
    assert fight().asks("command_cards", cards=cards, contradict=False) is None
    assert fight().asks("command_cards", cards=cards, contradict=True) == "up_number"
    table = fight().play("command_cards", cards=cards, contradict=True, answers=[20])
    assert [table[f"combat.commands.{seat}.dispelled"] for seat in cards] == [False, True]


def test_a_deleted_card_is_not_named_by_the_id_that_the_app_gave_it():
    table = fight().adjust("box.cards.own_2eed", OGRE).adjust("box.cards.own_2eed")
    speaker = Speaker("en", GUARDIANS, table.state)
    assert speaker.say("breach.cannot_fly", {"card": "own_2eed"}) == "? does not fly."


def test_an_overtyped_value_counts_at_once():
    table = fight().match("axeman", "jibber")
    table.adjust("box.cards.axeman", to_json(PRINTED["axeman"]) | {"vitality": 8})
    assert (table.totals, table.fate("jibber")) == ((8, 7), "beaten")
    assert table.adjust("box.cards.axeman").fate("jibber") == "standing"


def test_a_typed_stronghold_stands_for_its_whole_set():
    box = {"cards": {"keep": {"name": "Keep", "kind": "stronghold", "defence": 2}}}
    table = game(side("a3"), side("a4", stronghold="keep"), box=box)
    assert table.play("march", path=["a3", "a4"]).match("axeman", "axeman").totals == (7, 9)


def test_a_game_entered_midway_asks_for_a_guardian_when_it_first_matters():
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
def test_a_board_that_cannot_exist_is_refused(key, value, code):
    with pytest.raises(Malformed, match=code):
        fight(north=side("b3", "b4")).match("idiot", "idiot").adjust(key, value)


def test_a_card_of_the_wrong_kind_is_refused_by_name():
    with pytest.raises(Malformed, match=r"creatures\.p2.*wrong_kind"):
        fight().match("idiot", "swamp")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_recorded_in_a_combat_leaves_a_state_that_can_be_stored(seed):
    random, state = random_for(seed), fight().state
    creatures = ids_of(state.box, "creature")
    for _ in range(40):
        offers = GUARDIANS.options(state, random.choice(["p1", "p2"]), random.sample(creatures, 2))
        fights_on = [each for each in offers if each.recordable and each.state.combat]
        verdict = random.choice(fights_on)
        assert apply_changes(state, verdict.changes) == verdict.state
        state = verdict.state
        GUARDIANS.check_state(state)


def test_correcting_a_guardian_corrects_its_stones_until_one_is_spent():
    table = game().adjust("players.p1.guardian", "harkin_spreader_of_the_wealth")
    assert table["p1.stones"] == 10
    assert table.play("spend_stones").adjust("players.p1.guardian", RAK_NAM)["p1.stones"] == 9
