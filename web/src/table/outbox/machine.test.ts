import { expect, test } from "vitest";
import type { Change, Check, Entry, Move } from "../../api/types";
import { valueAt } from "../model/changes";
import { logNeededAfter } from "./hostEvents";
import { type Effect, type Event, step } from "./machine";
import { isAlreadyDone, openWrite, saveStatus, withWrites } from "./selectors";
import { checkOf, type Machine, NOTHING_SAVED, reasonOf, type Write } from "./writes";

const NOON = "2026-01-01T12:00:00Z";
const SALE = { type: "sell_patents", player: "p1", count: 1 } as Move;
const PRODUCE = { type: "produce", player: "p1" } as Move;

const steel = (by: number) => [{ key: "steel", before: 0, after: by } as Change];
const verdict = (fields: Partial<Record<keyof Check, unknown>>) => ({
  check: { verdict: "legal", move: SALE, breaches: [], changes: [], ...fields } as Check,
});
const refusal = (...codes: string[]) =>
  verdict({ verdict: "illegal", breaches: codes.map((code) => ({ code })), changes: steel(1) });

/** Device d1, at a table with one number. The test answers for the host and for the rules. */
class Phone {
  effects: Effect[] = [];
  m = {
    ...NOTHING_SAVED,
    table: { epoch: "0", revision: 0, device: "d1", log: [], clockOffset: 0, state: { steel: 0 } },
    online: true,
    judged: [],
    toggled: [],
  } as unknown as Machine;

  do(...event: Event) {
    [this.m, this.effects] = step(this.m, event);
    return this;
  }

  enter(id: string, move = SALE, seconds = 0) {
    const how = { now: Date.parse(NOON) + seconds * 1000, tableEvents: ["produce"] };
    return this.do("enter", { kind: "move", id, what: id, move, anyway: [] }, how);
  }

  tap(id: string, counter: string) {
    const move = { type: "count", player: "p1", counter, by: 1 } as const;
    return this.do("tap", { kind: "move", id, what: id, move, anyway: [], estimate: steel(1) });
  }

  hear(id: string, device: string, fields: Partial<Entry> = {}) {
    const revision = this.m.table.revision + 1;
    const entry = { id, device, revision, undoable: revision, kind: "move", at: NOON, move: SALE };
    return this.do("entry", { ...entry, changes: [], amended: [], ...fields } as Entry);
  }

  reconnect() {
    return this.do("read", this.m.table, this.m.table.revision);
  }

  reload() {
    this.m = { ...this.m, online: false, sending: false, checking: false, judged: [], toggled: [] };
    return this.do("readCopy", this.m.table);
  }

  get first() {
    return this.m.writes[0] as Write;
  }

  get steel() {
    return valueAt(withWrites(this.m.table.state, this.m.writes).state, "steel");
  }
}

const STALE = { code: "stale", detail: "" };

test("a question waits for a run of taps to end, and its backdrop discards nothing", () => {
  const phone = new Phone().tap("ocean", "oceans").tap("plants", "plants");
  phone.hear("theirs", "d2").do("sent", "ocean", STALE);
  expect(openWrite(phone.m)).toBeUndefined();
  expect(openWrite(phone.do("endTapRun").m)?.id).toBe("ocean");
  phone.do("toggle", "ocean");
  expect(phone.m.writes.map(({ id }) => id)).toEqual(["ocean", "plants"]);
  expect([openWrite(phone.m), phone.effects]).toEqual([undefined, []]);
});

test("a refused 'Mine came before' still waits after a reload", () => {
  const phone = new Phone().tap("a", "steel").hear("theirs", "d2", { move: PRODUCE });
  phone.do("endTapRun").do("sent", "a", STALE).do("lost").do("putBefore", "a", 1, 1);
  phone.hear("more", "d2").reconnect().do("sent", "a", STALE).reload();
  expect(openWrite(phone.m)).toMatchObject({ amendment: { op: "insert", target: 1 } });
  expect(saveStatus(phone.m)).toBe("waiting");
});

