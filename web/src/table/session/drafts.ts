import { computed, signal } from "@preact/signals";
import { newId, Unreachable } from "../../api/client";
import type { Amendment, Check, Choice, Move } from "../../api/types";
import { complain } from "../../ui/Notice";
import { language } from "../../words";
import { Outbox, refusalIn } from "../sending/outbox";
import { type Draft, isDraft, isHeld, isInDoubt, mayBeStored, type Write } from "../sending/writes";
import { adjustment, type Edit } from "./adjustments";
import { describeEntry } from "./describe";
import { Rewrites } from "./rewrites";
import { Runs } from "./runs";
import type { Session } from "./session";

export type { Draft };

export interface How {
  /** Show the move before it is entered. */
  review?: boolean;
  /** The revision on show when the player began to fill it in. */
  seen?: number;
}

/** What a player can do with a move between first tapping it and the server taking it. */
export class Drafts {
  /** Writes to the present. They are kept on the phone, so neither a reload nor an outage loses one. */
  readonly outbox: Outbox;
  readonly rewrites: Rewrites;
  readonly runs: Runs;
  private readonly forThePast = new Outbox(signal([]), (draft) =>
    this.tryInThePast(draft as Draft),
  );
  private readonly foreseeing = signal(false);
  private readonly givenUp = new Set<string>();
  private readonly putAside = signal<string | null>(null);
  /** Stays on show while its next step is on its way, so that the sheet does not flicker. */
  private readonly leaving = signal<Draft | null>(null);

  /** The draft that needs the player, if any. */
  readonly open = computed((): Draft | null => {
    const { writes } = this.current;
    const drafts = writes.value.filter(isDraft);
    const onItsWay = drafts.find(({ id }) => id === this.leaving.value?.id);
    const draft =
      drafts.find(isHeld) ??
      (onItsWay && this.leaving.value) ??
      drafts.find((each) => !each.confirmed);
    return draft && draft.id !== this.putAside.value ? draft : null;
  });
  readonly busy = computed(() => this.current.sending.value || this.foreseeing.value);

  constructor(private readonly session: Session) {
    this.outbox = session.post.outbox;
    this.rewrites = new Rewrites(session, () => this.send());
    this.runs = new Runs(
      session,
      (move) => this.drafted(move),
      () => this.send(),
    );
  }

  private get current(): Outbox {
    return this.session.past.value ? this.forThePast : this.outbox;
  }

  /**
   * Enters a move at once, and asks only if it must.
   * Resolves to true once it is in or waits for a connection, and to false if it is given up.
   */
  begin(move: Move, { review = false, seen = this.session.revision }: How = {}): Promise<boolean> {
    const box = this.current;
    // The numbers on show do not include the first yet, so a second tap is mere impatience.
    const isOnItsWay = box.writes
      .peek()
      .some((each) => isDraft(each) && !each.waited && isSame(each.move, move));
    if (isOnItsWay || this.session.watching) return Promise.resolve(false);
    const draft = { ...this.drafted(move), seen, confirmed: !review };
    box.add(draft);
    this.resume();
    this.send();
    return this.fateOf(box, draft.id);
  }

  adjust(edits: Edit[], note?: string): Promise<boolean> {
    return this.begin(adjustment(edits, note));
  }

  confirm(draft: Draft): Promise<void> {
    return this.advance(draft, { confirmed: true, heeded: isHeeded(draft) });
  }

  /** Replaces the move with one that the player has edited, and shows it again. */
  edit(draft: Draft, move: Move): Promise<void> {
    return this.advance(draft, { move, confirmed: false, previous: draft.previous });
  }

  answer(draft: Draft, choice: Choice): Promise<void> {
    // The check's choices include those that the rules filled in, which keeps the order right.
    const move = { ...draft.move, choices: [...(draft.check?.move.choices ?? []), choice] } as Move;
    return this.advance(draft, { move, heeded: isHeeded(draft) });
  }

  recordAnyway(draft: Draft): Promise<void> {
    const anyway = [...draft.anyway, ...(draft.check?.breaches ?? []).map(({ code }) => code)];
    return this.advance(draft, { anyway, confirmed: true, heeded: isHeeded(draft) });
  }

  /** The player has looked at what came meanwhile, and the move is still to be entered. */
  insist(draft: Draft): Promise<void> {
    const { revision: seen, epoch } = this.session;
    return this.advance(draft, { seen, epoch, previous: undefined, foreseen: draft.foreseen });
  }

  /** Enters a correction that a breach called for, and then looks at the move again. */
  correctFor(draft: Draft, correction: Move): Promise<void> {
    const again = { confirmed: false, previous: draft.previous };
    return this.advance(draft, again, this.drafted(correction));
  }

  /** The server's outcome stands, though it is not the one that was shown. */
  keep(draft: Draft): Promise<void> {
    this.outbox.replace(draft);
    return this.send();
  }

  /** Other phones may have played meanwhile, so that only the server can judge it. */
  defer(draft: Draft): Promise<void> {
    return this.advance(draft, { deferred: true, confirmed: true });
  }

  back(draft: Draft): void {
    if (draft.previous && this.awaitsPlayer(draft)) this.current.replace(draft, draft.previous);
  }

