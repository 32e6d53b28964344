/** What this phone has stored names its format. Only this file knows an old shape of it. */

import { signal } from "@preact/signals";
import { clear } from "idb-keyval";

/** As in trackers/core/formats.py. */
export const FORMAT = 3;
const KEY = "tablekeeper.format";

type Box = { cards?: Record<string, unknown>; edited?: Record<string, number> };

/**
 * Format 2 kept Guardians cards that were typed in private in the group's box, dated like any other.
 * So every dated card becomes private, and returns to the box when a table is found to have it.
 */
function withPrivateCardsApart<B extends { guardians?: object }>(boxes: B): B {
  const { cards = {}, edited = {} } = (boxes.guardians ?? {}) as Box;
  const isDated = (id = "") => Object.hasOwn(cards, id) && `cards.${id}` in edited;
  if (!Object.keys(cards).some(isDated)) return boxes;
  const part = (dated: boolean): Box => ({
    cards: Object.fromEntries(Object.entries(cards).filter(([id]) => isDated(id) === dated)),
    edited: Object.fromEntries(
      Object.entries(edited).filter(([key]) => isDated(key.split(".")[1]) === dated),
    ),
  });
  return { ...boxes, guardians: part(false), guardians_private: part(true) };
}

/** The contents of a phone's backup, in today's format. */
export function upgradedBackup<C extends { boxes: object }>(contents: C, format: number): C {
  return format < 3 ? { ...contents, boxes: withPrivateCardsApart(contents.boxes) } : contents;
}

/** The step to each format that needs one. Any of them may be cut short and run again. */
const STEPS: Record<number, () => void> = {
  2: () => {
    if (!localStorage.getItem("tablekeeper.boxes_seen")) return;
    localStorage.setItem("tablekeeper.boxes_dated_since", JSON.stringify(Date.now()));
    localStorage.removeItem("tablekeeper.boxes_seen");
  },
  3: () => {
    localStorage.removeItem("tablekeeper.mars.colony_tiles");
    const boxes = localStorage.getItem("tablekeeper.boxes");
    if (!boxes) return;
    // The tables' logs are read again, for the cards that they have shown.
    localStorage.removeItem("tablekeeper.boxes_read");
    localStorage.setItem(
      "tablekeeper.boxes",
      JSON.stringify(withPrivateCardsApart(JSON.parse(boxes))),
    );
  },
};

function storedFormat(): number {
  return Number(localStorage.getItem(KEY) ?? 1);
}

/** Then nothing that is stored is read or written. Another tab may bring this about. */
export const isStoredByLaterRelease = signal(storedFormat() > FORMAT);
addEventListener("storage", () => {
  if (storedFormat() > FORMAT) isStoredByLaterRelease.value = true;
});

if (storedFormat() < FORMAT) {
  for (let format = storedFormat() + 1; format <= FORMAT; format++) STEPS[format]?.();
  // Copies of the server's replies are in the old shapes, and are fetched afresh.
  clear().catch(() => {});
  localStorage.setItem(KEY, String(FORMAT));
}
