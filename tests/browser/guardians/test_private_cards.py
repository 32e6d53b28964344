"""A card typed into a private check is not sent to any table until it is played."""

import json

from tests.browser.guardians.helpers import join_guardians, join_in_combat, pick_card, type_ogre


def cards_at_next_table(phone):
    phone.page.evaluate("location.hash = '/new/guardians'")
    phone.fill("Player 1", "Ada")
    phone.fill("Player 2", "Ben")
    with phone.page.expect_response("**/api/v1/tables") as started:
        phone.tap("Start")
    box = started.value.json()["state"]["box"]
    assert {key.split(".")[1] for key in box["edited"]} <= box["cards"].keys()
    phone.tap("Everyone")
    return {card["name"] for card in box["cards"].values()}


def test_a_card_from_a_stack_check_joins_the_groups_box_only_once_it_is_played(new_phone):
    phone = new_phone()
    table = join_in_combat(phone)
    phone.tap("Check a stack", "Add a card")
    type_ogre(phone, Vitality=9)
    phone.tap("Save the card", "Close")
    assert cards_at_next_table(phone) == set()

    phone.page.evaluate(f"location.hash = '/table/{table['id']}'")
    phone.tap("Fight it card by card", "Ada plays", "Creature left in hand")
    pick_card(phone, "our og", "Our Ogre")
    phone.expect_revision(3)
    assert cards_at_next_table(phone) == {"Our Ogre"}


def test_format_2_cards_reach_the_next_table_only_if_they_were_shown(new_phone):
    ogre = {"name": "Our Ogre", "kind": "creature", "vitality": 9}
    troll = ogre | {"name": "Our Troll"}
    shown = {"type": "adjust", "edits": [{"op": "set", "key": "box.cards.own_t", "value": troll}]}
    phone = new_phone()
    join_guardians(phone, moves=[shown])
    phone.page.wait_for_function("() => 'tablekeeper.boxes_read' in localStorage")
    box = {
        "cards": {"own_o": ogre, "own_t": troll},
        "edited": {"cards.own_o": 1_790_000_000_000, "cards.own_t": 1_790_000_000_001},
    }
    stored = {"tablekeeper.format": "2", "tablekeeper.boxes": json.dumps({"guardians": box})}
    phone.page.evaluate("(all) => { location.hash = ''; Object.assign(localStorage, all) }", stored)
    phone.page.reload()
    assert cards_at_next_table(phone) == {"Our Troll"}

    phone.tap("Check a stack", "Add a card")
    pick_card(phone, "our og", "Our Ogre")
    phone.shows("9/30")
