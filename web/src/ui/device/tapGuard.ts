/**
 * A tap acts only on what the player saw. A control takes none for a moment after it appears,
 * moves, is uncovered, changes its words or is tapped. One that keeps its words and place but comes
 * to mean something else needs a new `key`. One that is meant to repeat is within `data-repeats`.
 *
 * A stalled page draws late and handles taps late. So the moment counts from the next frame, and a
 * tap is judged by when the finger came down.
 */

const CONTROLS = "button, a, label, select, summary, dialog, [role=button]";
/** Longer than a double tap, and shorter than it takes to see a control and reach it. */
const DELAY_MS = 300;
/** Nobody expects what another phone does, and the finger may be on its way already. */
const REMOTE_DELAY_MS = 600;
/** Half the size of a control: after a smaller move, the finger is still on what it aimed at. */
const MIN_MOVE_PX = 24;

interface Snapshot {
  text: string;
  x: number;
  y: number;
}

const snapshots = new WeakMap<Element, Snapshot>();
const readyAt = new WeakMap<Element, number>();
/** Controls that have changed or been tapped since the last frame. */
const undrawn = new Set<Element>();
/** Those whose clicks have not come yet. After a stall there may be several. */
let presses: PointerEvent[] = [];
let sheets: Element[] = [];
let remoteDelayEnd = 0;
/** A stepper or a key was just tapped, so words that change only echo it. */
let isRepeatTap = false;

function isRepeatable(control: Element): boolean {
  return control.closest("[data-repeats]") !== null;
}

function delay(control: Element, until = performance.now() + DELAY_MS): void {
  readyAt.set(control, Math.max(until, readyAt.get(control) ?? 0));
}

function delayUndrawn(): void {
  for (const control of undrawn) delay(control);
}

function markChanged(control: Element): void {
  delay(control);
  if (undrawn.size === 0) {
    requestAnimationFrame(() => {
      delayUndrawn();
      undrawn.clear();
    });
  }
  undrawn.add(control);
}

function scanControls(hasScrolled: boolean): void {
  const isUncovered = sheets.some((sheet) => !sheet.isConnected);
  sheets = [...document.querySelectorAll("dialog")];
  for (const control of document.querySelectorAll(CONTROLS)) {
    const { x, y } = control.getBoundingClientRect();
    const text = control.getAttribute("aria-label") ?? control.textContent;
    const previous = snapshots.get(control);
    const hasMoved =
      previous && !hasScrolled && Math.hypot(x - previous.x, y - previous.y) > MIN_MOVE_PX;
    const hasChanged =
      (hasMoved || previous?.text !== text) && !isRepeatTap && !isRepeatable(control);
    if (!previous || isUncovered || hasChanged) {
      markChanged(control);
      delay(control, remoteDelayEnd);
    }
    snapshots.set(control, { text, x, y });
  }
}

function pressOf(event: MouseEvent): PointerEvent | undefined {
  return presses.findLast((press) => press.timeStamp <= event.timeStamp);
}

/** Stops an event whose control is not ready for it, and otherwise returns that control. */
function blockIfEarly(event: MouseEvent): Element | null {
  const control = (event.target as Element).closest(CONTROLS);
  const { timeStamp } = pressOf(event) ?? event;
  if (!control || timeStamp >= (readyAt.get(control) ?? 0)) return control;
  event.preventDefault();
  event.stopPropagation();
  return null;
}

function handleClick(tap: MouseEvent): void {
  // Only a finger's first click is judged: a label passes on a second, and a key needs no aim.
  const press = pressOf(tap);
  if (!press) return;
  const control = blockIfEarly(tap);
  presses = presses.slice(presses.indexOf(press) + 1);
  if (!control) return;
  if (isRepeatable(control)) {
    isRepeatTap = true;
    setTimeout(() => {
      isRepeatTap = false;
    });
  } else markChanged(control);
}

function recordPress(press: PointerEvent): void {
  delayUndrawn();
  presses.push(press);
}

function clearPresses(): void {
  presses = [];
}

/** Whatever changes on the screen next is not this player's doing. */
export function expectRemoteChange(): void {
  remoteDelayEnd = performance.now() + REMOTE_DELAY_MS;
}

export function guardTaps(): void {
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(() => scanControls(false)).observe(document.body, changes);
  addEventListener("scroll", () => scanControls(true), { capture: true, passive: true });
  addEventListener("resize", () => scanControls(true));
  // A press would take the focus from a field that has just opened, or unfold a list.
  addEventListener("mousedown", blockIfEarly, true);
  addEventListener("click", handleClick, true);
  addEventListener("pointerdown", recordPress, true);
  // A press that scrolls has no click, and must not be taken for that of a later key.
  addEventListener("pointercancel", clearPresses, true);
  addEventListener("keydown", clearPresses, true);
}
