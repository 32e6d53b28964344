"""Checks a screen for WCAG 2.2 AA, sideways scrolling, small targets, hidden text and bad text."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.processes import ROOT

AXE = ROOT / "web" / "node_modules" / "axe-core" / "axe.min.js"
# axe is most of a tour's time, so a screen that the tour has seen before is not checked again.
AXE_VIOLATIONS = """async () => {
    const screen = innerWidth + document.documentElement.outerHTML;
    window.axeResults ??= new Map();
    if (axeResults.has(screen)) return axeResults.get(screen);
    const values = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const runOnly = {type: "tag", values};
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"]});
    const found = violations.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`));
    axeResults.set(screen, found);
    return found;
}"""
SIDEWAYS_SCROLLING = """() => [...document.querySelectorAll("html, body *")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .filter((each) => each.matches("html") || getComputedStyle(each).overflowX === "auto")
    .map((each) => `scrolls sideways: ${each.cloneNode().outerHTML}`)"""
# A space on a drawn map is smaller, and is confirmed before it counts.
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, select, summary, input")]
    .filter((each) => each.checkVisibility())
    .map((each) => each.closest("label") ?? each)
    .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 48)
    .map((each) => `${each.offsetWidth} x ${each.offsetHeight}: ${each.outerHTML.slice(0, 150)}`)"""
BROKEN_WORDS = """() => [...document.querySelectorAll("main *, dialog *")]
    .filter((each) => !each.closest(".visually-hidden"))
    .flatMap((each) => [...each.childNodes].filter((node) => node instanceof Text))
    .flatMap((node) => [...node.data.matchAll(/[a-z]+/gi)].flatMap(({0: word, index}) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return range.getClientRects().length > 1 ? `broken across lines: ${word}` : [];
    }))"""
HIDDEN_TEXT = Path(__file__).with_name("hidden_text.js").read_text("utf-8")
# One request to the page runs them all.
PAGE_FAULTS = f"""async () => [
    await ({AXE_VIOLATIONS})(), ({SIDEWAYS_SCROLLING})(), ({SMALL_TARGETS})(), ({HIDDEN_TEXT})(),
].flat()"""
BAD_TEXT = {
    "a missing fact": r"\$\{?[a-z]+|undefined|NaN|\[object",
    # A message that a catalogue lacks is shown as its key, which reads like an id.
    "an id": r"\b[a-z]+_[a-z0-9_]+\b|\bp[1-9]\b",
    "a field's path": (
        r"\b[a-z]+\.\d+\b|\b(?:players|options|position|move|box|entries|state)(?:\.[a-z]\w*|: )"
    ),
    "a gap in a sentence": r"\S ….*|.*….+",
    "a parser's words": r"\bJSON\b|\bUTF-8\b",
}
# Names may be English, but none has three words in a row in lower case.
ENGLISH = r"\b[a-z]{2,}(?::? [a-z]{2,}){2,}"


def find_bad_text(page):
    text = re.sub(r"https?://\S+", "", page.evaluate("document.body.innerText"))
    is_japanese = page.evaluate("document.documentElement.lang") == "ja"
    patterns = BAD_TEXT | ({"English": ENGLISH} if is_japanese else {})
    return [
        f"{kind}: {found}"
        for kind, pattern in patterns.items()
        for found in re.findall(pattern, text, re.ASCII)
    ]


def find_faults(phone):
    page = phone.page
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect(page.get_by_text(re.compile("Loading…|読み込み中…"))).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(PAGE_FAULTS) + find_bad_text(page)
