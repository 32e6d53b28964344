/** Transfers the table to the creator's phone, with the real shell and the real service. */

import assert from "node:assert/strict";
import { setImmediate as settle } from "node:timers/promises";
import type { Schemas } from "../src/api/types";
import { isConfirmed } from "../src/table/outbox/writes";
import type { Attempt, Event, TableRef } from "../src/table/transfer/machine";
import { TransferShell, type Transfers } from "../src/table/transfer/shell";
import type { Phone } from "./phone";
import type { Pick, Player } from "./player";
import { TABLE, type World } from "./world";

const FROM: TableRef = { table: "t", token: "server" };
/** A transfer that succeeds ends the run's play, so most imports are made to fail. */
const MAY_SUCCEED = [true, false, false, false, false];

export class TransferDriver {
  readonly outcomes: string[] = [];
  private shell!: TransferShell;
  private saved: Transfers = {};
  /** The imported tables on the phone, by id. */
  private readonly copies = new Map<string, "open" | "closed">();
  /** The id of the copy that is in the phone's list of tables. */
  private home?: string;
  /** An import takes several steps, in which the other phones find the table closed. */
  private imports: ((succeeds: boolean) => void)[] = [];
  /** The shell would treat a thrown assertion as a failed import, so `check` reports this. */
  private importError?: string;
  private idCount = 0;

  constructor(
    private readonly world: World,
    private readonly creator: Player,
  ) {
    this.load();
    this.phone.onLoad = () => this.load();
  }

  private get phone(): Phone {
    return this.creator.phone;
  }

  /** The app shows the transfer, or a closed table, in place of the game. */
  hidesTableFrom(player: Player): boolean {
    const transfer = this.saved[FROM.table];
    const isLeaving = Boolean(this.home || (transfer && transfer.status !== "cancelling"));
    return player.phone.machine.table.epoch === "moved" || (player === this.creator && isLeaving);
  }

  private load(): void {
    this.imports = [];
    this.shell = new TransferShell({
      load: async () => structuredClone(this.saved),
      save: async (transfers) => {
        this.requireStorage();
        this.saved = structuredClone(transfers);
      },
      close: (attempt) => this.sendDeparture("PUT", attempt),
      copy: (attempt) => this.copy(attempt),
      list: async ({ id }, { table }) => {
        if (table === id && this.copies.has(table)) this.copies.set(table, "open");
        this.requireStorage();
        this.home = table;
      },
      confirm: (attempt) => this.sendDeparture("PUT", attempt, true),
      reopen: (attempt) => {
        this.copies.delete(attempt.id);
        return this.sendDeparture("DELETE", attempt);
      },
      discard: async ({ table }) => void this.copies.delete(table),
      report: () => {},
    });
    this.shell.resume("reloaded");
  }

  private requireStorage(): void {
    if (this.phone.isStorageFull) throw new Error("The storage is full");
  }

  private async sendDeparture(method: "PUT" | "DELETE", { id }: Attempt, confirmed = false) {
    const url = `${TABLE}/departure?transfer=${id}${confirmed ? "&confirmed=true" : ""}`;
    const { status } = await this.phone.call({ url, method });
    if (status !== 204) throw new Error(`The server refused ${method} ${url}`);
  }

  private async copy({ id }: Attempt): Promise<TableRef> {
    const { json: body } = await this.phone.call<object>({ url: `${TABLE}/export` });
    const succeeds = await new Promise((resolve) => this.imports.push(resolve));
    if (!succeeds) throw new Error("The import failed");
    const { status, json } = await this.phone.call({
      url: "/imports",
      body,
      log: id,
      isLocal: true,
    });
    if (status !== 201) this.importError = JSON.stringify(json);
    this.copies.set(id, "closed");
    return { table: id, token: "phone" };
  }

  private async send(event: Event): Promise<void> {
    // With a full storage, the player is told and nothing happens.
    await this.shell.send(FROM.table, event).catch(() => {});
    await settle();
  }

  /** The creator taps the button that starts a transfer, or the one that cancels it. */
  async tap(): Promise<void> {
    const transfer = this.saved[FROM.table];
    if (transfer) return this.send({ type: "cancel", id: transfer.id });
    const isBusy = this.creator.sheet || this.phone.machine.writes.some(isConfirmed);
    if (isBusy || this.hidesTableFrom(this.creator)) return;
    await this.send({ type: "start", id: `t${++this.idCount}`, from: FROM });
  }

  /** After each step: an import may end, the retry timer may fire, and a request may advance. */
  async tick(pick: Pick): Promise<void> {
    if (!this.saved[FROM.table] && this.imports.length === 0) return;
    if (pick([1, 0, 0, 0, 0, 0])) this.imports.shift()?.(Boolean(pick(MAY_SUCCEED)));
    if (pick([1, 0, 0, 0])) await this.shell.resume("retry");
    await settle();
    const call = pick([1, 0, 0]) && pick(this.phone.calls);
    if (call) await this.phone.advance(call);
  }

  /** With no more faults, a transfer ends by itself. Resolves to whether the game has moved. */
  async finish(): Promise<boolean> {
    Object.assign(this.phone, { isDisconnected: false, isStorageFull: false });
    for (let round = 0; this.saved[FROM.table]; round++) {
      assert(round < 10, `The transfer stays at ${this.saved[FROM.table]?.status}`);
      for (const end of this.imports.splice(0)) end(true);
      await this.shell.resume("retry");
      await settle();
      await this.phone.deliverAll();
      this.check();
    }
    assert.equal(this.world.transferStatus, this.home ? "confirmed" : "open");
    return Boolean(this.home);
  }

  /** Runs after every step. */
  check(): void {
    assert(!this.importError, `The table's own export is refused: ${this.importError}`);
    const open = [this.world.transferStatus, ...this.copies.values()].filter(
      (status) => status === "open",
    );
    assert(open.length <= 1, "The game has two open tables");
    const hasNewHome = this.home && this.copies.get(this.home) === "open";
    const hasGone = this.world.transferStatus === "confirmed";
    assert(hasNewHome || !hasGone, "The old table confirms the transfer, but no new table is open");
  }

  /** Runs at the end if the game has moved. `checkPhone` covers the unsent writes. */
  async checkNewHost(players: Player[]): Promise<void> {
    const { world, home: log } = this;
    const view = await world.request<Schemas["TableView"]>({ url: TABLE, log });
    const page = await world.request<Schemas["LogPage"]>({ url: `${TABLE}/log?limit=500`, log });
    assert.deepEqual(
      page.json.entries.map(({ id }) => id),
      world.log.map(({ id }) => id),
      "The new host has a different log",
    );
    assert.deepEqual(view.json.state, world.states.at(-1), "The new host has a different state");
    this.outcomes.push("transferred");
    for (const { phone } of players) {
      const { table, writes } = phone.machine;
      assert.equal(table.epoch, "moved", `${phone.device} shows the old table as open`);
      assert.equal(table.revision, world.log.length, `${phone.device} has missed an entry`);
      if (writes.some(isConfirmed)) this.outcomes.push("left behind");
    }
  }
}
