/** Each table's outbox in the browser, whether or not that table is open. */

import { batch, computed } from "@preact/signals";
import { api, Rejected, unwrap } from "../../api/client";
import { judgeLocally } from "../../api/localChecks";
import { cacheReply } from "../../api/replyCache";
import type { Entry } from "../../api/types";
import { removedTables, savedTables, storedSignal, tableIdOf } from "../../storage";
import { t } from "../../words";
import type { Refusal } from "./hostEvents";
import { type Host, Outbox } from "./outbox";
import { isConfirmed, isPending, NOTHING_SAVED, type Write } from "./writes";

const RETRY_MS = 5000;
const MAX_REMOVED = 200;

/** A 404 or 429 is no verdict on the write, so it is rethrown and the write is retried. */
function toRefusal(error: unknown): Refusal {
  if (!(error instanceof Rejected) || [404, 429].includes(error.problem.status)) throw error;
  return error.check ? { check: error.check } : { code: error.problem.code, detail: error.message };
}

function createHost(key: string, outbox: () => Outbox): Host {
  const client = () => api(savedTables.peek()[key]?.token);
  const path = { id: tableIdOf(key) };
  const log = async (after: number): Promise<Entry[]> => {
    const params = { path, query: { after } };
    const { entries, next } = await unwrap(client().GET("/tables/{id}/log", { params }));
    return next === null ? entries : [...entries, ...(await log(next))];
  };
  return {
    log,
    judge: judgeLocally,
    async view() {
      const asking = client().GET("/tables/{id}", { params: { path } });
      const view = await unwrap(asking);
      const date = (await asking).response.headers.get("Date");
      return { ...view, clockOffset: date ? Date.parse(date) - Date.now() : 0 };
    },
    post(route, body) {
      const request = { params: { path }, body } as never;
      return unwrap<never>(client().POST(`/tables/{id}/${route}`, request) as never).catch(
        toRefusal,
      );
    },
    checkInPast(position, { move, anyway }) {
      const players = Object.values(position.players).map(({ name }) => name);
      const params = { path: { game: outbox().machine.peek().table.game } };
      const body = { players, position, move, anyway } as never;
      return unwrap(client().POST("/games/{game}/checks", { params, body })).catch(toRefusal);
    },
  };
}

const outboxes = new Map<string, Outbox>();

/** `key` is the table's key in `savedTables`. */
export function outboxOf(key: string): Outbox {
  const found = outboxes.get(key);
  if (found) return found;
  const saved = storedSignal(`outbox.${key}`, NOTHING_SAVED);
  const outbox: Outbox = new Outbox(
    saved,
    createHost(key, () => outbox),
  );
  // The writes are saved first, so the cached table never includes a write that is still pending.
  const table = computed(() => outbox.machine.value.table);
  table.subscribe((copy) => copy.epoch && cacheReply(`table.${key}`, copy));
  outboxes.set(key, outbox);
  return outbox;
}

/** The confirmed writes that are not known to be stored. */
export function unsavedWrites(key: string) {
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
    removedTables.value = [...removedTables.peek(), key].slice(-MAX_REMOVED);
    savedTables.value = others;
  });
}

/** The open table follows its event stream, and needs no polling. */
export const openTables = new Set<Outbox>();

/** Keeps sending the pending writes of tables that are not open. */
export function sendInBackground(): void {
  const send = () => {
    for (const key of document.hidden ? [] : Object.keys(savedTables.peek())) {
      const [outbox, [first]] = [outboxOf(key), unsavedWrites(key)];
      if (!first || !isPending(first) || openTables.has(outbox)) continue;
      outbox.dispatch("endTapRun");
      outbox.read().catch(() => {});
    }
  };
  send();
  setInterval(send, RETRY_MS);
  document.addEventListener("visibilitychange", send);
}
