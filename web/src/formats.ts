/** What this phone has stored names its format. Only this file knows an old shape of it. */

import { signal } from "@preact/signals";
import { clear } from "idb-keyval";

/** As in trackers/core/formats.py. */
export const FORMAT = 3;
const KEY = "tablekeeper.format";

/** The step to each format that needs one. Any of them may be cut short and run again. */
const STEPS: Record<number, () => void> = {
  2: () => {
    if (!localStorage.getItem("tablekeeper.boxes_seen")) return;
    localStorage.setItem("tablekeeper.boxes_dated_since", JSON.stringify(Date.now()));
    localStorage.removeItem("tablekeeper.boxes_seen");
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
