"""Turmoil on two phones. The expected figures are worked out from the rules."""

from playwright.sync_api import expect

from tests.browser.mars.helpers import OPENING, expect_stock, join_mars, post_moves
from tests.trackers.mars.scenario import buy, move

PASSES = move("pass"), move("pass", by="p2")
RESEARCH = buy(0), buy(0, by="p2")


def reveal_event(phone, typed, event):
    with phone.expect_entry():
        phone.tap("Turn up")
        phone.type(typed)
        phone.tap(event)


def test_two_phones_play_three_generations(new_phone):
    ada, ben = new_phone(), new_phone()
    options = {"turmoil": True, "global_events": ["dry_deserts", "pandemic"]}
    table = join_mars(ada, OPENING, seat="Ada", options=options)
    ben.join(table["code"], "Ben")

    def post_for_both(*moves):
        ada.expect_revision(max(ada.revision, ben.revision))
        post_moves(ada, table, *moves)
        ben.expect_revision(ada.revision)

    ada.enter("Send a delegate", "Reds", max_taps=2)
    ada.enter("Send a delegate", "Reds", max_taps=2)
    ada.shows("Ada now leads Reds.")
    expect_stock(ada, megacredits=45 - 5)
    post_for_both(*PASSES[::-1])
    ada.enter("Everyone −1 TR", max_taps=1)
    reveal_event(ada, "rio", "Riots")
    ben.shows("Reds rule. Their leader (Ada) takes the chair")
    expect(ada.top_layer.get_by_label("From the Turmoil step")).to_contain_text("new chairman")
    ada.tap_on(ada.top_layer.get_by_role("checkbox", name="Reds rule."))
    ada.page.reload()
    expect(ada.top_layer.get_by_role("checkbox", name="Reds rule.")).to_be_checked()
    expect(ada.top_layer.get_by_role("checkbox", name="Ben's TR to 19.")).not_to_be_checked()
    post_for_both(*RESEARCH)

    with ben.expect_entry():
        ben.tap("Standard projects")
        expect(ben.button("Asteroid")).to_contain_text("14+3")
        ben.tap("Asteroid")
        ben.shows("A fee of 3 M€ comes on top.")
        ben.tap("Confirm")
    expect_stock(ben, megacredits=18 + 20 - 14 - 3)
    ben.enter("Send a delegate", "Greens")
    post_for_both(*PASSES)
    with ben.expect_entry(max_taps=3):
        ben.tap("Everyone −1 TR, then Dry Deserts", "1 heat")
        ben.shows("Ask Ada")
        ben.tap("1 titanium")
    expect_stock(ada, titanium=1)
    reveal_event(ben, "self", "Election")
    post_for_both(*RESEARCH)

    ben.tap("Greens rule")
    expect(ben.top_layer.get_by_label("Current", exact=True)).to_contain_text("BenM€ −3")
    ben.tap("Close")
    post_for_both(*PASSES)
    ada.enter("Everyone −1 TR, then Pandemic")
    reveal_event(ada, "sab", "Sabotage")
    step_changes = ben.top_layer.get_by_label("From the Turmoil step")
    expect(step_changes).to_contain_text("M€ −3 (62 → 59) Pandemic")
    expect(step_changes).to_contain_text("M€ +1 (59 → 60) ruling bonus of Mars First")

    # Without his Asteroid and its fee, Ben had 17 M€ more, and 1 TR less in two productions.
    ben.tap("History", "Ben: Asteroid", "Remove")
    ben.enter("Amend the game")
    ben.tap("Play")
    expect(step_changes).to_contain_text("M€ −3 (77 → 74) Pandemic")


def test_a_game_is_entered_midway_without_the_delegates_of_set_up(new_phone):
    phone = new_phone()
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    for switch in ("Play with Turmoil", "The game has already begun"):
        phone.tap_on(phone.page.get_by_label(switch))
    phone.tap("Tap to name it", "Riots", "Tap to name it", "Election")
    for label, option in {
        "Ruling party": "Unity",
        "Dominant party": "Reds",
        "Chairman": "Ben",
    }.items():
        phone.page.get_by_label(label, exact=True).select_option(label=option)
    for field in phone.page.get_by_label("Neutrals in").all():
        field.fill("0")
    phone.page.get_by_role("group", name="Ada").get_by_label("Delegates in Reds").fill("2")
    phone.tap("Start", "Everyone", "Unity rule")
    expect(phone.top_layer.locator(".party.dominant")).to_contain_text("Ada leads with 2")
    expect(phone.top_layer.locator(".party .leader")).to_have_count(1)


def test_inserting_a_delegate_offers_to_pay_for_the_later_one(new_phone):
    phone = new_phone()
    options = {"turmoil": True, "global_events": ["dry_deserts", "pandemic"]}
    join_mars(phone, (*OPENING, move("send_delegate", party="reds")), seat="Ada", options=options)
    phone.tap("History")
    phone.tap_on(phone.page.locator(".history .row").first)
    phone.tap("Insert before", "Send a delegate", "Greens")
    phone.tap("Pay 5 M€ for one from the reserve")
    phone.shows("M€ −5")
    phone.lacks("now break a rule")
    phone.enter("Amend the game")
    expect_stock(phone, megacredits=45 - 5)
