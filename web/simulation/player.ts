/** A player at one phone, who acts only on what a screen would show and records each intent. */

import type { Check, Choice, Entry, Move, Offer, Schemas } from "../src/api/types";
import { reverseChanges } from "../src/table/model/changes";
import type { EnterOptions } from "../src/table/outbox/playerEvents";
import {
  entriesMissedBy,
  isAlreadyDone,
  openWrite,
  undoTarget,
  withWrites,
} from "../src/table/outbox/selectors";
import { checkOf, isConfirmed, reasonOf, type Write } from "../src/table/outbox/writes";
import { countOf, entriesInEffect, type Intent, keyOf, orderMatters } from "./intents";
import { mirrorOf, type Phone } from "./phone";
import { TABLE, type World } from "./world";

/** Picks an item, using the step's seed. */
export type Pick = <T>(items: readonly T[]) => T | undefined;

export class Player {
  readonly intents: Intent[] = [];
  /** Ids of the writes whose sheets the player opened from the banner. */
  readonly opened = new Set<string>();
  private idCount = 0;

  constructor(
    private readonly world: World,
    readonly phone: Phone,
    private readonly seat: string,
  ) {}

  get sheet(): Write | undefined {
    return openWrite(this.phone.machine);
  }

  get shown() {
    const { table, writes } = this.phone.machine;
    return withWrites(table.state, writes);
  }

  private addIntent(fields: Partial<Intent>): { id: string; what: string } {
    const id = `${this.phone.device}-${++this.idCount}`;
    const seen = this.phone.machine.table.revision;
    this.intents.push({ id, seen, time: this.world.time, isConfirmed: true, ...fields });
    return { id, what: id };
  }

  private updateIntent(id: string, fields: Partial<Intent>): void {
    Object.assign(this.intents.find((intent) => intent.id === id) ?? {}, fields);
  }

  private enter(move: Move, review: EnterOptions["review"] = false, seen?: number): void {
    const write = {
      ...this.addIntent({ move, isConfirmed: !review }),
      kind: "move",
      move,
      seen,
    } as const;
    const options = { review, now: this.phone.now, tableEvents: this.world.catalogue.table_events };
    this.phone.outbox.dispatch("enter", { ...write, anyway: [] }, options);
  }

  /** Usually a legal move of their own. Sometimes one out of turn, or for another player. */
  async move(pick: Pick, types?: string[]): Promise<void> {
    const { table } = this.phone.machine;
    const { state, includes } = this.shown;
    const seats = Object.keys(state.players);
    const player = pick([this.seat, this.seat, state.active_player ?? this.seat, pick(seats)]);
    const source = includes.length
      ? { mirror: mirrorOf({ ...table, state }) }
      : ({ copyAt: table.revision, log: "copy" } as const);
    const cards =
      "cards" in this.world.catalogue && pick(this.world.catalogue.cards as { id: string }[]);
    const url = `${TABLE}/options?player=${player}${cards ? `&cards=${cards.id}` : ""}`;
    const { offers = [] } = (await this.world.request<{ offers?: Offer[] }>({ url, ...source }))
      .json;
    const isPlayable = ({ breaches }: Offer) =>
      breaches.every(({ code }) => code === "out_of_turn");
    const isRare = pick([true, ...Array(9).fill(false)]);
    const candidates = offers.filter(
      (offer) => isRare || (isPlayable(offer) && offer.move.type !== "hand_in_sheet"),
    );
    const offeredTypes = [...new Set(candidates.map(({ move }) => move.type))];
    const type = pick(offeredTypes.filter((name) => types?.includes(name) ?? true));
    const offer = pick(candidates.filter(({ move }) => move.type === type));
    if (offer) this.enter(offer.move, pick([true, "unless_asked", false, false] as const));
  }

  tableEvent(pick: Pick): Promise<void> {
    return this.move(pick, this.world.catalogue.table_events);
  }

