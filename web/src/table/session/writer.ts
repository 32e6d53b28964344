import { computed } from "@preact/signals";
import { newId } from "../../api/client";
import type { Amendment, Entry, Move } from "../../api/types";
import { t } from "../../words";
import { reverseChanges } from "../model/changes";
import { type Counter, counterValue, estimateCount, tableEvents } from "../model/counters";
import { type EnterOptions, tapRunFor } from "../outbox/playerEvents";
import { openWrite } from "../outbox/selectors";
import { type Draft, type Write, waitsForTurn } from "../outbox/writes";
import { adjustment, type Edit } from "./adjustments";
import { moveLabel } from "./labels";
import { isOnlyPreviewed } from "./outOfTurn";
import type { Session } from "./session";

/** Longer than the gap between two taps, but short enough that other phones do not wait. */
const TAP_PAUSE_MS = 1200;

export interface MoveOptions extends Pick<EnterOptions, "review"> {
  /** The id of the write and its entry, if the caller must find them later. */
  id?: string;
  /** The revision shown when the player began to fill the move in. */
  seen?: number;
}

/** Turns a player's actions into writes, and passes them to the outbox. */
export class Writer {
  private tapTimer?: ReturnType<typeof setTimeout>;
  /** The write whose sheet is open. */
  readonly openWrite = computed(() => openWrite(this.session.machine));
  readonly openDraft = computed(() =>
    this.openWrite.value?.kind === "move" ? this.openWrite.value : null,
  );

  constructor(private readonly session: Session) {}

  /**
   * Enters a move at once, and opens a sheet only if needed.
   * Resolves to true once it is stored or waits for a connection, and to false if it is discarded.
   */
  enter(move: Move, { review, seen, id = newId() }: MoveOptions = {}): Promise<boolean> {
    const { session } = this;
    if (session.isWatching) return Promise.resolve(false);
    if (session.machine.writes.some((other) => other.id === id)) return Promise.resolve(false);
    const write = { ...this.newDraft(move), id, seen };
    if (isOnlyPreviewed(session, move)) review = true;
    session.dispatch("enter", write, { review, now: Date.now(), tableEvents: tableEvents() });
    const outcome = computed(() => {
      const { writes, table } = session.machine;
      const current = writes.find(({ id }) => id === write.id);
      if (!current) return table.log.some(({ id }) => id === write.id);
      return current.waited || current.kind !== "move" || undefined;
    });
    return new Promise((resolve) => {
      const stop = outcome.subscribe((isEntered) => {
        if (isEntered === undefined) return;
        resolve(isEntered);
        queueMicrotask(() => stop());
      });
    });
  }

  /** This player's last waiting move, if the state shown does not include it. */
  lastAheadOfTurn(player: string): Move | undefined {
    const last = this.session.machine.writes.findLast(
      (other): other is Draft =>
        other.kind === "move" && other.move.player === player && Boolean(other.waited),
    );
    return last && (waitsForTurn(last) || !last.preview) ? last.move : undefined;
  }

  adjust(edits: Edit[], note?: string): Promise<boolean> {
    return this.enter(adjustment(edits, note));
  }

  /** Enters another move first, such as a correction. With `review`, the draft is then shown again. */
  enterFirst({ id }: Draft, first: Move, review = true): void {
    this.session.dispatch("enterFirst", id, this.newDraft(first), review);
  }

  /** Changes a counter. Steps within its limits join one write. A step past them asks, once. */
  count(counter: Counter, player: string, by: number, isStep: boolean): void {
    const { session } = this;
    const move = { type: "count", player, counter: counter.id, by } as const;
    // An amendment holds one move, so taps in the past are not joined.
    const value = counterValue(session.state, counter, player) + by;
    if (session.past.value || (by < 0 ? value < counter.least : value > counter.most)) {
      const isAsked = (other: Write) =>
        other.kind === "move" &&
        !other.estimate &&
        JSON.stringify(other.move) === JSON.stringify(move);
      if (!session.machine.writes.some(isAsked)) this.enter(move);
      return;
    }
    const rival = session.ui.counters?.contested?.includes(counter.id)
      ? session.players.find((seat) => seat !== player)
      : undefined;
    const total = by + ((isStep && tapRunFor(session.machine, move)?.move.by) || 0);
    const estimate = estimateCount(counter, player, by, rival);
    const write = { ...this.newDraft({ ...move, by: total }), move, estimate };
    session.dispatch(isStep ? "tap" : "enter", write);
    clearTimeout(this.tapTimer);
    this.tapTimer = setTimeout(() => session.dispatch("endTapRun"), TAP_PAUSE_MS);
  }

  undo({ revision: target, changes, summary: what }: Entry): void {
    const [estimate, seen] = [reverseChanges(changes), this.session.revision];
    this.session.dispatch("enter", { kind: "undo", id: newId(), target, seen, what, estimate });
  }

  redo(seen: number): void {
    this.session.dispatch("enter", { kind: "redo", id: newId(), seen, what: t("redo") });
  }

  /** Previews an amendment. `what` is the summary of the move that it amends. */
  propose(amendment: Amendment, what = ""): void {
    this.session.returnToPresent();
    const write = { kind: "amendment", id: newId(), amendment, what } as const;
    this.session.dispatch("enter", write, { review: true });
  }

  discard({ id }: Write): void {
    this.session.dispatch("discard", id, newId());
  }

  private newDraft(move: Move) {
    const { session } = this;
    const shown = session.past.value;
    const past = shown
      ? { op: shown.op, target: shown.entry.revision, state: shown.state }
      : undefined;
    const what = moveLabel(session, move);
    return { kind: "move" as const, id: newId(), what, move, anyway: [], past };
  }
}
