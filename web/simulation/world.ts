/** What the phones share: the clock and the server's table. */

import assert from "node:assert/strict";
import type { Catalogue, Entry, Schemas, State, Written } from "../src/api/types";
import type { Reply, Request, Service } from "./service";

export const TABLE = "/tables/t";

type Departure = Schemas["DepartureStatus"];

export class World {
  time = Date.UTC(2026, 0, 1);
  readonly log: Entry[] = [];
  transferStatus: Departure["status"] = "open";
  rollbacks = 0;

  constructor(
    readonly service: Service,
    readonly catalogue: Catalogue,
    /** By revision. */
    readonly states: State[],
  ) {}

  async request<T>(request: Request): Promise<Reply<T>> {
    const reply = await this.service.request<T>({ ...request, time: this.time });
    // A table that reopens has its old epoch again, so no write may be refused for its epoch.
    const { code } = reply.json as { code?: string };
    assert(code !== "restored", `Refused as restored: ${JSON.stringify(request.body)}`);
    if (reply.status === 201 && !request.log) {
      const { entry, state } = reply.json as Written;
      this.log.push(entry);
      this.states.push(state);
    }
    if (request.url.startsWith(`${TABLE}/departure`)) await this.readTransferStatus();
    return reply;
  }

  get isClosed(): boolean {
    return this.transferStatus !== "open";
  }

  private async readTransferStatus(): Promise<void> {
    const { json } = await this.service.request<Departure>({ url: `${TABLE}/departure` });
    if (this.isClosed && json.status === "open") this.rollbacks++;
    this.transferStatus = json.status;
  }
}
