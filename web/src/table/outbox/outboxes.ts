/** Each table's outbox in the browser, whether or not that table is open. */

import { batch, computed } from "@preact/signals";
import { answer, api, Rejected } from "../../api/client";
import { keep } from "../../api/kept";
import { judgeHere } from "../../api/mirror";
import type { Entry } from "../../api/types";
import { remembered, removedTables, savedTables, tableIdOf } from "../../storage";
import { t } from "../../words";
import type { Refusal } from "./hostEvents";
import { type Host, Outbox } from "./outbox";
import { isConfirmed, isUnderWay, NOTHING_SAVED, type Write } from "./writes";

const RETRY_MS = 5000;
const MOST_REMOVED = 200;

/** A table that is not found, or a server that is busy, has not judged the write. */
function refusalIn(error: unknown): Refusal {
  if (!(error instanceof Rejected) || [404, 429].includes(error.problem.status)) throw error;
  return error.check ? { check: error.check } : { code: error.problem.code, detail: error.message };
}

function hostOf(key: string, outbox: () => Outbox): Host {
  const client = () => api(savedTables.peek()[key]?.token);
  const path = { id: tableIdOf(key) };
  const log = async (after: number): Promise<Entry[]> => {
    const params = { path, query: { after } };
    const { entries, next } = await answer(client().GET("/tables/{id}/log", { params }));
    return next === null ? entries : [...entries, ...(await log(next))];
  };
  return {
    log,
    judge: judgeHere,
    async view() {
      const asking = client().GET("/tables/{id}", { params: { path } });
      const view = await answer(asking);
      const date = (await asking).response.headers.get("Date");
      return { ...view, clockOffset: date ? Date.parse(date) - Date.now() : 0 };
    },
    post(route, body) {
      const request = { params: { path }, body } as never;
      return answer<never>(client().POST(`/tables/{id}/${route}`, request) as never).catch(
        refusalIn,
      );
    },
    checkInPast(position, { move, anyway }) {
      const players = Object.values(position.players).map(({ name }) => name);
      const params = { path: { game: outbox().machine.peek().table.game } };
      const body = { players, position, move, anyway } as never;
      return answer(client().POST("/games/{game}/checks", { params, body })).catch(refusalIn);
    },
  };
}

const outboxes = new Map<string, Outbox>();

/** `key` is the table's among the saved tables. */
export function outboxOf(key: string): Outbox {
  const found = outboxes.get(key);
  if (found) return found;
  const saved = remembered(`outbox.${key}`, NOTHING_SAVED);
  const outbox: Outbox = new Outbox(
    saved,
    hostOf(key, () => outbox),
  );
  // The writes are saved first, so the copy never includes one that still waits.
  const table = computed(() => outbox.machine.value.table);
  table.subscribe((copy) => copy.epoch && keep(`table.${key}`, copy));
  outboxes.set(key, outbox);
  return outbox;
}

/** The confirmed writes that are not known to be stored. */
export function waitingAt(key: string) {
  return outboxOf(key).saved.value.writes.filter(isConfirmed);
}

/** For a screen that has no table open. */
export function nameWrite({ kind, what }: Write): string {
  return kind === "undo" ? t("undo_what", { what }) : what;
}

export function forgetTable(key: string): void {
  const { [key]: _, ...others } = savedTables.peek();
  batch(() => {
    outboxOf(key).saved.value = NOTHING_SAVED;
    removedTables.value = [...removedTables.peek(), key].slice(-MOST_REMOVED);
    savedTables.value = others;
  });
}

/** The open table follows its event stream, and needs no polling. */
export const openTables = new Set<Outbox>();

/** Sends what waits for the tables that are not open. */
export function keepSending(): void {
  const send = () => {
    for (const key of document.hidden ? [] : Object.keys(savedTables.peek())) {
      const [outbox, [first]] = [outboxOf(key), waitingAt(key)];
      if (!first || !isUnderWay(first) || openTables.has(outbox)) continue;
      outbox.dispatch("pause");
      outbox.read().catch(() => {});
    }
  };
  send();
  setInterval(send, RETRY_MS);
  document.addEventListener("visibilitychange", send);
}
