/** The shell around the machine: it saves each new state, and then runs the effects. */

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Check, Entry, Schemas, State, Written } from "../../api/types";
import { logNeededAfter, type Refusal } from "./hostEvents";
import { type Effect, type Event, type Route, step } from "./machine";
import type { Machine, Saved, StoredTable } from "./writes";

type Body = Schemas["TableCheckRequest"];

/** The network and this phone's rules. Each call rejects if it gets no reply. */
export interface Host {
  view(): Promise<Omit<StoredTable, "log">>;
  log(after: number): Promise<Entry[]>;
  post<T>(route: Route | "checks", body: object): Promise<T | Refusal>;
  checkInPast(state: State, body: Body): Promise<Check | Refusal>;
  /** Runs this phone's rules. Undefined if they give no verdict. */
  judge(table: StoredTable, body: Body): Promise<Check | undefined>;
}

/** After these errors, the table must be fetched again before the next step. */
const OUTDATED = ["stale", "id_reused", "moved", "restored"];

export class Outbox {
  private readonly memory = signal<Omit<Machine, keyof Saved>>({
    // Nothing looks at the table until it has been read.
    table: { epoch: "", revision: 0, log: [] } as unknown as StoredTable,
    online: false,
    hasRules: false,
    sending: false,
    checking: false,
    judged: [],
    toggled: [],
  });
  private reads = { started: 0, used: 0 };
  readonly machine = computed((): Machine => ({ ...this.memory.value, ...this.saved.value }));

  /** Other tabs share `saved`. */
  constructor(
    readonly saved: Signal<Saved> & { refresh?(): void },
    readonly host: Host,
  ) {}

  dispatch(...event: Event): void {
    this.saved.refresh?.();
    const [{ writes, discarded, surprises, ...memory }, effects] = step(this.machine.peek(), event);
    batch(() => {
      this.memory.value = memory;
      this.saved.value = { writes, discarded, surprises };
    });
    for (const effect of effects) effect.type === "send" ? this.send(effect) : this.check(effect);
  }

  /** Gets the table and its latest entries. If that fails, the phone is offline. */
  async read(): Promise<void> {
    const [number, m] = [++this.reads.started, this.machine.peek()];
    try {
      const view = await this.host.view();
      const after = logNeededAfter(this.machine.peek(), view.revision);
      const entries = view.revision > after ? await this.host.log(after) : [];
      if (number < this.reads.used) return;
      this.reads.used = number;
      const log = entries.filter(({ revision }) => revision <= view.revision);
      this.dispatch("read", { ...view, log }, m.table.revision);
    } catch (error) {
      if (number > this.reads.used) this.dispatch("lost");
      throw error;
    }
  }

  private async send({ id, route, body }: Effect & { type: "send" }): Promise<void> {
    const outcome = await this.ask(async () => {
      const reply = await this.host.post<Written>(route, body);
      if (!("entry" in reply)) return reply;
      const { entry, state, table_status } = reply;
      if (entry.revision === reply.revision)
        this.dispatch("entry", { ...entry, table_status }, state);
      if (reply.revision > this.machine.peek().table.revision) await this.read();
      return reply.entry;
    });
    this.dispatch("sent", id, outcome);
  }

  private async check({ id, body, state, past, mayAskHost }: Effect & { type: "check" }) {
    const outcome = await this.ask(async () => {
      if (past) return this.host.checkInPast(past, body);
      const own = state && (await this.host.judge({ ...this.machine.peek().table, state }, body));
      return own ?? (mayAskHost ? this.host.post<Check>("checks", body) : undefined);
    });
    this.dispatch("checked", id, outcome && "verdict" in outcome ? { check: outcome } : outcome);
  }

  private async ask<T extends object>(
    request: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    try {
      const reply = await request();
      if (reply && "code" in reply && OUTDATED.includes(String(reply.code))) await this.read();
      return reply;
    } catch {
      this.dispatch("lost");
    }
  }
}
