import { expect, test, vi } from "vitest";
import { stubStorage } from "../../stubStorage";
import { openWrite, saveStatus } from "./selectors";
import { NOTHING_SAVED } from "./writes";

vi.mock("idb-keyval", () => ({ createStore() {}, keys: async () => [] }));
vi.mock("../../api/client", () => ({}));
vi.mock("../../api/localChecks", () => ({ judgeLocally() {} }));
vi.mock("../../api/replyCache", () => ({ cacheReply() {} }));
vi.mock("../../words", () => ({}));

const KEY = "tablekeeper.outbox.table";
const SALE = { type: "sell_patents", player: "p1", count: 1 };
const END_TURN = { type: "end_turn", player: "p1" };
const LEGAL = { verdict: "legal", move: SALE, breaches: [], changes: [] };

/** Loads the app with these stored values. Its host accepts every move, and adds it to `moves`. */
async function openOutbox(stored: Record<string, unknown>) {
  stubStorage(stored);
  const outbox = (await import("./browserOutboxes")).outboxOf("table");
  const moves: unknown[] = [];
  const host = {
    view: async () => ({ epoch: "0", revision: 0, device: "d1", state: {} }),
    log: async () => [],
    async post(route: string, { id, move }: { id: string; move: unknown }) {
      if (route === "checks") return LEGAL;
      const revision = moves.push(move);
      return { revision, state: {}, entry: { id, revision, device: "d1", changes: [] } };
    },
  };
  Object.assign(outbox.host, host);
  return { outbox, moves };
}

test("moves that waited under format 1 are sent, once the refused one is confirmed", async () => {
  const draft = { anyway: [], confirmed: true, seen: 0, epoch: "0", waited: true };
  const drafts = [
    { ...draft, id: "a", move: SALE, check: { ...LEGAL, verdict: "illegal" } },
    { ...draft, id: "b", move: END_TURN },
  ];
  const { outbox, moves } = await openOutbox({ [KEY]: drafts, "tablekeeper.format": 1 });
  await outbox.read();
  await vi.waitFor(() => expect(outbox.machine.value.checking).toBe(false));
  expect(openWrite(outbox.machine.value)).toMatchObject({ id: "a", status: { check: LEGAL } });
  expect(moves).toEqual([]);
  outbox.dispatch("confirm", "a");
  await vi.waitFor(() => expect(saveStatus(outbox.machine.value)).toBe("saved"));
  expect(moves).toEqual([SALE, END_TURN]);
});

test("a tab that missed another tab's storage event does not erase its move", async () => {
  const { outbox, moves } = await openOutbox({});
  const write = { id: "a", kind: "move", move: SALE, anyway: [], seen: 0, epoch: "0" };
  const saved = { ...NOTHING_SAVED, writes: [{ ...write, status: { is: "queued" } }] };
  localStorage.setItem(KEY, JSON.stringify(saved));
  await outbox.read();
  expect(moves).toEqual([SALE]);
});