  discard({ id }: Write): Promise<void> {
    const write = this.current.find(id);
    this.givenUp.add(id);
    const isStoredMaybe = write && this.current === this.outbox && mayBeStored(write);
    if (isStoredMaybe) this.rewrites.withdraw(write);
    else if (write) this.current.replace(write);
    return this.send();
  }

  /** Closing the sheet gives up a move that was just begun, but not one that is meant already. */
  close(draft: Draft): void {
    const now = this.current.find(draft.id);
    if (now?.waited) this.putAside.value = draft.id;
    else if (now && isInDoubt(now)) this.leaving.value = null;
    else this.discard(draft);
  }

  resume(): void {
    this.putAside.value = null;
  }

  propose(amendment: Amendment | null, what?: string): void {
    this.rewrites.propose(amendment, what);
  }

  /** The table has changed under the draft that needs the player. Nothing is stored by this. */
  async judgeAgain(): Promise<void> {
    const draft = this.outbox.held.peek();
    if (!draft || !isDraft(draft) || !draft.check) return;
    const { revision } = this.session;
    const verdict = await this.session.post.check(draft).then((check) => ({ check }), refusalIn);
    if (this.outbox.held.peek() !== draft || this.session.revision !== revision) return;
    this.outbox.replace(draft, { ...draft, check: undefined, ...verdict });
  }

  async send(): Promise<void> {
    const box = this.current;
    if (box === this.forThePast) {
      if (await box.flush()) return;
      for (const write of box.writes.peek()) this.discard(write);
      complain(new Unreachable());
    } else if (!this.session.connected.peek()) {
      await this.foresee();
      if (this.session.connected.peek()) return this.send();
      box.postpone();
    } else if (!(await box.flush())) {
      this.session.lose();
      await this.foresee();
    }
  }

  /** Out of reach, this phone's rules judge each waiting move on top of those before it. */
  private async foresee(): Promise<void> {
    const { session, outbox } = this;
    if (session.isOnPhone || !session.judgesItself || this.foreseeing.peek()) return;
    this.foreseeing.value = true;
    while (!session.connected.peek()) {
      const { next, shown } = session.outlook.peek();
      if (!next || !isDraft(next) || isHeld(next) || next.deferred || next.foreseen) break;
      if (next.id === outbox.growing) break;
      if (session.includes(next.id)) {
        outbox.replace(next);
        continue;
      }
      const check = await session.check(next.move, next.anyway).catch(() => null);
      if (!check || session.connected.peek()) break;
      const { next: now, shown: before } = session.outlook.peek();
      if (now?.id !== next.id || before.length !== shown.length || !isDraft(now)) continue;
      const { move, summary, changes, workings, breaches, verdict, cautions } = check;
      const goesIn = now.confirmed && verdict === "legal" && (now.heeded || !cautions?.length);
      const outcome = goesIn
        ? { foreseen: { move, summary, changes, workings, breaches }, waited: true }
        : { check };
      outbox.replace(now, { ...now, ...outcome });
      if (goesIn && session.followsTurn) session.visiting.value = null;
    }
    this.foreseeing.value = false;
  }

  private drafted(move: Move): Draft {
    const { revision: seen, epoch } = this.session;
    const what = describeEntry(this.session, { move });
    const words = { what, language: language.peek() };
    return { id: newId(), seen, epoch, ...words, unsent: true, move, anyway: [], confirmed: true };
  }

  private fateOf(box: Outbox, id: string): Promise<boolean> {
    const isOpen = computed(() => box.find(id) && !box.find(id)?.waited);
    return new Promise((resolve) => {
      const stop = isOpen.subscribe((open) => {
        if (open) return;
        resolve(!this.givenUp.has(id));
        queueMicrotask(() => stop());
      });
    });
  }

  /** Without a connection, a draft is confirmed with no check. */
  private awaitsPlayer({ id }: Draft): boolean {
    const now = this.current.find(id) as Draft | undefined;
    return Boolean(now && (isHeld(now) || !(now.confirmed || this.leaving.peek())));
  }

  private async advance(draft: Draft, changes: Partial<Draft>, ...first: Draft[]): Promise<void> {
    if (!this.awaitsPlayer(draft)) return;
    const bare = { ...draft, check: undefined, problem: undefined, foreseen: undefined };
    // This phone's own rules may have held up a move that the server has stored.
    const unsent = draft.unsent !== false;
    this.leaving.value = draft;
    this.current.replace(draft, ...first, { ...bare, previous: draft, unsent, ...changes });
    await this.send();
    this.leaving.value = null;
  }

  private async tryInThePast({ confirmed, move, anyway }: Draft): Promise<{ check: Check } | null> {
    const past = this.session.past.peek();
    if (!past) return null;
    const check = await this.session.check(move, anyway);
    if (!confirmed || check.verdict !== "legal") return { check };
    this.propose({ op: past.op, target: past.at.revision, move, anyway }, check.summary);
    return null;
  }
}

function isSame(one: Move, other: Move): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function isHeeded({ heeded, check }: Draft): boolean {
  return heeded || Boolean(check?.cautions?.length);
}
