"""Enters a recorded move by tapping."""

import re

from playwright.sync_api import expect

from tests.browser.mars.helpers import add_to_hand, hand_row, place_tile

ONE_BUTTON = {
    "first_action": "First action",
    "convert_plants": "Plants to greenery",
    "convert_heat": "Heat to temperature",
    "end_turn": "End turn",
    "pass": "Pass",
}
CONFIRM_OR_CONTINUE = re.compile(r"^(Confirm|Continue)$")


def containing(text):
    return re.compile(rf"(?<!\w){re.escape(text)}(?!\w)")


class MoveTapper:
    """`reference_table` plays the same game through the API, and gives each question's text."""

    def __init__(self, phone, reference_table):
        self.phone, self.reference_table = phone, reference_table
        self.cards = {card["id"]: card for card in phone.call_api("/games/mars/cards")["cards"]}
        self.words = phone.call_api("/games/mars/words")["words"]
        self.hand = []

    def enter_hand(self, cards):
        self.hand = cards
        add_to_hand(self.phone, *(self.cards[card]["number"] for card in cards))

    def enter(self, move):
        revision = self.phone.revision
        if move["type"] == "adjust":
            self.correct(*move["edits"])
        else:
            self.begin(move)
            self.review(move, revision)
            self.answer(move)
            if move["type"] == "card_action":
                # An action's price may depend on an answer, and is then reviewed last.
                self.review(move, revision, may_ask=False)
        self.phone.expect_revision(revision + 1)
        assert self.reference_table.move(move).status_code == 201

    def begin(self, move):
        phone = self.phone
        match move:
            case {"type": "choose_corporation", "corporation": card, "cards_bought": count}:
                phone.tap(containing(self.cards[card]["name"]), str(count))
            case {"type": "play_prelude" | "play_card" as type, "card": card}:
                self.pick_card(card, "Play a card" if type == "play_card" else "Play a prelude")
            case {"type": "card_action", "card": card}:
                phone.tap(self.cards[card]["name"])
            case {"type": "buy_cards", "count": count}:
                phone.tap(str(count))
            case {"type": "sell_patents", "count": count}:
                phone.tap("Sell patents", str(count))
            case {"type": "standard_project", "project": project}:
                phone.tap("Standard projects", self.words[f"project.{project}"])
            case {"type": "world_government", "parameter": parameter}:
                buttons = phone.page.locator("main")
                phone.tap_on(
                    buttons.get_by_role("button", name=self.words[f"parameter.{parameter}"])
                )
            case {"type": "trade", "colony": colony, "payment": payment}:
                ((currency, fee),) = payment.items()
                name = self.words[f"colony.{colony}"]
                phone.tap("Trade", name, f"Pay {fee} {self.words[f'resource.{currency}']}")
            case {"type": "send_delegate", "party": party}:
                phone.tap("Send a delegate", self.words[f"party.{party}"])
            case _:
                phone.tap(ONE_BUTTON[move["type"]])

    def pick_card(self, card, search_button):
        if card in self.hand:
            self.phone.tap_on(hand_row(self.phone, self.cards[card]["name"]))
        else:
            self.phone.tap(search_button)
            self.phone.type(self.cards[card]["number"])

    def review(self, move, revision, may_ask=True):
        """If the app proposes a payment, change it to the recorded one."""
        page, confirm = self.phone.page, self.phone.button(CONFIRM_OR_CONTINUE)
        ready = confirm.or_(page.locator(f".table[data-revision='{revision + 1}']"))
        expect((ready.or_(page.locator("dialog h3")) if may_ask else ready).first).to_be_attached()
        if not confirm.count():
            return
        for stepper in page.locator(".payment .stepper").all():
            resource, shown = stepper.get_attribute("aria-label"), stepper.locator("output")
            while (units := int(shown.inner_text())) != (paid := move["payment"].get(resource, 0)):
                self.phone.tap(f"{'More' if paid > units else 'Less'}: {resource}")
                expect(shown).not_to_have_text(str(units))
        self.phone.tap_on(confirm)

    def answer(self, move):
        remaining, partial_move = list(move.get("choices", ())), move | {"choices": []}
        while question := (check := self.reference_table.check(partial_move).json)["question"]:
            choice, answer = next(
                (choice, answer)
                for choice in remaining
                for answer in question["answers"]
                if _is_given_by(choice, answer)
            )
            expect(self.phone.top_layer.locator("h3").last).to_have_text(question["message"])
            if choice["kind"] == "space":
                place_tile(self.phone, choice["space"])
            elif answer.get("range") and len(question["answers"]) == 1:
                self.phone.tap(str(choice[answer["range"]["field"]]))
            else:
                self.phone.tap(answer["label"])
            remaining.remove(choice)
            partial_move = move | {"choices": [*check["move"]["choices"], choice]}

    def correct(self, edit):
        """Corrects a stock of the active player or of another player."""
        _, player, _, resource = edit["key"].split(".")
        state, amount = self.reference_table.state(), str(abs(edit["value"]))
        shift = [*amount, f"{'Add' if edit['value'] > 0 else 'Take'} {amount}"]
        if player == state["active_player"]:
            self.phone.tap_on(self.phone.page.locator(f".resource-cell.{resource}"))
            self.phone.tap(*shift)
        else:
            name, stock = state["players"][player]["name"], self.words[f"resource.{resource}"]
            self.phone.tap("Correct something", name, stock, *shift, "Close")


def _is_given_by(choice, answer):
    ranged = (answer.get("range") or {}).get("field")
    return all(answer["choice"].get(key) == value for key, value in choice.items() if key != ranged)
