/** A phone: the real outbox, with a simulated network, storage and clock. */

import assert from "node:assert/strict";
import { setImmediate as settle } from "node:timers/promises";
import { signal } from "@preact/signals";
import type { Check, Schemas } from "../src/api/types";
import { type Host, Outbox } from "../src/table/outbox/outbox";
import { NOTHING_SAVED, type Saved, type StoredTable } from "../src/table/outbox/writes";
import type { Reply, Request } from "./service";
import { TABLE, type World } from "./world";

/** A request in flight. It has a `reply` once the service has handled it. */
export interface Call {
  request: Request;
  reply?: Reply<unknown> & { time: number };
  /** Unset once the phone has stopped waiting. The request may still arrive. */
  caller?: { resolve(reply: NonNullable<Call["reply"]>): void; reject(error: Error): void };
}

function isLocalCall({ request }: Call): boolean {
  return Boolean(request.mirror || request.isLocal);
}

export class Phone {
  outbox!: Outbox;
  calls: Call[] = [];
  isDisconnected = false;
  isStorageFull = false;
  /** The last revision that the event stream delivered. Unset while there is no stream. */
  private streamRevision?: number;
  /** Whether the table was closed when that stream began. */
  private wasClosed = false;
  private isConnecting = false;
  private disk = {
    saved: JSON.stringify(NOTHING_SAVED),
    copy: undefined as StoredTable | undefined,
  };
  /** The app warns of this, so the player does not reload. */
  hasUnsaved = false;
  onLoad?: () => void;

  constructor(
    private readonly world: World,
    readonly device: string,
    readonly hasRules: boolean,
    /** The error of the phone's clock, in milliseconds. */
    private readonly clockError: number,
  ) {
    this.load();
  }

  get machine() {
    return this.outbox.machine.peek();
  }

  get now(): number {
    return this.world.time + this.clockError;
  }

  /** Simulates a page load from the saved data. */
  load(): void {
    for (const call of this.calls) call.caller = undefined;
    [this.streamRevision, this.isConnecting] = [undefined, false];
    const saved = signal<Saved>(JSON.parse(this.disk.saved));
    const outbox = new Outbox(saved, this.host());
    this.outbox = outbox;
    let last: StoredTable | undefined;
    outbox.machine.subscribe(({ table, online }) => {
      if (!online || table.epoch !== last?.epoch) this.streamRevision = undefined;
      this.hasUnsaved = this.isStorageFull;
      if (!this.isStorageFull) this.disk.saved = JSON.stringify(saved.peek());
      if (!this.isStorageFull && table.epoch && table !== last) this.disk.copy = table;
      last = table;
    });
    outbox.dispatch("endTapRun");
    if (this.disk.copy) outbox.dispatch("readCopy", this.disk.copy);
    outbox.dispatch("rules", this.hasRules);
    this.onLoad?.();
  }

  call<T>(request: Request): Promise<Reply<T> & { time: number }> {
    return new Promise((resolve, reject) => {
      const caller = { resolve: resolve as () => void, reject };
      this.calls.push({ request: { ...request, device: this.device }, caller });
    });
  }

  private host(): Host {
    const post = async <T>(url: string, body: object) => {
      const { status, json } = await this.call<Check & Schemas["Problem"]>({ url, body });
      if (status < 300) return json as T;
      return "verdict" in json ? { check: json } : (json as Schemas["Problem"]);
    };
    return {
      view: async () => {
        const { json, time } = await this.call<Schemas["TableView"]>({ url: TABLE });
        // As the Date header gives it. The reply may have been slow.
        return { ...json, clockOffset: time - (time % 1000) - this.now };
      },
      log: async (after) => {
        const url = `${TABLE}/log?limit=500&after=${after}`;
        return (await this.call<Schemas["LogPage"]>({ url })).json.entries;
      },
      post: (route, body) => post(`${TABLE}/${route}`, body),
      checkInPast: (position, { move, anyway }) => {
        const players = Object.values(position.players).map(({ name }) => name);
        return post(`/games/${this.machine.table.game}/checks`, {
          players,
          position,
          move,
          anyway,
        });
      },
      judge: async (table, { move, anyway }) => {
        const request = { url: `${TABLE}/checks`, body: { move, anyway }, mirror: mirrorOf(table) };
        const { status, json } = await this.call<Check>(request);
        return status === 200 ? json : undefined;
      },
    };
  }

  /** Delivers the request to the service, or its reply to the phone if there is one. */
  async advance(call: Call): Promise<void> {
    const isLocal = isLocalCall(call);
    if (this.isDisconnected && !isLocal && call.caller) return this.timeOut(call, false);
    if (!call.reply) {
      const reply = await this.world.request(call.request);
      call.reply = { ...reply, time: this.world.time };
      if (call.caller && !isLocal) return;
    }
    this.calls = this.calls.filter((other) => other !== call);
    call.caller?.resolve(call.reply);
    await settle();
  }

  /** The phone stops waiting. If `mayArrive`, a request that the service has not seen is delayed. */
  async timeOut(call: Call, mayArrive: boolean): Promise<void> {
    const { caller } = call;
    if (isLocalCall(call)) return;
    call.caller = undefined;
    if (call.reply || !mayArrive) this.calls = this.calls.filter((other) => other !== call);
    caller?.reject(new Error("No reply"));
    await settle();
  }

  /** Delivers requests, replies and stream entries until none is left. */
  async deliverAll(): Promise<void> {
    for (let count = 0; ; count++) {
      const call = this.calls.find(({ caller }) => caller);
      if (!call && !this.receiveEntry()) return;
      if (call) await this.advance(call);
      assert(
        count < 500,
        `${this.device} never stops: ${JSON.stringify(call?.request.body)} ${call?.request.url}`,
      );
    }
  }

  connect(): void {
    if (this.streamRevision !== undefined || this.isConnecting) return;
    this.isConnecting = true;
    const onOpened = () => {
      this.streamRevision = this.machine.online ? this.machine.table.revision : undefined;
      this.wasClosed = this.machine.table.epoch === "moved";
    };
    const onEnded = () => {
      this.isConnecting = false;
    };
    this.outbox.read().then(onOpened).then(onEnded, onEnded);
  }

  /** Delivers the stream's next entry, if any. The stream ends if the table closes or reopens. */
  receiveEntry(): boolean {
    if (this.streamRevision === undefined || this.isDisconnected) return false;
    if (this.wasClosed !== this.world.isClosed) {
      this.streamRevision = undefined;
      this.connect();
      return true;
    }
    const entry = this.world.log[this.streamRevision];
    if (!entry) return false;
    this.streamRevision = entry.revision;
    this.outbox.dispatch("entry", entry);
    return true;
  }
}

export function mirrorOf({ game, epoch, device, state }: StoredTable): Request["mirror"] {
  return { game, epoch, device, revision: 0, state: JSON.stringify(state) };
}
