/** Runs the real machine and shell against two fake hosts, with seeded random faults. */

import fc from "fast-check";
import { expect, test } from "vitest";
import type { Attempt, TableRef } from "./machine";
import { type Ports, TransferShell, type Transfers } from "./shell";

const SEED = Number(import.meta.env.TABLEKEEPER_SEED ?? 1);
const [PHONE, SERVER] = ["phone", "server"];

const OUTCOMES = ["answered", "cut", "reply lost", "carried out", "timed out"] as const;
type Outcome = (typeof OUTCOMES)[number];

interface Table {
  host: string;
  entries: number[];
  status: "open" | "under_way" | "confirmed";
  transfer?: string;
  ended?: string[];
}

type Step = "close" | "confirm" | "reopen";

/** A fake of a host. The real rules are in trackers/service/transfer_state.py. */
function applyStep(table: Table, step: Step, transfer: string): void {
  const { status, ended = [] } = table;
  const isCurrent = table.transfer === transfer;
  if (step === "close") {
    if (ended.includes(transfer) || (status !== "open" && !isCurrent)) throw new Error("refused");
    Object.assign(table, { status: "under_way", transfer });
    return;
  }
  if (step === "confirm" && !isCurrent && status !== "confirmed") throw new Error("refused");
  table.ended = [...ended, transfer];
  if (!isCurrent) return;
  Object.assign(table, { status: step === "confirm" ? "confirmed" : "open", transfer: undefined });
}

/** Running a request and replying to it are separate, and happen in either order. */
interface Request {
  carryOut(): void;
  answer(): void;
  fail(): void;
}

/** Lets every promise that can settle do so. */
async function settle(): Promise<void> {
  for (let turn = 0; turn < 100; turn++) await Promise.resolve();
}

class World {
  readonly tables = new Map<string, Table>();
  /** The tables in the phone's list. Only these are playable. */
  readonly listed = new Set(["first"]);
  /** Every entry that a player was shown as saved. */
  readonly saved: number[] = [];
  readonly requests: Request[] = [];
  stored: Transfers = {};
  isStorageFull = false;
  shell = this.openPage();
  private lastId = 0;

  constructor(host: string) {
    this.tables.set("first", { host, entries: [], status: "open" });
  }

  get openTables(): [string, Table][] {
    return [...this.tables].filter(([id, it]) => this.listed.has(id) && it.status === "open");
  }

  private table(id: string): Table {
    return this.tables.get(id) as Table;
  }

  /** A page that was reloaded runs no more code, but its requests may still arrive. */
  private openPage(): TransferShell {
    const request = <T>(work: () => T) =>
      new Promise<T>((resolve, reject) => {
        let result: Promise<T> | undefined;
        const carryOut = () => {
          result ??= new Promise((done) => done(work()));
          result.catch(() => {});
        };
        const answer = () => this.shell === shell && result?.then(resolve, reject);
        const fail = () => this.shell === shell && reject(new Error("unreachable"));
        this.requests.push({ carryOut, answer, fail });
      });
    const send = (type: Step) => (attempt: Attempt) =>
      request(() => applyStep(this.table(attempt.from.table), type, attempt.id));
    const ports: Ports = {
      load: async () => structuredClone(this.stored),
      save: async (transfers) => {
        if (this.isStorageFull) throw new Error("full");
        this.stored = structuredClone(transfers);
      },
      close: send("close"),
      confirm: send("confirm"),
      reopen: send("reopen"),
      copy: async ({ id, from }) => {
        const entries = await request(() => [...this.table(from.table).entries]);
        const host = from.token === PHONE ? SERVER : PHONE;
        return request((): TableRef => {
          this.tables.set(id, { host, entries, status: "open" });
          if (host === PHONE) applyStep(this.table(id), "close", id);
          return { table: id, token: host };
        });
      },
      list: ({ id }, to) =>
        request(() => {
          if (this.isStorageFull) throw new Error("full");
          applyStep(this.table(to.table), "reopen", id);
          this.listed.add(to.table);
        }),
      discard: ({ table }) => request(() => void this.tables.delete(table)),
      report: () => {},
    };
    const shell = new TransferShell(ports);
    return shell;
  }

  play(): void {
    for (const [, { entries }] of this.openTables) {
      entries.push(this.saved.length);
      this.saved.push(this.saved.length);
    }
  }

  start(): void {
    for (const [table, { host }] of this.openTables) {
      const from = { table, token: host };
      this.shell.send(table, { type: "start", id: `t${++this.lastId}`, from }).catch(() => {});
    }
  }

  cancel(): void {
    for (const [table, { id }] of Object.entries(this.stored)) {
      this.shell.send(table, { type: "cancel", id }).catch(() => {});
    }
  }

  reload(): void {
    this.shell = this.openPage();
    this.shell.resume("reloaded");
  }

  retry(): void {
    this.shell.resume("retry");
  }

  toggleStorage(): void {
    this.isStorageFull = !this.isStorageFull;
  }

  /** The other requests stall. A "carried out" or "timed out" request stays pending. */
  deliver(choice: number, outcome: Outcome): void {
    const index = choice % this.requests.length;
    const request = this.requests[index];
    if (!request) return;
    if (outcome !== "cut" && outcome !== "timed out") request.carryOut();
    if (outcome === "answered") request.answer();
    else if (outcome !== "carried out") request.fail();
    if (outcome !== "carried out" && outcome !== "timed out") this.requests.splice(index, 1);
  }

  check(): void {
    expect(this.openTables.length, "open tables").toBeLessThanOrEqual(1);
    for (const [, { entries }] of this.openTables) expect(entries).toEqual(this.saved);
    const listed = [...this.listed].map((id) => this.table(id));
    expect(listed, "a listed table was deleted").not.toContain(undefined);
    // The newest listed table has no successor, so it must not say that the game has left.
    expect((listed.at(-1) as Table).status).not.toBe("confirmed");
  }

  async stopFaults(): Promise<void> {
    this.isStorageFull = false;
    for (let round = 0; round < 10; round++) {
      this.retry();
      await settle();
      while (this.requests.length > 0) {
        this.deliver(0, "answered");
        await settle();
        this.check();
      }
    }
  }
}

const actions = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom("play", "start", "retry") },
  { weight: 1, arbitrary: fc.constantFrom("cancel", "reload", "toggleStorage") },
  { weight: 4, arbitrary: fc.tuple(fc.nat(5), fc.constant<Outcome>("answered")) },
  { weight: 2, arbitrary: fc.tuple(fc.nat(5), fc.constantFrom(...OUTCOMES)) },
);

test("a game has one open table with every saved entry, whatever happens to its transfers", async () => {
  let maxTables = 0;
  const steps = fc.array(actions, { maxLength: 100, size: "max" });
  const property = fc.asyncProperty(fc.constantFrom(PHONE, SERVER), steps, async (host, steps) => {
    const world = new World(host);
    for (const step of steps) {
      if (typeof step === "string") world[step]();
      else world.deliver(...step);
      await settle();
      world.check();
    }
    await world.stopFaults();
    expect(world.stored).toEqual({});
    const statuses = [...world.listed].map((id) => world.tables.get(id)?.status ?? "open");
    expect(statuses).toEqual([...Array(statuses.length - 1).fill("confirmed"), "open"]);
    maxTables = Math.max(maxTables, statuses.length);
  });
  await fc.assert(property, { seed: SEED, numRuns: 300 });
  expect(maxTables, "Some game goes there and back.").toBeGreaterThan(2);
}, 60_000);
