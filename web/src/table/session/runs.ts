import { computed } from "@preact/signals";
import type { Move, Schemas } from "../../api/types";
import { type Counter, counted } from "../model/counters";
import { type Draft, isDraft, isHeld, type Write } from "../sending/writes";
import type { Session } from "./session";

/** Longer than the gap between two taps of a count, and short enough for others not to wait. */
const PAUSE_MS = 1200;

export type Counting = Draft & { move: Schemas["CountMove"] };

function isCounting(write: Write): write is Counting {
  return isDraft(write) && write.move.type === "count";
}

/**
 * Changes to counters. A run of taps is an ordinary draft from its first tap, and so is stored. The
 * outbox only holds it back while it may still grow.
 */
export class Runs {
  private pause?: ReturnType<typeof setTimeout>;

  /** The changes that the state on show does not include yet. */
  readonly pending = computed((): Counting[] => {
    const { session } = this;
    const { shown } = session.outlook.value;
    const counts = session.past.value ? [] : this.outbox.writes.value.filter(isCounting);
    return counts.filter((each) => !shown.includes(each) && !session.includes(each.id));
  });

  constructor(
    private readonly session: Session,
    private readonly drafted: (move: Move) => Draft,
    private readonly send: () => Promise<void>,
  ) {}

  private get outbox() {
    return this.session.post.outbox;
  }

  /** How far this phone has moved a counter ahead of the table. */
  ahead(counter: Counter, player: string): number {
    const { ui, players } = this.session;
    const tapped = (seat: string) =>
      this.pendingOn(counter, seat)
        .filter((each) => !isHeld(each))
        .reduce((sum, { move }) => sum + move.by, 0);
    // Until the rival's number moves too, it invites a second count of the same change.
    const rival = ui.counters?.contested?.includes(counter.id) && players.find((p) => p !== player);
    return tapped(player) - (rival ? tapped(rival) : 0);
  }

  shown(counter: Counter, player: string): number {
    return counted(this.session.state, counter, player) + this.ahead(counter, player);
  }

  tap(counter: Counter, player: string, by: number): void {
    const pending = this.pendingOn(counter, player);
    const now = this.shown(counter, player);
    const isPastEnd = (value: number) => (by < 0 ? value < counter.least : value > counter.most);
    if (isPastEnd(now + by)) {
      // The taps before it stand. This one is asked about by itself, and only once.
      if (!pending.some(isHeld) && !(pending.length > 0 && isPastEnd(now))) {
        this.enter(counter, player, by);
      }
      return;
    }
    const run = pending.find(
      (each) => each.id === this.outbox.growing && each.unsent && each.move.player === player,
    );
    const total = (run?.move.by ?? 0) + by;
    const draft = this.drafted({ type: "count", player, counter: counter.id, by: total });
    if (run) this.outbox.replace(run, ...(total ? [{ ...draft, seen: run.seen }] : []));
    else this.outbox.add(draft);
    this.outbox.growing = draft.id;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.close(), PAUSE_MS);
    if (!run) this.send();
  }

  /** An entry of its own, sent at once. */
  enter(counter: Counter, player: string, by: number): void {
    if (by) this.outbox.add(this.drafted({ type: "count", player, counter: counter.id, by }));
    this.send();
  }

  close(): void {
    if (!this.outbox.growing) return;
    this.outbox.growing = undefined;
    this.send();
  }

  private pendingOn({ id, of }: Counter, player: string): Counting[] {
    return this.pending.value.filter(
      ({ move }) => move.counter === id && (of === "table" || move.player === player),
    );
  }
}
