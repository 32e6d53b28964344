"""Phones in WebKit, the engine of every browser on an iPhone. They use tests/browser's helpers."""

import sys
from contextlib import ExitStack

import pytest

from tests.browser.support.page_clock import PAGE_CLOCK
from tests.browser.support.phone import DATA_SAVER, Phone
from tests.processes import Server
from tests.webkit import driver
from tests.webkit.page import Expect, Page

RECORD_ERRORS = """() => {
    window.errors = [];
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (it) => errors.push(`${it.message ?? it.reason ?? type}`));
}"""


class WebKitPhone(Phone):
    def __init__(self, page, address, width=375):
        self.page, self.address, self.taps = page, address, 0
        page.set_viewport_size({"width": width, "height": 667})
        page.goto(address)
        self._add_test_scripts()

    def _add_test_scripts(self):
        self.page.evaluate(RECORD_ERRORS)
        self.page.evaluate(PAGE_CLOCK)
        self.page.evaluate(f"void {DATA_SAVER}")

    def reload(self):
        self.page.send("/refresh", {})
        self._add_test_scripts()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    if not driver.installed():
        pytest.skip("Needs WebKit's driver, on Linux: `apt install webkit2gtk-driver xvfb`.")
    with Server(data=tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.fixture
def new_phone(server, monkeypatch):
    """Any script error on a phone fails the test."""
    # Playwright's own `expect` takes only its own locators.
    for name, module in list(sys.modules.items()):
        if name.startswith("tests.browser.") and hasattr(module, "expect"):
            monkeypatch.setattr(module, "expect", Expect)
    phones = []
    with ExitStack() as browsers:

        def new_phone(address=server.url, **options):
            page = Page(browsers.enter_context(driver.launch()))
            phones.append(WebKitPhone(page, address, **options))
            return phones[-1]

        yield new_phone
        assert [error for phone in phones for error in phone.page.evaluate("errors")] == []
