/** Runs the transfers of one phone: saves each new state, and only then does its effects. */

import {
  type Attempt,
  type Effect,
  type Event,
  step,
  type TableRef,
  type Transfer,
} from "./machine";

/** By the id of the old table. */
export type Transfers = Record<string, Transfer>;

/** Each async call may throw, or take effect and never return. */
export interface Ports {
  load(): Promise<Transfers>;
  save(transfers: Transfers): Promise<void>;
  close(attempt: Attempt): Promise<void>;
  /** Creates a table that is not playable yet. Null if the player cancels. */
  copy(attempt: Attempt): Promise<TableRef | null>;
  /** Makes the copy playable, and puts it in the list of tables in place of the old one. */
  list(attempt: Attempt, to: TableRef): Promise<void>;
  confirm(attempt: Attempt): Promise<void>;
  reopen(attempt: Attempt): Promise<void>;
  discard(copy: TableRef): Promise<void>;
  report(error?: unknown): void;
}

export class TransferShell {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly running = new Set<string>();
  /** Events whose new state could not be saved. */
  private readonly unsaved: [table: string, event: Event][] = [];

  constructor(private readonly ports: Ports) {}

  /** Resolves once the new state is saved. Rejects, with nothing done, if it cannot be. */
  send(table: string, event: Event): Promise<void> {
    const applied = this.queue.then(() => this.apply(table, event));
    this.queue = applied.catch(() => {});
    return applied;
  }

  /** Call it with `reloaded` when the page starts, and with `retry` every few seconds. */
  async resume(type: "reloaded" | "retry"): Promise<void> {
    for (const [table, event] of this.unsaved.splice(0)) this.sendOrQueue(table, event);
    for (const table of Object.keys(await this.ports.load())) this.sendOrQueue(table, { type });
  }

  private sendOrQueue(table: string, event: Event): void {
    this.send(table, event).catch(() => this.unsaved.push([table, event]));
  }

  private async apply(table: string, event: Event): Promise<void> {
    const { [table]: old, ...others } = await this.ports.load();
    const [state, effects] = step(old, event);
    if (state !== old) await this.ports.save(state ? { ...others, [table]: state } : others);
    for (const effect of effects) this.perform(effect);
  }

  private perform(effect: Effect): void {
    if (effect.type === "run") this.run(effect.transfer);
    else if (effect.type === "report") this.ports.report(effect.error);
    // If this fails, the copy stays where it is, and nobody can open it.
    else this.ports.discard(effect.copy).catch(() => {});
  }

  private async run(transfer: Transfer): Promise<void> {
    const { id, from, status } = transfer;
    const key = `${id} ${status}`;
    if (this.running.has(key)) return;
    this.running.add(key);
    const event = await this.work(transfer).catch(
      (error): Event => ({ type: "failed", id, error }),
    );
    this.running.delete(key);
    this.sendOrQueue(from.table, event);
  }

  private async work(transfer: Transfer): Promise<Event> {
    const { id } = transfer;
    switch (transfer.status) {
      case "closing":
        await this.ports.close(transfer);
        return { type: "closed", id };
      case "copying": {
        const to = await this.ports.copy(transfer);
        return to ? { type: "copied", id, to } : { type: "cancel", id };
      }
      case "copied":
        await this.ports.list(transfer, transfer.to);
        return { type: "listed", id };
      case "confirming":
        await this.ports.confirm(transfer);
        return { type: "confirmed", id };
      case "cancelling":
        await this.ports.reopen(transfer);
        return { type: "reopened", id };
    }
  }
}
