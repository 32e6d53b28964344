"""The audit that every screen passes is able to fail."""

import pytest

from tests.browser.audit import faults


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p style="color: #ddd">Faint</p>', "color-contrast"),
        ('<p style="width: 900px">Wide</p>', "scrolls sideways"),
        ('<button style="min-height: 0; height: 30px">Small</button>', " x 30"),
        ("<p>Needs $needs</p>", "$needs"),
    ],
)
def test_the_audit_finds(new_phone, markup, fault):
    # The faults are planted as inline styles, which the page would refuse.
    phone = new_phone(bypass_csp=True)
    phone.page.evaluate("(html) => document.body.insertAdjacentHTML('afterbegin', html)", markup)
    assert any(fault in found for found in faults(phone))
