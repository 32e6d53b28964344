import { signal } from "@preact/signals";
import { newId } from "../../api/client";
import type { Amendment, Entry } from "../../api/types";
import { complain } from "../../ui/Notice";
import { t } from "../../words";
import { type Draft, isDraft, type Rewrite, type Write } from "../sending/writes";
import type { Session } from "./session";

export interface Proposal {
  amendment: Amendment;
  /** The move that it is about, in words. */
  what?: string;
}

/** Undo, redo and amendments. They go through the outbox as moves do, and so count only once. */
export class Rewrites {
  /** The amendment whose preview is on show. */
  readonly proposed = signal<Proposal | null>(null);
  /** A request that was given up for lost may yet reach the server. */
  private readonly disowned = new Map<string, Write>();

  constructor(
    private readonly session: Session,
    private readonly send: () => Promise<void>,
  ) {}

  private get outbox() {
    return this.session.post.outbox;
  }

  /** `seen` is the revision that the player was shown, so that nothing else can be taken back. */
  step(kind: "undo" | "redo", seen: number, what: string): void {
    this.add({ ...this.stamp(seen, t(`${kind}_what`, { what })), kind });
  }

  propose(amendment: Amendment | null, what?: string): void {
    this.session.returnToPresent();
    this.proposed.value = amendment && { amendment, what };
  }

  amend({ amendment, what }: Proposal, seen: number): void {
    this.proposed.value = null;
    this.add({ ...this.stamp(seen, what), kind: "amendment", amendment });
  }

  /** It keeps the draft's place in the outbox, so that what waits behind it stays behind. */
  putBefore(draft: Draft, target: number): void {
    const amendment = { op: "insert", target, move: draft.move, anyway: draft.anyway } as const;
    const stamp = this.stamp(this.session.revision, draft.what);
    this.outbox.replace(draft, { ...stamp, kind: "amendment", amendment });
    this.send();
  }

  withdraw(write: Write): void {
    this.disowned.set(write.id, write);
    this.outbox.replace(write, this.withdrawal(write));
  }

  hear(entry: Entry): void {
    const write = this.disowned.get(entry.id);
    if (write && this.disowned.delete(entry.id)) this.add(this.withdrawal(write));
  }

  /** A refused rewrite holds nothing up. The player is told, or shown the amendment afresh. */
  dropRefused(): void {
    const write = this.outbox.held.peek();
    if (!write || isDraft(write)) return;
    const { what = "", problem } = write;
    this.outbox.replace(write);
    if (problem?.code === "storage_refused") complain(problem.detail);
    else if (write.kind === "amendment") this.propose(write.amendment, what);
    else if (write.kind === "withdrawal" && write.target) {
      this.propose({ op: "remove", target: write.target }, t("stored_after_all", { what }));
    } else complain(problem?.code === "stale" ? t("step_overtaken") : problem?.detail);
    this.send();
  }

  private withdrawal({ id, seen, what }: Write): Rewrite {
    return { ...this.stamp(seen, what), kind: "withdrawal", of: id, waited: true };
  }

  private stamp(seen: number, what?: string) {
    return { id: newId(), seen, epoch: this.session.epoch, what, unsent: true };
  }

  private add(write: Rewrite): void {
    const isTwin = ({ kind, seen }: Write) => kind === write.kind && seen === write.seen;
    if (write.kind === "withdrawal" || !this.outbox.writes.peek().some(isTwin)) {
      this.outbox.add(write);
    }
    this.send();
  }
}
