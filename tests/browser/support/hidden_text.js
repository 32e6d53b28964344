// Lists the text that is cut, spills out of its button, breaks within a number, or lies under something else.
() => {
  const root = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  const faults = new Set();
  const styles = new Map();
  const styleOf = (element) =>
    styles.get(element) ?? styles.set(element, getComputedStyle(element)).get(element);
  const ancestorsOf = (element) =>
    element === root ? [root] : [element, ...ancestorsOf(element.parentElement)];
  const isOpaque = ({ backgroundColor }) => !/^rgba|\//.test(backgroundColor);
  const contains = (outer, inner) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top &&
    inner.bottom <= outer.bottom;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  // What scrolls passes under other layers, so only things in one layer are compared.
  const isLayer = (element) =>
    styleOf(element).position === "sticky" || styleOf(element).overflowY === "auto";
  const layerOf = (element) => ancestorsOf(element).find(isLayer);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    ancestorsOf(element).every((each) => styleOf(each).clipPath === "none");

  /** The middle of each line of a match. A line's box is taller than its letters. */
  function linesOf(node, { index, 0: text }) {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + text.length);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2),
    );
  }

  function shownLinesOf(node) {
    let lines = linesOf(node, node.data.match(/\S(.*\S)?/s));
    for (const number of lines.length > 1 ? node.data.matchAll(/\b\d{2,3}\b/g) : []) {
      const tops = new Set(linesOf(node, number).map(({ top }) => top));
      if (tops.size > 1) faults.add(`split number: ${node.data}`);
    }
    for (const element of ancestorsOf(node.parentElement)) {
      const { overflowX, overflowY } = styleOf(element);
      if (overflowY === "auto") break;
      if (overflowX === "visible" && !element.matches("button")) continue;
      const box = element.getBoundingClientRect();
      if (lines.every((line) => contains(box, line))) continue;
      // A tap on abridged text shows the rest.
      if (!element.matches(".abridged")) faults.add(`truncated: ${node.data}`);
      lines = lines.filter((line) => contains(box, line));
    }
    return lines;
  }

  const texts = [];
  const obstacles = [];
  for (const element of root.querySelectorAll(":not(svg *, option, textarea, .delta)")) {
    if (!isShown(element)) continue;
    const style = styleOf(element);
    const layer = layerOf(element);
    if (style.position === "sticky" && (style.opacity < 1 || !isOpaque(style))) {
      faults.add(`see-through: ${element.textContent}`);
    }
    if ((isOpaque(style) && style.opacity > 0.5) || element.matches("svg")) {
      obstacles.push({ element, layer, lines: [element.getBoundingClientRect()] });
    }
    // The text of a closed `details` is in its summary.
    for (const node of element.matches("details:not([open])") ? [] : element.childNodes) {
      if (node instanceof Text && node.data.trim()) {
        texts.push({ element, layer, node, lines: shownLinesOf(node) });
      }
    }
  }

  for (const text of texts) {
    for (const other of [...texts, ...obstacles]) {
      if (other.layer !== text.layer || other.element === text.element) continue;
      if (!text.lines.some((line) => other.lines.some((each) => overlap(line, each)))) continue;
      // Text may be drawn wholly on a background or a picture that comes before it.
      const isBackground =
        !other.node &&
        (other.element.contains(text.element) ||
          (other.element.compareDocumentPosition(text.element) & Node.DOCUMENT_POSITION_FOLLOWING &&
            text.lines.every((line) => contains(other.lines[0], line))));
      const name = other.node?.data ?? other.element.cloneNode().outerHTML;
      if (!isBackground) faults.add(`overlapped: ${text.node.data} by ${name}`);
    }
  }
  return [...faults];
}
