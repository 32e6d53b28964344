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
const LOOK_MS = 300;
/** Nobody expects what another phone does, and the finger may be on its way already. */
const SURPRISE_MS = 600;
/** Half the size of a control: after a smaller move, the finger is still on what it aimed at. */
const NUDGE_PX = 24;

interface Look {
  words: string;
  x: number;
  y: number;
}

const looks = new WeakMap<Element, Look>();
const readyAt = new WeakMap<Element, number>();
/** Controls that have changed or been tapped since the last frame. */
const undrawn = new Set<Element>();
/** Those whose clicks have not come yet. After a stall there may be several. */
let presses: PointerEvent[] = [];
let sheets: Element[] = [];
let surprisedUntil = 0;
/** A stepper or a key was just tapped, so words that change only echo it. */
let isEcho = false;

function repeats(control: Element): boolean {
  return control.closest("[data-repeats]") !== null;
}

function delay(control: Element, until = performance.now() + LOOK_MS): void {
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

function survey(hasScrolled: boolean): void {
  const isUncovered = sheets.some((sheet) => !sheet.isConnected);
  sheets = [...document.querySelectorAll("dialog")];
  for (const control of document.querySelectorAll(CONTROLS)) {
    const { x, y } = control.getBoundingClientRect();
    const words = control.getAttribute("aria-label") ?? control.textContent;
    const was = looks.get(control);
    const hasMoved = was && !hasScrolled && Math.hypot(x - was.x, y - was.y) > NUDGE_PX;
    const hasChanged = (hasMoved || was?.words !== words) && !isEcho && !repeats(control);
    if (!was || isUncovered || hasChanged) {
      markChanged(control);
      delay(control, surprisedUntil);
    }
    looks.set(control, { words, x, y });
  }
}

function pressOf(event: MouseEvent): PointerEvent | undefined {
  return presses.findLast((press) => press.timeStamp <= event.timeStamp);
}

/** Stops an event whose control is not ready for it, and otherwise returns that control. */
function admitted(event: MouseEvent): Element | null {
  const control = (event.target as Element).closest(CONTROLS);
  const { timeStamp } = pressOf(event) ?? event;
  if (!control || timeStamp >= (readyAt.get(control) ?? 0)) return control;
  event.preventDefault();
  event.stopPropagation();
  return null;
}

function judge(tap: MouseEvent): void {
  // Only a finger's first click is judged: a label passes on a second, and a key needs no aim.
  const press = pressOf(tap);
  if (!press) return;
  const control = admitted(tap);
  presses = presses.slice(presses.indexOf(press) + 1);
  if (!control) return;
  if (repeats(control)) {
    isEcho = true;
    setTimeout(() => {
      isEcho = false;
    });
  } else markChanged(control);
}

function notePress(press: PointerEvent): void {
  delayUndrawn();
  presses.push(press);
}

function forgetPresses(): void {
  presses = [];
}

/** Whatever changes on the screen next is not this player's doing. */
export function expectSurprise(): void {
  surprisedUntil = performance.now() + SURPRISE_MS;
}

export function guardTaps(): void {
  const changes = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(() => survey(false)).observe(document.body, changes);
  addEventListener("scroll", () => survey(true), { capture: true, passive: true });
  addEventListener("resize", () => survey(true));
  // A press would take the focus from a field that has just opened, or unfold a list.
  addEventListener("mousedown", admitted, true);
  addEventListener("click", judge, true);
  addEventListener("pointerdown", notePress, true);
  // A press that scrolls has no click, and must not be taken for that of a later key.
  addEventListener("pointercancel", forgetPresses, true);
  addEventListener("keydown", forgetPresses, true);
}
