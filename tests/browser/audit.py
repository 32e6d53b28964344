"""Holds whatever is on a screen to WCAG 2.2 AA, to its width, and to the size of a thumb."""

import re

from playwright.sync_api import expect

from tests.processes import ROOT

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => {
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const runOnly = {type: "tag", values};
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    return violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
}"""
SIDEWAYS = """() => [...document.querySelectorAll("html, body *")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .filter((each) => each.matches("html") || getComputedStyle(each).overflowX === "auto")
    .map((each) => `scrolls sideways: ${each.cloneNode().outerHTML}`)"""
# A space on a drawn map is smaller, and is confirmed before it counts.
SMALL = """() => [...document.querySelectorAll("button, a, select, summary, input")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.closest("label") ?? each)
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 48)
    .map((each) => `${each.offsetWidth} x ${each.offsetHeight}: ${each.outerHTML.slice(0, 150)}`)"""
# A message that a catalogue lacks is shown as its key, and a missing fact as its placeholder.
UNWORDED = r"""() => document.body.innerText
    .match(/\$\{?[a-z]+|\b[a-z]+_[a-z_]+\b|undefined|NaN|\[object/g) ?? []"""


def faults(phone):
    page = phone.page
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect(page.get_by_text(re.compile("Loading…|読み込み中…"))).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return [
        fault for check in (VIOLATIONS, SIDEWAYS, SMALL, UNWORDED) for fault in page.evaluate(check)
    ]
