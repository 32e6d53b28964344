"""Phones that run the rules themselves."""

from playwright.sync_api import expect


def has_rules(phone, stage):
    expect(phone.page.locator("html")).to_have_attribute("data-rules", stage, timeout=90_000)


def start_on_phone(phone):
    """Mars, up to Ada's first action. She has 42 M€ and ten cards."""
    phone.start("Terraforming Mars", ["Ada", "Ben"])
    phone.touch(phone.front.get_by_label("Keep this table on this phone"))
    has_rules(phone, "ready")
    phone.tap("Start")
    phone.reaches(0)
    phone.enter("Beginner")
    phone.enter("Beginner")
