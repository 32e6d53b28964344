import { batch } from "@preact/signals";
import { answer, api } from "../../api/client";
import type { Check, Entry, Schemas, Written } from "../../api/types";
import { remembered, removedTables, savedTables, tableIdOf } from "../../storage";
import { isSameOutcome } from "./foresight";
import { Outbox, refusalIn } from "./outbox";
import type { Rewrite, Write } from "./writes";

const RETRY_MS = 5000;
const MOST_REMOVED = 200;

/** The way from this phone to one table's log, whether or not that table is open. */
export class Post {
  readonly outbox: Outbox;
  /** Set while the table is open. */
  onWritten?: (written: Written) => void;

  /** `table` is its key among the saved tables. */
  constructor(private readonly table: string) {
    const writes = remembered<Write[]>(`outbox.${table}`, []);
    this.outbox = new Outbox(writes, (write) => this.submit(write));
  }

  private get api() {
    return api(savedTables.peek()[this.table]?.token);
  }

  private get params() {
    return { path: { id: tableIdOf(this.table) } };
  }

  check({ move, anyway, seen }: Schemas["TableCheckRequest"]): Promise<Check> {
    const request = { params: this.params, body: { move, anyway, seen } };
    return answer(this.api.POST("/tables/{id}/checks", request));
  }

  async logAfter(after: number): Promise<Entry[]> {
    const params = { ...this.params, query: { after } };
    const { entries, next } = await answer(this.api.GET("/tables/{id}/log", { params }));
    return next === null ? entries : [...entries, ...(await this.logAfter(next))];
  }

  async sendUnattended(): Promise<void> {
    if (this.onWritten || this.outbox.held.peek() || this.outbox.writes.peek().length === 0) return;
    // A write that is sent into the void can no longer be called unsent, so this knocks first.
    const knock = this.api.GET("/tables/{id}", { params: this.params });
    if (await knock.catch(() => null)) await this.outbox.flush();
  }

  private async submit(write: Write): Promise<Partial<Write> | null> {
    if (write.kind === "withdrawal") return this.withdraw(write);
    if (write.kind === undefined && !write.confirmed) return { check: await this.check(write) };
    const written = (await this.store(write)) as Written;
    this.onWritten?.(written);
    const { changes } = written.entry;
    const foreseen = write.kind === undefined && write.foreseen;
    return foreseen && !isSameOutcome(foreseen.changes, changes) ? { stored: changes } : null;
  }

  private store(write: Exclude<Write, { kind: "withdrawal" }>): Promise<unknown> {
    const { api, params } = this;
    const stamp = { id: write.id, seen: write.seen, epoch: write.epoch };
    switch (write.kind) {
      case undefined: {
        const body = { ...stamp, move: write.move, anyway: write.anyway, cautious: !write.heeded };
        return answer(api.POST("/tables/{id}/moves", { params, body }));
      }
      case "amendment": {
        const body = { ...write.amendment, ...stamp };
        return answer(api.POST("/tables/{id}/amendments", { params, body }));
      }
      default:
        return answer(api.POST(`/tables/{id}/${write.kind}`, { params, body: stamp }));
    }
  }

  /** Undoes the discarded entry if it is the last. If others have played since, the player must. */
  private async withdraw(write: Rewrite & { kind: "withdrawal" }): Promise<Partial<Write> | null> {
    const since = await this.logAfter(write.seen);
    const target = since.find((entry) => entry.id === write.of)?.revision;
    if (!target) return null;
    const last = since.at(-1) as Entry;
    if (last.undoable === target) {
      const undoing = this.submit({ ...write, kind: "undo", seen: last.revision });
      return undoing.catch((error) => ({ ...refusalIn(error), target }));
    }
    const asking = this.api.GET("/tables/{id}/history", { params: this.params });
    const stands = (await answer(asking)).moves.some((move) => move.revision === target);
    return stands ? { target, problem: { code: "stale", detail: "" } } : null;
  }
}

const posts = new Map<string, Post>();

export function postTo(table: string): Post {
  const post = posts.get(table) ?? new Post(table);
  posts.set(table, post);
  return post;
}

export function forgetTable(table: string): void {
  const { [table]: _, ...others } = savedTables.peek();
  postTo(table).outbox.writes.value = [];
  batch(() => {
    removedTables.value = [...removedTables.peek(), table].slice(-MOST_REMOVED);
    savedTables.value = others;
  });
}

/** Sends what waits for the tables that are not open. An open table sends its own. */
export function keepPosting(): void {
  const send = () => {
    if (document.hidden) return;
    for (const post of Object.keys(savedTables.peek()).map(postTo)) post.sendUnattended();
  };
  send();
  setInterval(send, RETRY_MS);
  document.addEventListener("visibilitychange", send);
}
