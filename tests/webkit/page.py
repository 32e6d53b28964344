"""A subset of Playwright's API over WebDriver, since Playwright cannot drive WebKitGTK."""

import json
import re
from math import ceil
from types import SimpleNamespace

from tests.processes import wait_until
from tests.webkit.driver import ZOOM

TOOLBAR_PX = 38
KEYS = {"Enter": "\ue007"}
ACCESSIBLE_NAME = (
    r"(each.ariaLabel ?? each.innerText ?? each.textContent).replace(/\s+/g, ' ').trim()"
)
LABEL = "(each.ariaLabel ?? each.labels?.[0]?.innerText)?.trim()"
FOCUSED = "each === document.activeElement"
VISIBLE = "each.checkVisibility()"
# Returns the element's centre, or null while it is disabled or covered. If the element moves before
# the tap, the tap is cancelled. The driver replies before the page has handled the tap, so
# `window.landed` is set only after the next frame.
PREPARE_TAP = """([each]) => {
    if (!each || each.disabled) return null;
    each.scrollIntoView({block: "center"});
    const box = each.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (!each.contains(document.elementFromPoint(x, y))) return null;
    let outcome = "miss";
    const judge = (tap) => {
        if (each.contains(tap.target)) return void (outcome = "hit");
        tap.preventDefault();
        tap.stopImmediatePropagation();
    };
    const finish = () => {
        removeEventListener("click", judge, true);
        window.landed = outcome;
    };
    const once = {capture: true, once: true};
    window.landed = null;
    addEventListener("click", judge, once);
    addEventListener("pointerup", () => requestAnimationFrame(() => setTimeout(finish)), once);
    return [x, y];
}"""


def matches(text, wanted, exact=False):
    """A JavaScript expression that matches `text` against a string or a pattern."""
    if isinstance(wanted, str):
        wanted = re.compile(f"^{re.escape(wanted)}$" if exact else re.escape(wanted))
    return f"RegExp({json.dumps(wanted.pattern)}).test({text})"


class Locator:
    """An expression for a list of elements. It is evaluated again at every use."""

    def __init__(self, page, elements):
        self.page, self.elements = page, elements

    def _chain(self, step):
        return Locator(self.page, f"{self.elements}.{step}")

    def _where(self, test):
        return self._chain(f"filter((each) => {test})")

    def locator(self, css):
        # Nothing matches `:focus` in a window that no window manager has made active.
        if css.endswith(":focus"):
            return self.locator(css.removesuffix(":focus"))._where(FOCUSED)
        css = json.dumps(f":scope {css}")
        return self._chain(f"flatMap((each) => [...each.querySelectorAll({css})])")

    def filter(self, visible):
        return self._where(f"{VISIBLE} === {json.dumps(visible)}")

    def get_by_role(self, role, name, exact=False):
        found = self.locator(f":is({role}, [role={role}])").filter(visible=True)
        return found._where(matches(ACCESSIBLE_NAME, name, exact))

    def get_by_label(self, label, exact=False):
        return self.locator(":is(input, select, textarea)")._where(matches(LABEL, label, exact))

    def get_by_placeholder(self, text):
        return self.locator("input")._where(matches("each.placeholder", text))

    def get_by_text(self, text):
        return self.locator(":not(:has(*))")._where(matches("each.textContent", text))

    def nth(self, index):
        return self._chain(f"slice({index}).slice(0, 1)")

    first = property(lambda self: self.nth(0))
    last = property(lambda self: self.nth(-1))

    def count(self):
        return self.page.evaluate(f"{self.elements}.length")

    def all(self):
        return [self.nth(index) for index in range(self.count())]

    def read(self, value):
        return self.page.evaluate(f"{self.elements}.map((each) => {value})")

    def all_inner_texts(self):
        return self.read("each.innerText.trim()")

    def inner_text(self):
        return self._wait_for(self.all_inner_texts)[0]

    def get_attribute(self, name):
        return self._wait_for(lambda: self.read(f"each.getAttribute('{name}')"))[0]

    def _wait_for(self, read_value):
        return wait_until(read_value, self.elements)

    def tap(self):
        self._wait_for(self._try_tap)

    def _try_tap(self):
        if not (point := self.page.evaluate(f"({PREPARE_TAP})({self.elements})")):
            return False
        x, y = (round(each * ZOOM) for each in point)
        press = [{"type": type, "button": 0} for type in ("pointerDown", "pointerUp")]
        self.page.act("pointer", [{"type": "pointerMove", "x": x, "y": y, "duration": 0}, *press])
        return self._wait_for(lambda: self.page.evaluate("landed")) == "hit"

    def fill(self, text):
        self.tap()
        self.read("each.select()")
        self.page.keyboard.type(text)


class Page(Locator):
    def __init__(self, send):
        super().__init__(self, "[document.documentElement]")
        self.send, self.keyboard = send, SimpleNamespace(type=self._type, press=self._press)

    def act(self, device, actions):
        self.send("/actions", {"actions": [{"type": device, "id": device, "actions": actions}]})

    def _type(self, text):
        strokes = ((type, key) for key in text for type in ("keyDown", "keyUp"))
        self.act("key", [{"type": type, "value": key} for type, key in strokes])

    def _press(self, key):
        self._type(KEYS[key])

    def goto(self, url):
        self.send("/url", {"url": url})

    def evaluate(self, script, argument=None):
        run = f"const it = ({script}); return typeof it === 'function' ? it(arguments[0]) : it"
        return self.send("/execute/sync", {"script": run, "args": [argument]})

    def set_viewport_size(self, size):
        width, height = ceil(size["width"] * ZOOM), ceil(size["height"] * ZOOM) + TOOLBAR_PX
        self.send("/window/rect", {"x": 0, "y": 0, "width": width, "height": height})
        wait_until(lambda: self.evaluate("innerWidth") == size["width"], "the window's new size")


class Expect:
    def __init__(self, locator):
        self.locator = locator

    def _until(self, condition, what):
        wait_until(condition, f"{what} in {self.locator.elements}")

    def to_have_count(self, count):
        self._until(lambda: self.locator.count() == count, f"a count of {count}")

    def not_to_have_count(self, count):
        self._until(lambda: self.locator.count() != count, f"any count but {count}")

    def to_be_visible(self):
        Expect(self.locator.filter(visible=True)).to_have_count(1)

    def to_have_text(self, text):
        self._until(lambda: self.locator.read("each.textContent.trim()") == [text], text)

    def to_contain_text(self, text):
        Expect(self.locator._where(matches("each.textContent", text))).to_have_count(1)

    def to_have_attribute(self, name, value):
        self._until(lambda: self.locator.get_attribute(name) == value, f"{name}={value}")
