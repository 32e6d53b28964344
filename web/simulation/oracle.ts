/**
 * What must hold, from a plain list of what each player meant. The numbers are those of the
 * invariants in docs/architecture.md. The outbox's code is only looked at here, never relied on.
 */

import assert from "node:assert/strict";
import type { Change, Entry, State } from "../src/api/types";
import { entriesMissedBy, saveStatus } from "../src/table/outbox/selectors";
import type { Write } from "../src/table/outbox/writes";
import { countOf, type Intent, keyOf, orderMatters, standingIn } from "./intents";
import type { Player } from "./player";
import { TABLE, type World } from "./world";

/** With no nulls and no count of overruled moves, and with its keys in order. */
function textOf(value: unknown): string {
  return JSON.stringify(value, (_, each) => {
    if (!each || typeof each !== "object" || Array.isArray(each)) return each;
    const kept = Object.entries(each).filter(([key, it]) => it !== null && key !== "overruled");
    return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function isBlocked({ status }: Write): boolean {
  return "reason" in status && status.reason !== "turn";
}

/** After every step. */
export function checkPhone(world: World, player: Player): void {
  const { machine, device } = player.phone;
  const { writes, table } = machine;
  const revisionOf = new Map(world.log.map(({ id, revision }) => [id, revision]));
  const unstored = player.meant.filter(
    (it) => it.isConfirmed && !it.isDiscarded && !revisionOf.has(it.id),
  );
  for (const { id } of unstored) {
    assert(
      writes.some((write) => write.id === id),
      `1: ${id} is neither stored nor waiting`,
    );
  }
  if (saveStatus(machine) === "saved") assert(unstored.length === 0, `4: ${device} says Saved`);
  for (const { id } of writes) {
    assert(!(Number(revisionOf.get(id)) <= table.revision), `6: ${id} is stored, and still waits`);
  }

  const { sheet } = player;
  if (sheet?.kind === "move" && "reason" in sheet.status) {
    const { status } = sheet;
    if (status.reason === "overtaken") {
      assert(
        entriesMissedBy(sheet, machine).length > 0,
        `5: nothing is shown to have overtaken ${sheet.id}`,
      );
    }
    const faults =
      "check" in status && status.check.verdict === "illegal" ? status.check.breaches : [];
    const isEarly = faults.length > 0 && faults.every(({ code }) => code === "out_of_turn");
    const mayWait = sheet.waited && !status.reviewing && !player.opened.has(sheet.id);
    assert(!(isEarly && mayWait), `${sheet.id} is refused, and should wait for its turn`);
  }
  for (const { entry, shown } of machine.surprises) {
    assert.notEqual(effectOf(shown), effectOf(entry.changes), `5: ${entry.id} came out the same`);
  }
  if (
    writes.every((write) => !write.preview && write.kind === "move" && write.move.type === "count")
  ) {
    checkCounters(world, player);
  }
}

function effectOf(changes: Change[]): string {
  const effects: Record<string, unknown> = {};
  for (const { key } of changes) {
    const all = changes.filter((each) => each.key === key);
    const [before, after] = [all[0]?.before, all.at(-1)?.after];
    if (JSON.stringify(before) === JSON.stringify(after)) continue;
    effects[key] =
      typeof before === "number" && typeof after === "number" ? after - before : [after];
  }
  return JSON.stringify(Object.entries(effects).sort());
}

/** Each tap shows once: in the stored state, or on top of it. */
function checkCounters(world: World, player: Player): void {
  const { writes, table } = player.phone.machine;
  const included = world.log.slice(0, table.revision).map(({ id }) => id);
  const isOnTop = ({ id, isRun }: Intent) =>
    isRun && !included.includes(id) && writes.some((write) => write.id === id && !isBlocked(write));
  const [stored, shown] = [world.states[table.revision] as State, player.shown.state];
  for (const counter of world.catalogue.counters) {
    for (const seat of Object.keys(stored.players)) {
      const key = keyOf(counter, seat);
      const taps = player.meant.filter(isOnTop).map(({ move }) => {
        const isThis = move?.type === "count" && move.counter === counter.id;
        return isThis && keyOf(counter, move.player) === key ? move.by : 0;
      });
      const expected = taps.reduce((sum, by) => sum + by, countOf(stored, key));
      assert.equal(countOf(shown, key), expected, `3: ${key} on ${player.phone.device}`);
    }
  }
}

/** Offline, a phone with the rules shows what the service would make of its waiting entries. */
export async function checkNumbers(world: World, player: Player): Promise<void> {
  const { writes, table, online, hasRules, checking } = player.phone.machine;
  const waiting = writes.filter(({ status }) => status.is !== "editing");
  const isPlain = (write: Write) =>
    !isBlocked(write) &&
    !(write.status.is === "queued" && write.status.growing) &&
    (write.kind === "move" ? !write.deferred : write.kind === "undo" && write.estimate);
  if (online || !hasRules || checking || waiting.length === 0 || !waiting.every(isPlain)) return;
  await world.ask({ url: `${TABLE}/log?limit=1`, copyAt: table.revision, log: "copy" });
  let copy = { revision: table.revision, entry: world.log[table.revision - 1], state: table.state };
  for (const write of waiting) {
    if (write.kind === "undo" && write.target !== copy.entry?.undoable) return;
    const body =
      write.kind === "move"
        ? { id: write.id, move: write.move, anyway: [...write.anyway, "out_of_turn"] }
        : { id: write.id, seen: copy.revision };
    const url = `${TABLE}/${write.kind === "move" ? "moves" : "undo"}`;
    const { status, json } = await world.ask<typeof copy>({ url, body, log: "copy" });
    // The rules give no verdict on a malformed move, and it waits for the server's.
    if (status === 400) return;
    assert.equal(status, 201, `3: ${write.id} waits as if legal`);
    copy = json;
  }
  assert(
    textOf(player.shown.state) === textOf(copy.state),
    `3: the numbers on ${player.phone.device}`,
  );
}

/** For each entry, as it is stored. */
export function checkEntry(world: World, entry: Entry, players: Player[]): void {
  const { meant } = players.find(({ phone }) => phone.device === entry.device) as Player;
  const at = meant.findIndex(({ id }) => id === entry.id);
  const intent = meant[at];
  if (!intent) {
    const discarded = meant.find(({ id }) => `undo-${id}` === entry.id);
    const stored = world.log.find(({ id }) => id === discarded?.id);
    assert(discarded?.isDiscarded && stored, `Nobody meant ${entry.id}`);
    assert.equal(entry.target, stored.undoable, `7: ${entry.id} took back another entry`);
    return;
  }
  assert(intent.isConfirmed, `${entry.id} was never confirmed`);
  if (intent.isDiscarded) return;
  const earlier = world.log.slice(0, entry.revision - 1);
  for (const { id, isConfirmed, isDiscarded } of meant.slice(0, at)) {
    const isStored = earlier.some((each) => each.id === id);
    assert(isStored || isDiscarded || !isConfirmed, `2: ${entry.id} is stored ahead of ${id}`);
  }
  if (intent.target)
    assert.equal(entry.target, intent.target, `7: ${entry.id} took back another entry`);
  if (intent.move?.type === "count" && entry.move?.type === "count") {
    assert.equal(entry.move.by, intent.move.by, `2: ${entry.id} has lost or gained a tap`);
  }
  assert(intent.isOverruled || entry.breaches.length === 0, `${entry.id} is against the rules`);
  if (entry.kind !== "move" || intent.wasAsked) return;

  const { table_events: events, counters } = world.catalogue;
  for (const other of standingIn(earlier)) {
    if (other.device === entry.device || other.kind !== "move") continue;
    const isUnseen = other.revision > intent.seen;
    const isRecent = intent.time - Date.parse(other.at) < 10_000;
    const areEvents = [entry, other].every(({ move }) => events.includes(`${move?.type}`));
    assert(!(areEvents && (isUnseen || isRecent)), `${entry.id} may repeat ${other.id}, unasked`);
    const isUnordered = isUnseen && orderMatters(counters, entry.move, other.move);
    assert(!isUnordered, `${entry.id} came after ${other.id}, unasked`);
  }
}

/** Once the faults have stopped and every question is answered. */
export async function checkEnd(world: World, player: Player): Promise<void> {
  const { machine, device } = player.phone;
  assert.equal(
    saveStatus(machine),
    "saved",
    `${device} does not come to rest: ${JSON.stringify(machine.writes[0]?.status)}`,
  );
  assert(
    textOf(player.shown.state) === textOf(world.states.at(-1)),
    `${device} disagrees with the log`,
  );

  const history = await world.ask<{ moves: { revision: number }[] }>({ url: `${TABLE}/history` });
  const order = history.json.moves.map(({ revision }) => world.log[revision - 1]?.id);
  const inOrder = player.meant
    .filter((it) => !it.isAmendment && !it.isDiscarded)
    .map(({ id }) => id);
  const own = order.filter((id) => inOrder.includes(`${id}`));
  assert.deepEqual(
    own,
    inOrder.filter((id) => own.includes(id)),
    `2: ${device}'s moves count in another order`,
  );

  for (const { id, move, isDiscarded, isKept, wasToldDone } of player.meant) {
    const stored = world.log.find((entry) => entry.id === id);
    if (stored && isDiscarded && !isKept) {
      assert(
        world.log.some((entry) => entry.id === `undo-${id}`),
        `6: ${id} was discarded, and stays`,
      );
    }
    const isSame = (entry: Entry) =>
      entry.device !== device &&
      entry.move?.type === move?.type &&
      (world.catalogue.table_events.includes(`${move?.type}`) ||
        Object.entries(move ?? {}).every(
          ([name, it]) =>
            it === null ||
            name === "choices" ||
            textOf(it) === textOf(entry.move?.[name as "type"]),
        ));
    assert(!wasToldDone || world.log.some(isSame), `5: ${id} was said to be done already`);
  }
}

/** With a working connection, a refusal on show is the one that the service would give now. */
export async function checkRefusal(world: World, player: Player): Promise<void> {
  const write = player.phone.machine.writes.find(({ status }) => status.is !== "editing");
  if (write?.kind !== "move" || !("check" in write.status)) return;
  const request = { url: `${TABLE}/checks`, body: { move: write.move, anyway: write.anyway } };
  const { json } = await world.ask<{ verdict: string }>(request);
  assert.equal(write.status.check.verdict, json.verdict, `${write.id} keeps an old verdict`);
}
