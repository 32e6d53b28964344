/** All that is outside the phones' real outboxes: the clock, the network and their storage. */

import assert from "node:assert/strict";
import { setImmediate as settle } from "node:timers/promises";
import { signal } from "@preact/signals";
import type { Catalogue, Check, Entry, Schemas, State, Written } from "../src/api/types";
import type { Departure } from "../src/phone/departure";
import { type Host, Outbox } from "../src/table/outbox/outbox";
import { NOTHING_SAVED, type Saved, type StoredTable } from "../src/table/outbox/writes";
import type { Reply, Request, Service } from "./service";

export const TABLE = "/tables/t";

/** A request on its way. The service has seen it once it has a `reply`. */
export interface Call {
  request: Request;
  /** Answers it in place of the service. */
  serve?: () => Reply<unknown>;
  reply?: Reply<unknown> & { time: number };
  /** Gone once the phone has stopped waiting. The request may still arrive. */
  caller?: { resolve(reply: NonNullable<Call["reply"]>): void; reject(error: Error): void };
}

function staysOnPhone({ request }: Call): boolean {
  return Boolean(request.mirror || request.isLocal);
}

export class World {
  time = Date.UTC(2026, 0, 1);
  readonly log: Entry[] = [];
  departure: Departure = {};

  constructor(
    readonly service: Service,
    readonly catalogue: Catalogue,
    /** By revision. */
    readonly states: State[],
  ) {}

  async ask<T>(request: Request): Promise<Reply<T>> {
    const isClosed = !request.log && this.departure.moved;
    const reply = await this.service.ask<T>({ ...request, time: this.time, isClosed });
    // A table that reopens has its old epoch again, so no write may be refused for its epoch.
    const { code } = reply.json as { code?: string };
    assert(code !== "restored", `Refused as restored: ${JSON.stringify(request.body)}`);
    if (reply.status === 201 && !request.log) {
      const { entry, state } = reply.json as Written;
      this.log.push(entry);
      this.states.push(state);
    }
    return reply;
  }
}

export class Phone {
  outbox!: Outbox;
  calls: Call[] = [];
  isCut = false;
  isFull = false;
  /** The last revision that its event stream brought, while it has one. */
  private streamed?: number;
  /** Whether the table was closed when that stream began. */
  private wasClosed = false;
  private isConnecting = false;
  private disk = {
    saved: JSON.stringify(NOTHING_SAVED),
    copy: undefined as StoredTable | undefined,
  };
  /** The app says so, and the player then does not reload. */
  hasUnsaved = false;
  onLoad?: () => void;

  constructor(
    private readonly world: World,
    readonly device: string,
    readonly hasRules: boolean,
    /** How far its clock is wrong. */
    private readonly drift: number,
  ) {
    this.load();
  }

  get machine() {
    return this.outbox.machine.peek();
  }

  get now(): number {
    return this.world.time + this.drift;
  }

  /** As a new page does, from what is on the disk. */
  load(): void {
    for (const call of this.calls) call.caller = undefined;
    [this.streamed, this.isConnecting] = [undefined, false];
    const saved = signal<Saved>(JSON.parse(this.disk.saved));
    const outbox = new Outbox(saved, this.host());
    this.outbox = outbox;
    let last: StoredTable | undefined;
    outbox.machine.subscribe(({ table, online }) => {
      if (!online || table.epoch !== last?.epoch) this.streamed = undefined;
      this.hasUnsaved = this.isFull;
      if (!this.isFull) this.disk.saved = JSON.stringify(saved.peek());
      if (!this.isFull && table.epoch && table !== last) this.disk.copy = table;
      last = table;
    });
    outbox.dispatch("endTapRun");
    if (this.disk.copy) outbox.dispatch("readCopy", this.disk.copy);
    outbox.dispatch("rules", this.hasRules);
    this.onLoad?.();
  }

  call<T>(request: Request, serve?: Call["serve"]): Promise<Reply<T> & { time: number }> {
    return new Promise((resolve, reject) => {
      const caller = { resolve: resolve as () => void, reject };
      this.calls.push({ request: { ...request, device: this.device }, serve, caller });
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

  /** The request reaches the service or, if it has, its reply reaches the phone. */
  async advance(call: Call): Promise<void> {
    const isLocal = staysOnPhone(call);
    if (this.isCut && !isLocal && call.caller) return this.timeOut(call, false);
    if (!call.reply) {
      const reply = call.serve?.() ?? (await this.world.ask(call.request));
      call.reply = { ...reply, time: this.world.time };
      if (call.caller && !isLocal) return;
    }
    this.calls = this.calls.filter((each) => each !== call);
    call.caller?.resolve(call.reply);
    await settle();
  }

  /** The phone stops waiting. If `mayArrive`, a request that the service has not seen is delayed. */
  async timeOut(call: Call, mayArrive: boolean): Promise<void> {
    const { caller } = call;
    if (staysOnPhone(call)) return;
    call.caller = undefined;
    if (call.reply || !mayArrive) this.calls = this.calls.filter((each) => each !== call);
    caller?.reject(new Error("No reply"));
    await settle();
  }

  /** Until the phone waits for nothing. */
  async flow(): Promise<void> {
    for (let count = 0; ; count++) {
      const call = this.calls.find(({ caller }) => caller);
      if (!call && !this.hear()) return;
      if (call) await this.advance(call);
      assert(
        count < 500,
        `${this.device} never stops: ${JSON.stringify(call?.request.body)} ${call?.request.url}`,
      );
    }
  }

  connect(): void {
    if (this.streamed !== undefined || this.isConnecting) return;
    this.isConnecting = true;
    const opened = () => {
      this.streamed = this.machine.online ? this.machine.table.revision : undefined;
      this.wasClosed = this.machine.table.epoch === "moved";
    };
    const ended = () => {
      this.isConnecting = false;
    };
    this.outbox.read().then(opened).then(ended, ended);
  }

  /** The stream brings its next entry, if there is one. It ends if the table closes or reopens. */
  hear(): boolean {
    if (this.streamed === undefined || this.isCut) return false;
    if (this.wasClosed !== Boolean(this.world.departure.moved)) {
      this.streamed = undefined;
      this.connect();
      return true;
    }
    const entry = this.world.log[this.streamed];
    if (!entry) return false;
    this.streamed = entry.revision;
    this.outbox.dispatch("entry", entry);
    return true;
  }
}

export function mirrorOf({ game, epoch, device, state }: StoredTable): Request["mirror"] {
  return { game, epoch, device, revision: 0, state: JSON.stringify(state) };
}
