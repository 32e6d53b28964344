/**
 * A tap acts only on what the player saw. A control takes none for a moment after it appears,
 * moves, is uncovered, changes its words or is tapped. One that keeps its words and place but comes
 * to mean something else needs a new `key`. One that is meant to repeat is within `data-repeats`.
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
  readyAt: number;
}

const looks = new WeakMap<Element, Look>();
let sheets: Element[] = [];
let surprisedUntil = 0;
/** A stepper or a key was just tapped, so words that change only echo it. */
let isEcho = false;

function repeats(control: Element): boolean {
  return control.closest("[data-repeats]") !== null;
}

function survey(hasScrolled: boolean): void {
  const soon = Math.max(performance.now() + LOOK_MS, surprisedUntil);
  const isUncovered = sheets.some((sheet) => !sheet.isConnected);
  sheets = [...document.querySelectorAll("dialog")];
  for (const control of document.querySelectorAll(CONTROLS)) {
    const { x, y } = control.getBoundingClientRect();
    const words = control.getAttribute("aria-label") ?? control.textContent;
    const was = looks.get(control);
    const hasMoved = was && !hasScrolled && Math.hypot(x - was.x, y - was.y) > NUDGE_PX;
    const hasChanged = (hasMoved || was?.words !== words) && !isEcho && !repeats(control);
    const readyAt = !was || isUncovered || hasChanged ? soon : was.readyAt;
    looks.set(control, { words, x, y, readyAt });
  }
}

/** Stops an event whose control is not ready for it, and otherwise returns that control. */
function admitted(event: MouseEvent): Element | null {
  const control = (event.target as Element).closest(CONTROLS);
  if (performance.now() >= ((control && looks.get(control)?.readyAt) ?? 0)) return control;
  event.preventDefault();
  event.stopPropagation();
  return null;
}

function judge(tap: MouseEvent): void {
  const control = admitted(tap);
  const look = control && looks.get(control);
  if (!look) return;
  if (repeats(control)) {
    isEcho = true;
    setTimeout(() => {
      isEcho = false;
    });
  } else look.readyAt = performance.now() + LOOK_MS;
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
  // Only a finger's first click is judged: a label passes on a second, and a key needs no aim.
  const once = { capture: true, once: true };
  addEventListener("pointerdown", () => addEventListener("click", judge, once), true);
}