  changeDepth(): void {
    const tracking = this.shown.state.tracking === "full" ? "counters" : "full";
    this.enter({ type: "set_tracking", tracking });
  }

  tap(pick: Pick): void {
    const { state } = this.shown;
    const counters = this.world.catalogue.counters.filter(({ only_if }) => !only_if);
    const last = this.intents.at(-1);
    const again = last?.move?.type === "count" && pick([true, false]) ? last.move : undefined;
    const counter = counters.find(({ id }) => id === again?.counter) ?? pick(counters);
    const player = again?.player ?? pick([this.seat, this.seat, "p1"]) ?? this.seat;
    if (!counter || state.tracking !== "counters") return;
    const by = counter.step * (pick([1, 1, 1, -1]) ?? 1);
    const move = { type: "count", player, counter: counter.id, by } as const;
    const value = countOf(state, keyOf(counter, player)) + by;
    if (value < counter.least || value > counter.most) return void this.enter(move);

    const estimate = [{ key: keyOf(counter, player), before: 0, after: by }] as Entry["changes"];
    const id = `${this.phone.device}-${this.idCount + 1}`;
    this.phone.outbox.dispatch("tap", { kind: "move", id, what: id, move, anyway: [], estimate });
    // The outbox either starts a new write with this tap or adds it to the previous one.
    if (this.phone.machine.writes.some((write) => write.id === id)) {
      this.addIntent({ move, isTapRun: true });
    } else if (last?.move?.type === "count") {
      last.move = { ...last.move, by: last.move.by + by };
      last.isConfirmed = last.move.by !== 0;
    }
  }

  undo(): void {
    const { write, after } = undoTarget(this.phone.machine);
    if (write) return void this.discard(write);
    const entry = this.world.log[(this.world.log[after - 1]?.undoable ?? 0) - 1];
    if (!entry) return;
    const [target, estimate] = [entry.revision, reverseChanges(entry.changes)];
    this.phone.outbox.dispatch("enter", {
      ...this.addIntent({ target }),
      kind: "undo",
      target,
      estimate,
    });
  }

  redo(): void {
    const { writes, table } = this.phone.machine;
    if (writes.length > 0 || !table.log.at(-1)?.redoable) return;
    this.phone.outbox.dispatch("enter", { ...this.addIntent({}), kind: "redo" });
  }

  /** As from the history screen: removes a move, or inserts a copy before it. */
  amend(pick: Pick): void {
    const known = this.world.log.slice(0, this.phone.machine.table.revision);
    const entry = pick(entriesInEffect(known).filter(({ kind }) => kind === "move"));
    if (!entry?.move || !this.phone.machine.online) return;
    const { revision: target, move } = entry;
    const past = { op: "insert", target, state: this.world.states[target - 1] } as never;
    const write = this.addIntent({ isConfirmed: false, isAmendment: true });
    if (pick([true, false])) {
      this.phone.outbox.dispatch("enter", { ...write, kind: "move", move, anyway: [], past });
    } else {
      const amendment = { op: "remove", target } as const;
      this.phone.outbox.dispatch(
        "enter",
        { ...write, kind: "amendment", amendment },
        { review: true },
      );
    }
  }

  discard(write: Write): void {
    if (write.kind === "undo" && write.status.is === "sent") return;
    // The outbox's automatic undo of a discarded write can itself be discarded.
    const { id, seen } = write;
    if (!this.intents.some((intent) => intent.id === id)) {
      this.intents.unshift({ id, seen, time: this.world.time, isConfirmed: true });
    }
    this.updateIntent(id, { isDiscarded: true });
    // Discarding the undo of a discarded write keeps that write.
    if (write.id.startsWith("undo-"))
      this.updateIntent(write.id.slice("undo-".length), { isKept: true });
    this.phone.outbox.dispatch("discard", write.id, `undo-${write.id}`);
  }

