import { computed, type Signal, signal } from "@preact/signals";
import { Rejected } from "../../api/client";
import { isConfirmed, isHeld, type Write } from "./writes";

/** Resolves to what the player has to see first, or to null once the write is done with. */
export type Submit = (write: Write) => Promise<Partial<Write> | null>;

/** What a refusal adds to a write. Any other failure leaves its fate open. */
export function refusalIn(error: unknown): Pick<Write, "check" | "problem"> {
  if (!(error instanceof Rejected)) throw error;
  const { check, problem, message } = error;
  return check ? { check } : { problem: { code: problem.code, detail: message } };
}

/**
 * Sends writes one at a time, in order. One that needs the player holds up the rest, and none
 * leaves until the server has taken it or the player has discarded it.
 */
export class Outbox {
  readonly sending = signal(false);
  readonly held = computed(() => {
    const [first] = this.writes.value;
    return first && isHeld(first) ? first : null;
  });
  readonly waiting = computed(() => this.writes.value.filter((write) => write.waited));
  /** The id of the last write, while it is a run of taps that may go on. A reload ends it. */
  growing?: string;

  constructor(
    readonly writes: Signal<Write[]>,
    private readonly submit: Submit,
  ) {}

  find(id: string): Write | undefined {
    return this.writes.value.find((write) => write.id === id);
  }

  add(write: Write): void {
    this.growing = undefined;
    this.writes.value = [...this.writes.peek(), write];
  }

  replace(old: Write, ...next: Write[]): void {
    this.writes.value = this.writes.peek().flatMap((each) => (each.id === old.id ? next : [each]));
  }

  /** Resolves to false if the server did not answer. */
  async flush(): Promise<boolean> {
    if (this.sending.peek()) return true;
    this.sending.value = true;
    try {
      for (let next = this.next(); next; next = this.next()) await this.send(next);
      return true;
    } catch {
      this.postpone();
      return false;
    } finally {
      this.sending.value = false;
    }
  }

  /** What the player has not confirmed does not wait: it is not yet meant. */
  postpone(): void {
    this.writes.value = this.writes
      .peek()
      .map((write) => (isConfirmed(write) && !isHeld(write) ? { ...write, waited: true } : write));
  }

  private next(): Write | undefined {
    const [first] = this.writes.peek();
    return this.held.peek() || first?.id === this.growing ? undefined : first;
  }

  private async send(write: Write): Promise<void> {
    if (isConfirmed(write)) this.replace(write, { ...write, unsent: false });
    const outcome = await this.submit(write).catch(refusalIn);
    const now = this.find(write.id);
    // A preview is of no more use once the player has confirmed without it.
    if (!now || isConfirmed(now) !== isConfirmed(write)) return;
    this.replace(now, ...(outcome ? [{ ...now, ...outcome, unsent: true } as Write] : []));
  }
}
