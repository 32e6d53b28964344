import { signal } from "@preact/signals";
import { newId, Rejected } from "../api/client";
import type { Amendment, Check, Choice, Move } from "../api/types";
import { adjustment, type Edit } from "../recovery/settings";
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
  /** The amendment whose preview is on show. */
  readonly proposed = signal<Amendment | null>(null);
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

  adjust(edits: Edit[], note?: string): Promise<void> {
    return this.begin(adjustment(edits, note));
  }

  /** Enters a correction that a breach called for, and then looks at the move again. */
  async correctFor(draft: Draft, correction: Move): Promise<void> {
    await this.alone(() => this.session.enter({ id: newId(), move: correction }));
    await this.edit(draft, draft.move);
  }

  propose(amendment: Amendment | null): void {
    this.session.returnToPresent();
    this.proposed.value = amendment;
  }

  amend(amendment: Amendment): Promise<void> {
    return this.alone(async () => {
      await this.session.amend(amendment);
      this.proposed.value = null;
    });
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
        const past = this.session.past.value;
        if (draft.confirmed && !past) {
          await this.session.enter({ id, seen, move, anyway });
          this.open.value = null;
          return;
        }
        const check = await this.session.check(move, anyway);
        const isReady = past && draft.confirmed && check.verdict === "legal";
        this.open.value = isReady ? null : { ...draft, check, unsent: false };
        if (isReady) this.propose({ op: past.op, target: past.at.revision, move, anyway });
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
