"""Tokyo Clash: duplicate, mistaken and refused entries, on one phone or two."""

from playwright.sync_api import expect

from tests.browser.godzilla.helpers import BOX, expect_counts, face, join_godzilla, select_option
from tests.browser.support.audit import find_faults


def two_phones(new_phone, **setup):
    ada, ben = new_phone(), new_phone()
    ben.join(join_godzilla(ada, seat="Ada", **setup)["code"], "Ben")
    return ada, ben


def test_each_player_enters_their_own_hits_from_an_event(new_phone):
    ada, ben = two_phones(new_phone, position={"phase": "event"})
    ben.tap("More: Hits on Ben", "More: Hits on Ben")
    assert not find_faults(ada)
    ada.enter("More: Hits on Ada", "Done")
    ada.shows("Waiting for Ben")
    ben.expect_revision(1)
    ben.enter("Done")
    expect_counts(ada, energy=1)
    expect_counts(ben, energy=0)
    expect(ada.button("Done: the trains have moved")).to_be_visible()
    ada.tap("History")
    ada.shows("Armored Assault → Ben ×2")


def test_one_player_may_enter_the_hits_of_those_with_no_phone(new_phone):
    ada = new_phone()
    join_godzilla(ada, seat="Ada", position={"phase": "event"})
    ada.tap_on(ada.top_layer.get_by_text("Enter the others' hits too"))
    ada.expand("Check where a vehicle heads")
    ada.tap_on(ada.top_layer.get_by_role("checkbox", name="Ada"))
    select_option(ada, "It heads for", "Ben")
    ada.tap("More: Hits on Ben", "That is everyone's hits")
    ada.shows("and that is not Ben.")
    ada.tap("Discard")
    select_option(ada, "It heads for", "Ada")
    ada.enter("That is everyone's hits")
    ada.shows("Armored Assault → Ben ×1")
    expect(ada.button("Done: the trains have moved")).to_be_visible()


def test_the_attacker_waits_for_the_defender_who_is_told_what_they_lost(new_phone):
    bite = face("Bite", "godzilla", 0, effects={"drain": 1})
    ada, ben = two_phones(new_phone, options={"box": {"cards": BOX["cards"] | {"bite": bite}}})
    ada.enter("Bite")
    expect(ben.page.locator(".notice")).to_contain_text("Energy −1")
    ben.tap("Ada: Bite")
    ben.shows("Ada: Bite → Ben. For you: Energy −1")
    ben.tap("Close")
    ben.lacks("Energy −1")
    ben.enter("Pass")
    ada.expect_revision(2)
    ada.enter("Beam", "Damage Ben, 1 away")
    ada.shows("Beam → Ben")
    expect(ben.button("No defence")).to_be_visible()
    expect(ada.button("No defence")).to_have_count(0)
    assert not find_faults(ada)
    ada.tap_on(ada.top_layer.get_by_text("Answer for Ben"))
    ada.enter("No defence", "One trophy")


def test_a_player_is_asked_before_repeating_a_generator_or_ending_a_momentum_turn(new_phone):
    ada, ben = two_phones(new_phone, options={"events": ["lightning_generators", "rush_hour"]})
    ben.tap("Generator fires", "Ben")
    ada.enter("Generator fires", "Ben", "Nobody")
    ben.expect_revision(1)
    ben.tap("Nobody")
    ben.shows("Already done")
    expect_counts(ben, deck=24)
    ben.tap("Discard")

    ada.enter("Roar")
    ben.expect_revision(2)
    ben.tap("Pass")
    ben.shows("Ada has Momentum and may still act.")
    assert ben.revision == 2


def test_each_map_rule_can_be_checked_from_the_phone(new_phone):
    phone = new_phone()
    join_godzilla(phone, players=["Ada", "Ben", "Chiyo"])

    def expect_refusal(sentence):
        phone.shows(sentence)
        phone.tap("Discard")

    phone.tap("Beam")
    phone.shows("Range 3")
    phone.tap("Damage Ben, 4 away")
    expect_refusal("Ben is 4 away, and the Range is 3.")
    phone.tap("Stride")
    phone.expand("Check the path too")
    phone.tap_on(phone.top_layer.get_by_label("Ask what is in each space"))
    phone.tap("1", "Tower, left standing")
    expect_refusal("No kaiju can stop on a large building.")
    phone.tap("Beam")
    phone.tap_on(phone.top_layer.get_by_label("It hits more than one kaiju"))
    phone.tap("Damage Ben, 1 away")
    phone.expand("Something else")
    phone.tap("Chiyo is not in a straight line")
    phone.shows("This must go in a straight line.")
    phone.enter("Back", "Damage Chiyo, 2 away")
    phone.shows("Beam → Ben, Chiyo")


def test_a_corrected_cost_refunds_energy_and_the_score_shows_trophies(new_phone):
    phone = new_phone()
    target, won = {"kind": "damage", "player": "p1"}, {"kind": "trophies", "count": 1}
    drill = face("Drill", "megalon", 2, attack=1)
    moves = [
        {"type": "pass", "player": "p1"},
        {"type": "play_card", "player": "p2", "card": "drill", "face": drill, "choices": [target]},
        {"type": "defend", "player": "p1", "loses_token": False, "choices": [won]},
        {
            "type": "adjust",
            "edits": [{"op": "set", "key": "box.cards.drill", "value": drill | {"defence": 1}}],
        },
    ]
    join_godzilla(phone, moves, seat="Ben")
    expect_counts(phone, energy=0)
    phone.tap("Add to a card", "Drill")
    phone.fill("Cost", 1)
    phone.enter("Save", "Work them out again", "Amend the game")
    expect_counts(phone, energy=1)
    expect(phone.button("Drill")).to_contain_text("Cost 1")
    phone.tap("Close", "Score")
    assert phone.score_sheet() == {"Trophies": [0, 1]}


def test_a_typed_card_survives_closing_its_sheet_a_refusal_and_an_undo(new_phone):
    phone = new_phone()
    join_godzilla(phone, seat="Ada")
    phone.tap("New card")
    phone.fill("Name on the card", "Wallop")
    phone.tap("More: Move", "Close", "New card", "Play it")
    phone.shows("Cost:")
    phone.fill("Cost", 7)
    phone.tap("Play it")
    phone.shows("Costs 7 energy; you have 2.")
    phone.tap("Discard")
    phone.fill("Cost", 1)
    assert not find_faults(phone)
    phone.enter("Play it", "1")
    phone.enter("Undo")
    phone.enter("New card", "Wallop", "Play it", "1")
    expect_counts(phone, energy=1)


def test_an_unnamed_card_that_is_undone_and_retyped_is_saved_once(new_phone):
    phone = new_phone()
    join_godzilla(phone, seat="Ada")
    phone.tap("New card", "More: Move")
    phone.fill("Cost", 2)
    phone.enter("Play it", "1")
    phone.enter("Undo")
    phone.tap("New card", "Move 1", "More: Move")
    phone.fill("Cost", 1)
    phone.enter("Play it", "1")

    phone.page.goto(phone.address)
    phone.fill_new_table("Godzilla", ["Ada", "Ben"])
    phone.tap("Start")
    phone.join_code()
    phone.tap("Ada")
    expect(phone.button("Move 2")).to_have_count(1)
    phone.lacks("Move 1")