test("an offline undo becomes a removal if another phone has moved, and holds up the next move", () => {
  const phone = new Phone().hear("slip", "d1").do("lost");
  phone.do("enter", { kind: "undo", id: "undo", what: "slip", target: 1 }).enter("right");
  phone.hear("theirs", "d2").reconnect();
  expect(openWrite(phone.m)).toMatchObject({ amendment: { op: "remove", target: 1 } });
  expect(phone.effects).toEqual([]);
});

test.each([
  [0.5, "overtaken"],
  [10, "overtaken"],
  [12, undefined],
])("production %s seconds after another phone's is waitingFor as: %s", (seconds, reason) => {
  const phone = new Phone().hear("theirs", "d2", { move: PRODUCE }).enter("mine", PRODUCE, seconds);
  expect(reasonOf(phone.first)).toBe(reason);
});

test("a count whose reply was lost shows once, before and after its entry is heard", () => {
  const phone = new Phone().tap("a", "steel").tap("b", "steel").tap("c", "steel").do("endTapRun");
  expect(phone.do("lost").do("sent", "a").reload().steel).toBe(3);
  expect(phone.hear("a", "d1", { changes: steel(3) }).reload().steel).toBe(3);
  expect(phone.m.writes).toEqual([]);
});

test("a second tap while the first is on its way is asked about, and then sent", () => {
  const phone = new Phone().enter("a").enter("b");
  expect(reasonOf(openWrite(phone.m) as Write)).toBe("repeat");
  phone.hear("a", "d1").do("sent", "a").do("confirmOvertaken", "b", 1);
  expect(phone.effects).toMatchObject([{ type: "send", id: "b" }]);
});

test("only the very same move is already done", () => {
  const play = (card: string) => ({ type: "play_card", player: "p1", card }) as Move;
  const { first, m } = new Phone().enter("mine", play("birds")).hear("x", "d2");
  const isDone = (move: Move) => isAlreadyDone(first, [{ ...m.table.log[0], move } as Entry], []);
  expect([isDone(play("birds")), isDone(play("fish"))]).toEqual([true, false]);
});

test("the end of a phase is already done whoever entered it, but not the end of another", () => {
  const end = (player: string, phase: string) => ({ type: "end_phase", player, phase }) as Move;
  const { first, m } = new Phone().enter("mine", end("p1", "refresh")).hear("x", "d2");
  const isDone = (move: Move) =>
    isAlreadyDone(first, [{ ...m.table.log[0], move } as Entry], ["end_phase"]);
  expect([isDone(end("p2", "refresh")), isDone(end("p2", "action"))]).toEqual([true, false]);
});

test.each([
  [1, 0],
  [2, 1],
])("a move shown as +1 and stored as +%s makes %s surprises", (by, surprises) => {
  const phone = new Phone().do("rules", true).do("lost").enter("a");
  phone.do("checked", "a", verdict({ changes: steel(1) })).reconnect();
  phone.hear("a", "d1", { changes: [{ key: "steel", before: 5, after: 5 + by } as Change] });
  expect(phone.m.surprises).toHaveLength(surprises);
});

test("a move from an outage waits for its turn with its numbers on show, and then goes in", () => {
  const phone = new Phone().do("lost").enter("a").reconnect();
  phone.do("sent", "a", refusal("out_of_turn"));
  expect([reasonOf(phone.first), openWrite(phone.m), phone.steel]).toEqual(["turn", undefined, 1]);
  phone.hear("theirs", "d2").do("checked", "a", verdict({}));
  expect(phone.effects).toMatchObject([{ type: "send", body: { anyway: [] } }]);
});

test("a move that waits for its turn does not cut short the turn before, unless confirmed", () => {
  const phone = new Phone().do("lost").enter("a").reconnect();
  const changes = [{ key: "active_player", before: "p2", after: "p1" }];
  phone.do("sent", "a", refusal("out_of_turn")).hear("their first action", "d2");
  phone.do("checked", "a", verdict({ changes }));
  expect([reasonOf(phone.first), phone.effects]).toEqual(["turn", []]);
  expect(phone.do("confirm", "a").effects).toMatchObject([{ type: "send", id: "a" }]);
});

