/**
 * Ignores accidental taps. A control ignores taps for a short delay after it appears, moves, is
 * uncovered, changes its text or is tapped. If only its meaning changes, give it a new `key`. Put a
 * control that may be tapped repeatedly inside `data-repeats`.
 *
 * A stalled page draws and handles taps late. So the delay starts at the next frame, and a tap's
 * time is that of its `pointerdown`.
 */

const CONTROLS = "button, a, label, select, summary, dialog, [role=button]";
const COLLAPSED = "details:not([open]) > :not(summary)";
/** Longer than a double tap, and shorter than it takes to see a control and reach it. */
const DELAY_MS = 300;
/** Longer, because the player does not expect a change from another phone. */
const REMOTE_DELAY_MS = 600;
/** Half a control's size. After a smaller move, the finger still hits the intended control. */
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
/** Presses that are waiting for their click events. After a stall there may be several. */
let presses: PointerEvent[] = [];
let sheets: Element[] = [];
let remoteDelayEnd = 0;
let isScanDue = false;
let isFrameRequested = false;
/** A repeatable control was just tapped, so the resulting changes cause no delay. */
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

function requestFrame(): void {
  if (isFrameRequested) return;
  isFrameRequested = true;
  requestAnimationFrame(() => {
    scanIfDue();
    delayUndrawn();
    undrawn.clear();
    isFrameRequested = false;
  });
}

function markChanged(control: Element): void {
  delay(control);
  undrawn.add(control);
  requestFrame();
}

function scanControls(hasScrolled: boolean): void {
  const isUncovered = sheets.some((sheet) => !sheet.isConnected);
  sheets = [...document.querySelectorAll("dialog")];
  const isPageCovered = document.querySelector("dialog[open]") !== null;
  for (const control of document.querySelectorAll(CONTROLS)) {
    // It cannot be tapped, and is delayed anyway when it is uncovered.
    if (isPageCovered && !control.closest("dialog")) continue;
    // Measuring a collapsed control would make the browser lay out all that is hidden with it.
    if (control.closest(COLLAPSED)) {
      snapshots.delete(control);
      continue;
    }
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

function scanIfDue(): void {
  if (isScanDue) scanControls(false);
  isScanDue = false;
}

/** A scan forces a layout, and a page may change several times in a frame. So the scan waits. */
function handleMutation(): void {
  isScanDue = true;
  if (isRepeatTap) scanIfDue();
  else requestFrame();
}

function handleScroll(): void {
  scanIfDue();
  scanControls(true);
}

function pressOf(event: MouseEvent): PointerEvent | undefined {
  return presses.findLast((press) => press.timeStamp <= event.timeStamp);
}

/** Cancels the event if its control is still delayed. Otherwise returns the control. */
function blockIfEarly(event: MouseEvent): Element | null {
  const control = (event.target as Element).closest(CONTROLS);
  const { timeStamp } = pressOf(event) ?? event;
  if (!control || timeStamp >= (readyAt.get(control) ?? 0)) return control;
  event.preventDefault();
  event.stopPropagation();
  return null;
}

function handleClick(tap: MouseEvent): void {
  // Check only a press's first click. A label fires a second, and the keyboard has no press.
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
  scanIfDue();
  delayUndrawn();
  presses.push(press);
}

function clearPresses(): void {
  presses = [];
}

/** Call this before showing a change that came from another phone. */
export function expectRemoteChange(): void {
  remoteDelayEnd = performance.now() + REMOTE_DELAY_MS;
}

export function guardTaps(): void {
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(handleMutation).observe(document.body, changes);
  addEventListener("scroll", handleScroll, { capture: true, passive: true });
  addEventListener("resize", handleScroll);
  addEventListener("mousedown", scanIfDue, true);
  // An early press would take the focus from a field that has just opened, or open a select.
  addEventListener("mousedown", blockIfEarly, true);
  addEventListener("click", handleClick, true);
  addEventListener("pointerdown", recordPress, true);
  // A press that scrolls has no click, and must not be matched to a later keyboard click.
  addEventListener("pointercancel", clearPresses, true);
  addEventListener("keydown", clearPresses, true);
}