  discardFromList(pick: Pick): void {
    const write = pick(this.phone.machine.writes.filter(isConfirmed));
    if (write) this.discard(write);
  }

  /** A tap on the backdrop or, with no sheet open, on the banner. */
  toggleSheet(): void {
    const write = this.sheet ?? this.phone.machine.writes.find(reasonOf);
    if (write && !this.sheet) this.opened.add(write.id);
    if (write) this.phone.outbox.dispatch("toggle", write.id);
  }

  back(): void {
    if (this.sheet) this.phone.outbox.dispatch("back", this.sheet.id);
  }

  /** Taps one of the buttons of the open sheet. */
  async answer(pick: Pick): Promise<void> {
    const write = this.sheet;
    if (!write || !reasonOf(write)) return;
    const buttons = await this.buttonsOf(write, pick);
    pick([...buttons, ...buttons, ...buttons, () => this.discard(write)])?.();
  }

  private async buttonsOf(write: Write, pick: Pick): Promise<(() => void)[]> {
    const { outbox, machine } = this.phone;
    const [{ id }, { revision }, reason] = [write, machine.table, reasonOf(write)];
    const button = (fields: Partial<Intent>, ...event: Parameters<typeof outbox.dispatch>) => {
      return () => {
        this.updateIntent(id, fields);
        outbox.dispatch(...event);
      };
    };
    if (write.kind === "amendment") {
      if (!machine.online || this.phone.isDisconnected) return [];
      const body = { ...write.amendment, seen: revision, preview: true };
      const request = { url: `${TABLE}/amendments`, body, device: this.phone.device };
      const { status, json } = await this.world.request<Schemas["Preview"]>(request);
      if (status !== 200 || json.obstacle) return [];
      return [button({ isConfirmed: true }, "confirmAmendment", id, revision, json.changes)];
    }
    if (write.kind !== "move") return [];
    const confirmOvertaken = button({ wasAsked: true }, "confirmOvertaken", id, revision);
    if (reason === "problem") return [];
    if (reason === "repeat") return [confirmOvertaken];
    if (reason === "overtaken") {
      const unseen = entriesMissedBy(write, machine);
      const { table_events, counters } = this.world.catalogue;
      if (isAlreadyDone(write, unseen, table_events)) this.updateIntent(id, { wasToldDone: true });
      const others = entriesInEffect(this.world.log.slice(0, revision))
        .filter((entry) => entry.kind === "move" && entry.revision > write.seen)
        .filter(
          ({ device, move }) =>
            device !== this.phone.device && orderMatters(counters, write.move, move),
        );
      const before = ({ revision: target }: Entry) =>
        button({ wasAsked: true, isConfirmed: true }, "putBefore", id, target, revision);
      return [confirmOvertaken, ...others.map(before)];
    }
    const confirmed = write.past ? {} : { isConfirmed: true };
    const check = checkOf(write);
    if (!check) return machine.checking ? [] : [button(confirmed, "confirm", id)];
    if (check.verdict === "illegal") {
      const anyway = button({ ...confirmed, isOverruled: true }, "recordAnyway", id);
      const isAllowed = check.breaches.every(({ recordable }) => recordable) && pick([true, false]);
      const defers = !machine.online && !write.past;
      return [...(isAllowed ? [anyway] : []), ...(defers ? [button(confirmed, "defer", id)] : [])];
    }
    const choice = "reviewing" in write.status && !write.status.reviewing && choiceFor(check, pick);
    if (choice) return [button(confirmed, "answer", id, choice)];
    const confirm = button(confirmed, "confirm", id);
    return [confirm, confirm, button({}, "edit", id, check.move)];
  }
}

function choiceFor({ question }: Check, pick: Pick): Choice | undefined {
  const legal = question?.answers.filter(({ breaches }) => breaches.length === 0) ?? [];
  return (pick(legal) ?? pick(question?.answers ?? []))?.choice;
}
