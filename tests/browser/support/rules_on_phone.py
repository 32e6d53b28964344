"""Helpers for phones that run the rules themselves."""

from playwright.sync_api import expect


def expect_rules_status(phone, stage):
    expect(phone.page.locator("html")).to_have_attribute("data-rules", stage, timeout=90_000)


def start_on_phone(phone):
    """Mars, up to Ada's first action. She has 42 M€ and ten cards."""
    phone.fill_new_table("Terraforming Mars", ["Ada", "Ben"])
    phone.tap_on(phone.top_layer.get_by_label("Keep this table on this phone"))
    expect_rules_status(phone, "ready")
    phone.tap("Start")
    phone.expect_revision(0)
    phone.enter("Beginner")
    phone.enter("Beginner")
