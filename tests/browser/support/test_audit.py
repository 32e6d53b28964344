"""The audit finds each kind of fault that it looks for."""

import pytest

from tests.browser.support.audit import HIDDEN_TEXT, find_bad_text, find_faults


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p style="color: #ddd">Faint</p>', "color-contrast"),
        ('<p style="width: 900px">Wide</p>', "scrolls sideways"),
        ('<button style="min-height: 0; height: 30px">Small</button>', " x 30"),
        ("<p>Needs $needs</p>", "$needs"),
    ],
)
def test_the_audit_finds_a_planted_fault(new_phone, markup, fault):
    # The faults are planted as inline styles, which the page would refuse.
    phone = new_phone(bypass_csp=True)
    phone.page.evaluate("(html) => document.body.insertAdjacentHTML('afterbegin', html)", markup)
    assert any(fault in found for found in find_faults(phone))


HIDDEN_TEXTS = {
    '<p style="width: 3em; overflow: hidden; white-space: nowrap">けんたろう</p>': "truncated",
    '<p style="width: 3em; height: 1lh; overflow: hidden">けんたろう</p>': "truncated",
    '<button style="width: 3em; white-space: nowrap">けんたろう</button>': "truncated",
    '<p style="width: 1ch">25</p>': "split number",
    '<b>10</b><b style="margin-left: -0.5em">−1</b>': "overlapped",
    '<b>10</b><i style="margin-left: -0.5em; padding: 1em; background: red"></i>': "overlapped",
    '<button class="pinned" style="opacity: 0.4">Done</button>': "see-through",
}


def test_the_audit_finds_hidden_text(new_phone):
    page = new_phone(bypass_csp=True).page
    page.locator("input.code").wait_for()
    assert page.evaluate(HIDDEN_TEXT) == []
    for markup, kind in HIDDEN_TEXTS.items():
        page.evaluate("(html) => { document.body.innerHTML = html; }", markup)
        assert any(found.startswith(kind) for found in page.evaluate(HIDDEN_TEXT)), markup


@pytest.mark.parametrize(
    ("locale", "texts"),
    [
        (
            "en-GB",
            {
                "players.1.continents: Must be from 0 to 5.": "a field's path",
                "options.deck: Is missing.": "a field's path",
                "players: Must have 1 to 5 items.": "a field's path",
                "Ada: unknown_2eed8235": "an id",
                "It is p1's turn.": "an id",
                "Needs … °C": "a gap in a sentence",
                "This is not complete JSON.": "a parser's words",
            },
        ),
        (
            "ja-JP",
            {
                "読めません（Input data was truncated）。": "English",
                "p2の手番です。": "an id",
                "気温…℃以上が必要です。": "a gap in a sentence",
            },
        ),
    ],
)
def test_the_audit_finds_ids_and_untranslated_text(new_phone, locale, texts):
    page = new_phone(locale=locale).page
    page.locator("input.code").wait_for()
    assert find_bad_text(page) == []
    for text, kind in texts.items():
        page.evaluate("(text) => { document.body.textContent = text; }", text)
        assert any(found.startswith(kind) for found in find_bad_text(page)), text
