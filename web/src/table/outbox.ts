import { computed, type Signal, signal } from "@preact/signals";
import { Rejected } from "../api/client";
import type { Check, Move } from "../api/types";

/** A move on its way in. It is sent again, fuller each time, until the server takes it. */
export interface Draft {
  move: Move;
  anyway: string[];
  /** Until the player confirms, the move is only checked. */
  confirmed: boolean;
  /** The revision on show when the player began, and its epoch. */
  seen: number;
  epoch: string;
  /** Kept when the very same request is sent again, so that it can only count once. */
  id: string;
  /** The server's question or breaches, or its preview of a move that is not yet confirmed. */
  check?: Check;
  /** Why the server would not judge it at all. */
  problem?: { code: string; detail: string };
  /** It was entered a while ago, so the player may no longer have it in mind. */
  waited?: boolean;
  previous?: Draft;
}

/** Resolves to a check that the player has to see, or to null once the move is in. */
export type Submit = (draft: Draft) => Promise<Check | null>;

/**
 * Sends drafts one at a time, in order. One that needs the player holds up the rest, and none
 * leaves until the server has taken it or the player has discarded it.
 */
export class Outbox {
  readonly sending = signal(false);
  readonly held = computed(() => {
    const [first] = this.drafts.value;
    return first && (first.check || first.problem) ? first : null;
  });

  constructor(
    readonly drafts: Signal<Draft[]>,
    private readonly submit: Submit,
    private readonly onUnreachable: () => void,
  ) {}

  add(draft: Draft): void {
    this.drafts.value = [...this.drafts.peek(), draft];
  }

  replace(old: Draft, ...next: Draft[]): void {
    this.drafts.value = this.drafts.peek().flatMap((each) => (each.id === old.id ? next : [each]));
  }

  async flush(): Promise<void> {
    if (this.sending.peek()) return;
    this.sending.value = true;
    try {
      for (let next = this.next(); next; next = this.next()) {
        this.replace(next, ...(await this.outcome(next)));
      }
    } catch {
      this.postpone();
      this.onUnreachable();
    } finally {
      this.sending.value = false;
    }
  }

  /** With no server to preview it, a move waits as it is, and gets the default payment. */
  postpone(): void {
    const postponed = (draft: Draft) => ({ ...draft, waited: true, confirmed: true });
    this.drafts.value = this.drafts.peek().map((each) => (each.check ? each : postponed(each)));
  }

  private next(): Draft | undefined {
    return this.held.peek() ? undefined : this.drafts.peek()[0];
  }

  private async outcome(draft: Draft): Promise<Draft[]> {
    try {
      const check = await this.submit(draft);
      return check ? [{ ...draft, check }] : [];
    } catch (error) {
      if (!(error instanceof Rejected)) throw error;
      const { code, detail } = error.problem;
      return [
        error.check ? { ...draft, check: error.check } : { ...draft, problem: { code, detail } },
      ];
    }
  }
}
