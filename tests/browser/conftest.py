"""A real server, and phone-sized pages in Chromium."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.support import chromium
from tests.browser.support.phone import Phone
from tests.processes import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    if not chromium.installed():
        pytest.skip("Needs Chromium: `apt install chromium`, or set CHROMIUM to Chrome's path.")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, *chromium.LOW_CPU_FLAGS)


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with Server(data=tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.fixture
def double_taps(monkeypatch):
    """Every control that is not meant to repeat is tapped twice, and must act once."""
    monkeypatch.setattr(Phone, "doubles_taps", True)


@pytest.fixture
def new_phone(browser, server):
    """Each phone has separate storage. Any script error on one fails the test."""
    phones = []

    def new_phone(server=server, host=chromium.LAN_NAME, **options):
        phones.append(Phone(browser, f"http://{host}:{server.port}", **options))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.page.context.close()
    assert [error for phone in phones for error in phone.errors] == []
