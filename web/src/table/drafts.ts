import { computed, signal } from "@preact/signals";
import { newId, Unreachable } from "../api/client";
import type { Amendment, Check, Choice, Move } from "../api/types";
import { adjustment, type Edit } from "../recovery/settings";
import { remembered } from "../storage";
import { complain } from "../ui/Notice";
import { type Draft, Outbox } from "./outbox";
import type { Session } from "./session";

export type { Draft };

/** The same move again within this time, and before the first is in, is a bouncing finger. */
const BOUNCE_MS = 250;

/** What a player can do with a move between first tapping it and the server taking it. */
export class Drafts {
  /** Moves for the present. They are kept on the phone, so neither a reload nor an outage loses one. */
  readonly outbox: Outbox;
  /** The amendment whose preview is on show. */
  readonly proposed = signal<Amendment | null>(null);
  private readonly forThePast: Outbox;
  private begun = 0;
  private readonly writing = signal(false);
  private readonly putAside = signal<string | null>(null);
  /** Stays on show while its next step is on its way, so that the sheet does not flicker. */
  private readonly leaving = signal<Draft | null>(null);

  /** The draft that needs the player, if any. */
  readonly open = computed(() => {
    const { held, sending } = this.current;
    if (held.value) return held.value.id === this.putAside.value ? null : held.value;
    return sending.value ? this.leaving.value : null;
  });
  readonly busy = computed(() => this.writing.value || this.current.sending.value);

  constructor(private readonly session: Session) {
    this.outbox = new Outbox(
      remembered<Draft[]>(`outbox.${session.id}`, []),
      (draft) => this.submit(draft),
      () => session.lose(),
    );
    this.forThePast = new Outbox(
      signal([]),
      (draft) => this.submitToThePast(draft),
      () => {
        this.forThePast.drafts.value = [];
        complain(new Unreachable());
      },
    );
  }

  private get current(): Outbox {
    return this.session.past.value ? this.forThePast : this.outbox;
  }

  /** Enters a move at once, and asks only if it must. With `review`, shows it first. */
  async begin(move: Move, { review = false } = {}): Promise<void> {
    const last = this.current.drafts.peek().at(-1);
    const isRepeat = JSON.stringify(last?.move) === JSON.stringify(move);
    const isBounce = isRepeat && performance.now() - this.begun < BOUNCE_MS && !last?.waited;
    if (isBounce || this.session.watching) return;
    this.begun = performance.now();
    const { revision: seen, epoch } = this.session;
    this.current.add({ move, anyway: [], confirmed: !review, seen, epoch, id: newId() });
    this.resume();
    await this.send();
  }

  adjust(edits: Edit[], note?: string): Promise<void> {
    return this.begin(adjustment(edits, note));
  }

  confirm(draft: Draft): Promise<void> {
    return this.advance(draft, { confirmed: true });
  }

  /** Replaces the move with one that the player has edited, and shows it again. */
  edit(draft: Draft, move: Move): Promise<void> {
    return this.advance(draft, { move, confirmed: false, previous: draft.previous });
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

  /** The player has looked at what came meanwhile, and the move is still to be entered. */
  insist(draft: Draft): Promise<void> {
    const { revision: seen, epoch } = this.session;
    return this.advance(draft, { seen, epoch, previous: undefined });
  }

  /** Enters a correction that a breach called for, and then looks at the move again. */
  async correctFor(draft: Draft, correction: Move): Promise<void> {
    await this.alone(() => this.session.enter({ id: newId(), move: correction }));
    await this.edit(draft, draft.move);
  }

  back(draft: Draft): void {
    if (draft.previous) this.current.replace(draft, draft.previous);
  }

  discard(draft: Draft): Promise<void> {
    this.current.replace(draft);
    return this.send();
  }

  /** Closing the sheet gives up a move that was just begun, but never one that has waited. */
  close(draft: Draft): void {
    if (draft.waited) this.putAside.value = draft.id;
    else this.discard(draft);
  }

  resume(): void {
    this.putAside.value = null;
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

  /** For writes that cannot wait for a connection. One at a time, against a double tap. */
  async alone(write: () => Promise<void>): Promise<void> {
    if (this.writing.value) return;
    this.writing.value = true;
    await write().catch(complain);
    this.writing.value = false;
  }

  private async advance(draft: Draft, changes: Partial<Draft>): Promise<void> {
    if (this.current.held.peek()?.id !== draft.id) return;
    const { check: _, problem: __, ...bare } = draft;
    this.leaving.value = draft;
    this.current.replace(draft, { ...bare, previous: draft, ...changes, id: newId() });
    await this.send();
    this.leaving.value = null;
  }

  private async send(): Promise<void> {
    const box = this.current;
    if (this.session.connected.peek() || box === this.forThePast) await box.flush();
    else box.postpone();
  }

  private async submit({ confirmed, id, seen, epoch, move, anyway }: Draft): Promise<Check | null> {
    if (!confirmed) return this.session.check(move, anyway);
    await this.session.enter({ id, seen, epoch, move, anyway });
    this.leaving.value = null;
    return null;
  }

  private async submitToThePast({ confirmed, move, anyway }: Draft): Promise<Check | null> {
    const past = this.session.past.peek();
    const check = await this.session.check(move, anyway);
    if (!past) return null;
    if (!confirmed || check.verdict !== "legal") return check;
    this.propose({ op: past.op, target: past.at.revision, move, anyway });
    return null;
  }
}
