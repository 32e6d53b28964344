import { signal } from "@preact/signals";
import { newId, Rejected } from "../api/client";
import type { Check, Choice, Move } from "../api/types";
import { complain } from "../ui/Notice";
import type { Session } from "./session";

/** A move on its way in. It is sent again, fuller each time, until the server takes it. */
export interface Draft {
  move: Move;
  anyway: string[];
  /** Until the player confirms, the move is only checked. */
  confirmed: boolean;
  /** The revision on show when the player began. */
  seen: number;
  /** Kept when the very same request is sent again, so that it can only count once. */
  id: string;
  check?: Check;
  /** The request got no answer. */
  unsent?: boolean;
  previous?: Draft;
}

export class Drafts {
  /** The draft that needs the player, if any. */
  readonly open = signal<Draft | null>(null);
  readonly busy = signal(false);

  constructor(private readonly session: Session) {}

  /** Enters a move at once, and asks only if it must. With `review`, shows it first. */
  begin(move: Move, { review = false } = {}): Promise<void> {
    const seen = this.session.revision;
    return this.send({ move, anyway: [], confirmed: !review, seen, id: newId() });
  }

  confirm(draft: Draft): Promise<void> {
    return this.advance(draft, { confirmed: true });
  }

  /** Replaces the move with one that the player has edited, and shows it again. */
  edit(draft: Draft, move: Move): Promise<void> {
    return this.send({ ...draft, move, confirmed: false, id: newId() });
  }

  answer(draft: Draft, choice: Choice): Promise<void> {
    // The check's choices include those that the rules filled in, which keeps the order right.
    const choices = [...(draft.check?.move.choices ?? []), choice];
    return this.advance(draft, { move: { ...draft.move, choices } as Move });
  }

  recordAnyway(draft: Draft): Promise<void> {
    const seen = draft.check?.breaches.map((breach) => breach.code) ?? [];
    return this.advance(draft, { anyway: [...draft.anyway, ...seen], confirmed: true });
  }

  back(draft: Draft): void {
    this.open.value = draft.previous ?? null;
  }

  cancel(): void {
    this.open.value = null;
  }

  async send(draft: Draft): Promise<void> {
    const { move, anyway, seen, id } = draft;
    await this.alone(async () => {
      try {
        if (draft.confirmed) await this.session.enter({ id, seen, move, anyway });
        const check = draft.confirmed ? null : await this.session.check(move, anyway);
        this.open.value = check && { ...draft, check, unsent: false };
      } catch (error) {
        if (!(error instanceof Rejected)) this.open.value = { ...draft, unsent: true };
        else if (error.check) this.open.value = { ...draft, check: error.check, unsent: false };
        else {
          this.open.value = null;
          throw error;
        }
      }
    });
  }

  /** Runs one write at a time, so that a double tap enters nothing twice. */
  async alone(write: () => Promise<void>): Promise<void> {
    if (this.busy.value) return;
    this.busy.value = true;
    try {
      await write();
    } catch (error) {
      complain(error);
    } finally {
      this.busy.value = false;
    }
  }

  private advance(draft: Draft, changes: Partial<Draft>): Promise<void> {
    return this.send({ ...draft, ...changes, id: newId(), previous: draft });
  }
}
