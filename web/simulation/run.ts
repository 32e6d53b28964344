/** One run: a table, its phones and a list of steps. The same input gives the same run. */

import fc from "fast-check";
import type { Catalogue, Entry, Schemas } from "../src/api/types";
import { checkEnd, checkEntry, checkNumbers, checkPhone, checkRefusal } from "./oracle";
import { type Pick, Player } from "./player";
import type { Service } from "./service";
import { Transferrer } from "./transfer";
import { Phone, TABLE, World } from "./world";

type Act = (player: Player, pick: Pick, transferrer: Transferrer) => unknown;

const atTable =
  (act: Act): Act =>
  (player, pick, transferrer) =>
    transferrer.hidesTableFrom(player) || act(player, pick, transferrer);

/** A sheet covers the screen, so a player who has one answers it in place of anything else. */
const onScreen = (act: Act): Act =>
  atTable((player, pick, transferrer) =>
    player.sheet ? player.answer(pick) : act(player, pick, transferrer),
  );

const timeOut =
  (mayArrive: boolean): Act =>
  ({ phone }, pick) => {
    const call = pick(phone.calls.filter(({ caller }) => caller));
    return call && phone.timeOut(call, mayArrive);
  };

const isCounting = (player: Player) => player.shown.state.tracking === "counters";

/** Each with its weight. */
const ACTS = {
  play: [
    28,
    onScreen((it, pick) => (isCounting(it) && pick([1, 1, 1, 0]) ? it.tap(pick) : it.move(pick))),
  ],
  tableEvent: [3, onScreen((it, pick) => it.tableEvent(pick))],
  changeDepth: [1, onScreen((it, pick) => pick([1, 0, 0, 0]) && it.changeDepth())],
  pause: [8, ({ phone }) => phone.outbox.dispatch("endTapRun")],
  undo: [4, onScreen((it) => it.undo())],
  redo: [3, onScreen((it) => it.redo())],
  amend: [1, onScreen((it, pick) => it.amend(pick))],
  discard: [1, onScreen((it, pick) => it.discardFromList(pick))],
  answer: [6, atTable((it, pick) => it.answer(pick))],
  toggleSheet: [3, atTable((it) => it.toggleSheet())],
  back: [1, atTable((it) => it.back())],
  transfer: [2, (_player, _pick, transferrer) => transferrer.tap()],
  reload: [2, ({ phone }) => phone.hasUnsaved || phone.load()],
  fillStorage: [
    1,
    ({ phone }, pick) => Object.assign(phone, { isFull: pick([true, false, false]) }),
  ],
  cut: [2, ({ phone }) => Object.assign(phone, { isCut: true })],
  mend: [4, ({ phone }) => Object.assign(phone, { isCut: false }).connect()],
  connect: [4, ({ phone }) => phone.connect()],
  hear: [5, ({ phone }) => phone.hear()],
  advance: [
    12,
    ({ phone }, pick) => phone.calls[0] && phone.advance(pick(phone.calls) ?? phone.calls[0]),
  ],
  flow: [6, ({ phone }) => phone.flow()],
  loseMessage: [2, timeOut(false)],
  stall: [2, timeOut(true)],
} satisfies Record<string, [number, Act]>;

type Name = keyof typeof ACTS;

/** What happens, at which phone, and the number from which its details follow. */
export type Step = [name: Name, phone: number, details: number];

const names = Object.entries(ACTS).flatMap(([name, [weight]]) =>
  Array<Name>(weight).fill(name as Name),
);
export const steps = fc.noShrink(
  fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(11), fc.nat(2 ** 30))),
) as fc.Arbitrary<Step>;

export interface Setting {
  game: string;
  tracking: string;
  /** How far the game has come. */
  moment: number;
  /** Whether each phone has the rules. */
  phones: boolean[];
}

function picker(details: number): Pick {
  let state = details + 1;
  return (items) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return items[state % items.length];
  };
}

const catalogues = new Map<string, Catalogue>();

async function setUp(service: Service, { phones, ...start }: Setting) {
  const { state, game } = (await service.ask<Schemas["TableView"]>({ url: TABLE, start })).json;
  const catalogue =
    catalogues.get(game) ?? (await service.ask<Catalogue>({ url: `/games/${game}/cards` })).json;
  catalogues.set(game, catalogue);
  const world = new World(service, catalogue, [state]);
  const seats = Object.keys(state.players);
  const players = phones.map((hasRules, at) => {
    const phone = new Phone(world, `d${at + 1}`, hasRules, (at - 1) * 90_000);
    return new Player(world, phone, seats[at % seats.length] as string);
  });
  return { world, players };
}

function kindOf({ kind, id, moved }: Entry): string {
  return id.startsWith("undo-") ? "taken back" : moved.length > 0 ? "reordered" : kind;
}

/** Throws if an invariant fails. Resolves to what it reached: kinds of entry, holds and transfers. */
export async function run(service: Service, setting: Setting, list: Step[]) {
  const { world, players } = await setUp(service, setting);
  const transferrer = new Transferrer(world, players[0] as Player);
  const held = new Map<string, string>();
  let checked = 0;
  const check = (player: Player) => {
    for (const entry of world.log.slice(checked)) checkEntry(world, entry, players);
    checked = world.log.length;
    checkPhone(world, player);
    transferrer.check();
    for (const { id, status } of player.phone.machine.writes) {
      if ("reason" in status) held.set(`${id} ${status.reason}`, `held: ${status.reason}`);
    }
  };
  const mend = async () => {
    for (let revision = -1; revision < world.log.length; ) {
      revision = world.log.length;
      for (const player of players) {
        const { phone } = player;
        Object.assign(phone, { isCut: false, isFull: false }).outbox.dispatch("endTapRun");
        while (phone.calls[0] || !phone.machine.online) {
          phone.connect();
          await phone.advance(phone.calls[0] as Phone["calls"][0]);
        }
        phone.connect();
        await phone.flow();
        check(player);
      }
    }
  };

  await mend();
  for (const [name, at, details] of list) {
    const [player, pick] = [players[at % players.length] as Player, picker(details)];
    const before = player.phone.machine;
    world.time += pick([0, 100, 500, 2000]) ?? 0;
    await (ACTS[name][1] as Act)(player, pick, transferrer);
    await transferrer.tick(pick);
    check(player);
    // Often the network is quick.
    if (pick([true, false, false])) await player.phone.flow().then(() => check(player));
    if (player.phone.machine !== before) await checkNumbers(world, player);
  }

  const hasMoved = await transferrer.finish();
  const pick = picker(list.length);
  for (let round = 0; round < 500; round++) {
    await mend();
    const player = pick(players.filter(({ phone }) => phone.machine.writes.length > 0));
    if (!player || hasMoved) break;
    await checkRefusal(world, player);
    if (!player.sheet) player.toggleSheet();
    await player.answer(pick);
  }
  if (hasMoved) await transferrer.checkNewHome(players);
  else for (const player of players) await checkEnd(world, player);
  return [...world.log.map(kindOf), ...held.values(), ...transferrer.outcomes];
}