test("recording another breach in an outage does not record the move out of turn", () => {
  const phone = new Phone().do("rules", true).do("lost").enter("a");
  phone.do("checked", "a", refusal("out_of_turn", "cannot_pay")).do("recordAnyway", "a");
  expect(phone.first).toMatchObject({ anyway: ["cannot_pay"] });
  phone.do("checked", "a").reconnect().do("sent", "a", refusal("out_of_turn", "cannot_pay"));
  expect(reasonOf(phone.first)).toBe("turn");
  expect(phone.do("recordAnyway", "a").first).toMatchObject({
    anyway: ["cannot_pay", "out_of_turn"],
  });
});

test("after one waiting move is discarded, the later ones are judged again", () => {
  const phone = new Phone().do("rules", true).do("lost");
  for (const id of ["a", "b"]) phone.enter(id).do("checked", id, verdict({ changes: steel(1) }));
  phone.do("discard", "a", "undo");
  expect(phone.effects).toMatchObject([{ type: "check", id: "b", state: { steel: 0 } }]);
  expect(phone.steel).toBe(1);
});

test("a waiting move goes in once the cause of its refusal has gone", () => {
  const phone = new Phone().do("lost").enter("a").reconnect();
  phone.do("sent", "a", refusal("cannot_pay")).hear("correction", "d2");
  expect(phone.do("checked", "a", verdict({})).effects).toMatchObject([{ type: "send", id: "a" }]);
});

test("a check that began before the player answered does not reopen the sent move", () => {
  const phone = new Phone().enter("a").do("sent", "a", refusal("cannot_pay"));
  phone.hear("theirs", "d2").do("recordAnyway", "a").do("checked", "a", refusal("cannot_pay"));
  expect([phone.first.status.is, checkOf(phone.first)]).toEqual(["sent", undefined]);
});

test("a discarded move that is found at a closed table is taken back when the table reopens", () => {
  const { table } = new Phone().hear("late", "d1").m;
  const phone = new Phone();
  phone.m.discarded = [{ id: "late", seen: 0 }];
  expect(phone.do("read", { ...table, epoch: "moved" }, 0).effects).toEqual([]);
  expect(phone.do("read", table, 1).effects).toMatchObject([
    { route: "undo", body: { id: "undo-late", epoch: "0" } },
  ]);
});

test("a discarded move whose request arrives late is undone", () => {
  const phone = new Phone().enter("a").do("lost").do("sent", "a");
  phone.do("discard", "a", "undo").reconnect();
  expect([saveStatus(phone.m), phone.effects]).toEqual(["saved", []]);
  expect(phone.hear("a", "d1").effects).toMatchObject([{ route: "undo", body: { seen: 1 } }]);
});

test("a move from an outage does not end a turn that another phone has half entered", () => {
  const changes = [{ key: "active_player", before: "p2", after: "p1" }];
  const afterAnActionOn = (device: string) => {
    const phone = new Phone().do("lost").enter("a");
    return phone.hear("first", device, {
      changes: [{ key: "active_player", after: "p2" } as Change],
    });
  };
  const phone = afterAnActionOn("d2").reconnect();
  expect(phone.effects).toMatchObject([{ type: "check" }]);
  expect(reasonOf(phone.do("checked", "a", verdict({ changes })).first)).toBe("turn");
  expect(phone.do("confirm", "a").effects).toMatchObject([{ type: "send" }]);
  // On a shared phone, that is the usual way to end a turn of one action.
  expect(afterAnActionOn("d1").reconnect().effects).toMatchObject([{ type: "send" }]);
});

test("the log is searched for a discarded write only from where it was last read", () => {
  const phone = new Phone().do("lost").enter("a").do("discard", "a", "undo");
  for (let count = 0; count < 50; count++) phone.hear(`theirs ${count}`, "d2");
  expect([logNeededAfter(phone.m, 50), logNeededAfter(phone.m, 500)]).toEqual([30, 49]);
});
