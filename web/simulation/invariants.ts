/**
 * Checks the phones against each player's intents. The number in a message is that of an invariant
 * in docs/architecture.md. Expected values never come from the outbox's own code.
 */

import assert from "node:assert/strict";
import type { Change, Entry, State } from "../src/api/types";
import { entriesMissedBy, saveStatus } from "../src/table/outbox/selectors";
import type { Write } from "../src/table/outbox/writes";
import { countOf, entriesInEffect, type Intent, keyOf, orderMatters } from "./intents";
import type { Player } from "./player";
import { TABLE, type World } from "./world";

/** JSON with sorted keys, without nulls or the `overruled` count. */
function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_, node) => {
    if (!node || typeof node !== "object" || Array.isArray(node)) return node;
    const fields = Object.entries(node).filter(
      ([key, field]) => field !== null && key !== "overruled",
    );
    return Object.fromEntries(fields.sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

function isBlocked({ status }: Write): boolean {
  return "reason" in status && status.reason !== "turn";
}

/** Runs after every step. */
export function checkPhone(world: World, player: Player): void {
  const { machine, device } = player.phone;
  const { writes, table } = machine;
  const revisionOf = new Map(world.log.map(({ id, revision }) => [id, revision]));
  const unstored = player.intents.filter(
    (intent) => intent.isConfirmed && !intent.isDiscarded && !revisionOf.has(intent.id),
  );
  for (const { id } of unstored) {
    assert(
      writes.some((write) => write.id === id),
      `1: ${id} is neither stored nor waiting`,
    );
  }
  if (saveStatus(machine) === "saved") assert(unstored.length === 0, `4: ${device} says Saved`);
  for (const { id } of writes) {
    assert(
      !(Number(revisionOf.get(id)) <= table.revision),
      `6: ${id} is stored but still in the outbox`,
    );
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
    const breaches =
      "check" in status && status.check.verdict === "illegal" ? status.check.breaches : [];
    const isEarly = breaches.length > 0 && breaches.every(({ code }) => code === "out_of_turn");
    const mayWait = sheet.waited && !status.reviewing && !player.opened.has(sheet.id);
    assert(!(isEarly && mayWait), `${sheet.id} is refused, and should wait for its turn`);
  }
  for (const { entry, shown } of machine.surprises) {
    assert.notEqual(
      effectOf(shown),
      effectOf(entry.changes),
      `5: ${entry.id} is reported as different but is the same`,
    );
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
    const ofKey = changes.filter((change) => change.key === key);
    const [before, after] = [ofKey[0]?.before, ofKey.at(-1)?.after];
    if (JSON.stringify(before) === JSON.stringify(after)) continue;
    effects[key] =
      typeof before === "number" && typeof after === "number" ? after - before : [after];
  }
  return JSON.stringify(Object.entries(effects).sort());
}

/** Each tap is counted once: in the stored state or as a waiting write. */
function checkCounters(world: World, player: Player): void {
  const { writes, table } = player.phone.machine;
  const included = world.log.slice(0, table.revision).map(({ id }) => id);
  const isWaitingTap = ({ id, isTapRun }: Intent) =>
    isTapRun &&
    !included.includes(id) &&
    writes.some((write) => write.id === id && !isBlocked(write));
  const [stored, shown] = [world.states[table.revision] as State, player.shown.state];
  for (const counter of world.catalogue.counters) {
    for (const seat of Object.keys(stored.players)) {
      const key = keyOf(counter, seat);
      const taps = player.intents.filter(isWaitingTap).map(({ move }) => {
        const isThis = move?.type === "count" && move.counter === counter.id;
        return isThis && keyOf(counter, move.player) === key ? move.by : 0;
      });
      const expected = taps.reduce((sum, by) => sum + by, countOf(stored, key));
      assert.equal(countOf(shown, key), expected, `3: ${key} on ${player.phone.device}`);
    }
  }
}

/** Offline, a phone with the rules shows the state that the service would reach. */
export async function checkOfflineState(world: World, player: Player): Promise<void> {
  const { writes, table, online, hasRules, checking } = player.phone.machine;
  const waiting = writes.filter(({ status }) => status.is !== "editing");
  const isReplayable = (write: Write) =>
    !isBlocked(write) &&
    !(write.status.is === "queued" && write.status.growing) &&
    (write.kind === "move" ? !write.deferred : write.kind === "undo" && write.estimate);
  if (online || !hasRules || checking || waiting.length === 0 || !waiting.every(isReplayable))
    return;
  await world.request({ url: `${TABLE}/log?limit=1`, copyAt: table.revision, log: "copy" });
  let copy = { revision: table.revision, entry: world.log[table.revision - 1], state: table.state };
  for (const write of waiting) {
    if (write.kind === "undo" && write.target !== copy.entry?.undoable) return;
    const body =
      write.kind === "move"
        ? { id: write.id, move: write.move, anyway: [...write.anyway, "out_of_turn"] }
        : { id: write.id, seen: copy.revision };
    const url = `${TABLE}/${write.kind === "move" ? "moves" : "undo"}`;
    const { status, json } = await world.request<typeof copy>({ url, body, log: "copy" });
    // A malformed move gets no local verdict, and waits for the server's.
    if (status === 400) return;
    assert.equal(status, 201, `3: ${write.id} waits as if legal`);
    copy = json;
  }
  assert(
    canonicalJson(player.shown.state) === canonicalJson(copy.state),
    `3: the numbers on ${player.phone.device}`,
  );
}

/** Runs for each entry when it is stored. */
export function checkEntry(world: World, entry: Entry, players: Player[]): void {
  const { intents } = players.find(({ phone }) => phone.device === entry.device) as Player;
  const index = intents.findIndex(({ id }) => id === entry.id);
  const intent = intents[index];
  if (!intent) {
    const discarded = intents.find(({ id }) => `undo-${id}` === entry.id);
    const stored = world.log.find(({ id }) => id === discarded?.id);
    assert(discarded?.isDiscarded && stored, `Nobody intended ${entry.id}`);
    assert.equal(entry.target, stored.undoable, `7: ${entry.id} took back another entry`);
    return;
  }
  assert(intent.isConfirmed, `${entry.id} was never confirmed`);
  if (intent.isDiscarded) return;
  const earlier = world.log.slice(0, entry.revision - 1);
  for (const { id, isConfirmed, isDiscarded } of intents.slice(0, index)) {
    const isStored = earlier.some((stored) => stored.id === id);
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
  for (const other of entriesInEffect(earlier)) {
    if (other.device === entry.device || other.kind !== "move") continue;
    const isUnseen = other.revision > intent.seen;
    const isRecent = intent.time - Date.parse(other.at) < 10_000;
    const areEvents = [entry, other].every(({ move }) => events.includes(`${move?.type}`));
    assert(!(areEvents && (isUnseen || isRecent)), `${entry.id} may repeat ${other.id}, unasked`);
    const isUnordered = isUnseen && orderMatters(counters, entry.move, other.move);
    assert(!isUnordered, `${entry.id} came after ${other.id}, unasked`);
  }
}

/** Runs after the faults have stopped and every question is answered. */
export async function checkEnd(world: World, player: Player): Promise<void> {
  const { machine, device } = player.phone;
  assert.equal(
    saveStatus(machine),
    "saved",
    `${device} still has unsaved writes: ${JSON.stringify(machine.writes[0]?.status)}`,
  );
  assert(
    canonicalJson(player.shown.state) === canonicalJson(world.states.at(-1)),
    `${device} disagrees with the log`,
  );

  const history = await world.request<{ moves: { revision: number }[] }>({
    url: `${TABLE}/history`,
  });
  const order = history.json.moves.map(({ revision }) => world.log[revision - 1]?.id);
  const inOrder = player.intents
    .filter((intent) => !intent.isAmendment && !intent.isDiscarded)
    .map(({ id }) => id);
  const own = order.filter((id) => inOrder.includes(`${id}`));
  assert.deepEqual(
    own,
    inOrder.filter((id) => own.includes(id)),
    `2: ${device}'s moves count in another order`,
  );

  for (const { id, move, isDiscarded, isKept, wasToldDone } of player.intents) {
    const stored = world.log.find((entry) => entry.id === id);
    if (stored && isDiscarded && !isKept) {
      assert(
        world.log.some((entry) => entry.id === `undo-${id}`),
        `6: ${id} was discarded but not undone`,
      );
    }
    const isSame = (entry: Entry) =>
      entry.device !== device &&
      entry.move?.type === move?.type &&
      (world.catalogue.table_events.includes(`${move?.type}`) ||
        Object.entries(move ?? {}).every(
          ([name, value]) =>
            value === null ||
            name === "choices" ||
            canonicalJson(value) === canonicalJson(entry.move?.[name as "type"]),
        ));
    assert(!wasToldDone || world.log.some(isSame), `5: ${id} was wrongly reported as already done`);
  }
}

/** Online, a displayed refusal matches the service's current verdict. */
export async function checkRefusal(world: World, player: Player): Promise<void> {
  const write = player.phone.machine.writes.find(({ status }) => status.is !== "editing");
  if (write?.kind !== "move" || !("check" in write.status)) return;
  const request = { url: `${TABLE}/checks`, body: { move: write.move, anyway: write.anyway } };
  const { json } = await world.request<{ verdict: string }>(request);
  assert.equal(write.status.check.verdict, json.verdict, `${write.id} keeps an old verdict`);
}
