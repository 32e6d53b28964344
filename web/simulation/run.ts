/** One run: a table, its phones and a list of steps. The same input gives the same run. */

import fc from "fast-check";
import type { Catalogue, Entry, Schemas } from "../src/api/types";
import { checkEnd, checkEntry, checkOfflineState, checkPhone, checkRefusal } from "./invariants";
import { Phone } from "./phone";
import { type Pick, Player } from "./player";
import type { Service } from "./service";
import { TransferDriver } from "./transfer";
import { TABLE, World } from "./world";

type Action = (player: Player, pick: Pick, transfer: TransferDriver) => unknown;

const ifTableShown =
  (action: Action): Action =>
  (player, pick, transfer) =>
    transfer.hidesTableFrom(player) || action(player, pick, transfer);

/** An open sheet covers the screen, so the player answers it instead of acting. */
const unlessSheetOpen = (action: Action): Action =>
  ifTableShown((player, pick, transfer) =>
    player.sheet ? player.answer(pick) : action(player, pick, transfer),
  );

const timeOut =
  (mayArrive: boolean): Action =>
  ({ phone }, pick) => {
    const call = pick(phone.calls.filter(({ caller }) => caller));
    return call && phone.timeOut(call, mayArrive);
  };

const isCounting = (player: Player) => player.shown.state.tracking === "counters";

/** Each action has a weight, which sets how often it is picked. */
const ACTIONS = {
  play: [
    28,
    unlessSheetOpen((player, pick) =>
      isCounting(player) && pick([1, 1, 1, 0]) ? player.tap(pick) : player.move(pick),
    ),
  ],
  tableEvent: [3, unlessSheetOpen((player, pick) => player.tableEvent(pick))],
  changeDepth: [1, unlessSheetOpen((player, pick) => pick([1, 0, 0, 0]) && player.changeDepth())],
  pause: [8, ({ phone }) => phone.outbox.dispatch("endTapRun")],
  undo: [4, unlessSheetOpen((player) => player.undo())],
  redo: [3, unlessSheetOpen((player) => player.redo())],
  amend: [1, unlessSheetOpen((player, pick) => player.amend(pick))],
  discard: [1, unlessSheetOpen((player, pick) => player.discardFromList(pick))],
  answer: [6, ifTableShown((player, pick) => player.answer(pick))],
  toggleSheet: [3, ifTableShown((player) => player.toggleSheet())],
  back: [1, ifTableShown((player) => player.back())],
  transfer: [2, (_player, _pick, transfer) => transfer.tap()],
  reload: [2, ({ phone }) => phone.hasUnsaved || phone.load()],
  fillStorage: [
    1,
    ({ phone }, pick) => Object.assign(phone, { isStorageFull: pick([true, false, false]) }),
  ],
  disconnect: [2, ({ phone }) => Object.assign(phone, { isDisconnected: true })],
  restoreNetwork: [4, ({ phone }) => Object.assign(phone, { isDisconnected: false }).connect()],
  connect: [4, ({ phone }) => phone.connect()],
  receiveEntry: [5, ({ phone }) => phone.receiveEntry()],
  advance: [
    12,
    ({ phone }, pick) => phone.calls[0] && phone.advance(pick(phone.calls) ?? phone.calls[0]),
  ],
  deliverAll: [6, ({ phone }) => phone.deliverAll()],
  loseMessage: [2, timeOut(false)],
  stall: [2, timeOut(true)],
} satisfies Record<string, [number, Action]>;

type Name = keyof typeof ACTIONS;

/** An action, the phone that takes it, and the seed for its random choices. */
export type Step = [name: Name, phone: number, seed: number];

const names = Object.entries(ACTIONS).flatMap(([name, [weight]]) =>
  Array<Name>(weight).fill(name as Name),
);
export const steps = fc.noShrink(
  fc.noBias(fc.tuple(fc.constantFrom(...names), fc.nat(11), fc.nat(2 ** 30))),
) as fc.Arbitrary<Step>;

export interface Setup {
  game: string;
  tracking: string;
  /** Picks the opening position from a random game. */
  moveIndex: number;
  /** Whether each phone has the rules. */
  phones: boolean[];
}

function picker(seed: number): Pick {
  let state = seed + 1;
  return (items) => {
    state = (state * 48271) % (2 ** 31 - 1);
    return items[state % items.length];
  };
}

const catalogues = new Map<string, Catalogue>();

async function setUp(service: Service, { phones, moveIndex, ...rest }: Setup) {
  const start = { ...rest, move_index: moveIndex };
  const { state, game } = (await service.request<Schemas["TableView"]>({ url: TABLE, start })).json;
  const catalogue =
    catalogues.get(game) ??
    (await service.request<Catalogue>({ url: `/games/${game}/cards` })).json;
  catalogues.set(game, catalogue);
  const world = new World(service, catalogue, [state]);
  const seats = Object.keys(state.players);
  const players = phones.map((hasRules, index) => {
    const phone = new Phone(world, `d${index + 1}`, hasRules, (index - 1) * 90_000);
    return new Player(world, phone, seats[index % seats.length] as string);
  });
  return { world, players };
}

function kindOf({ kind, id, moved }: Entry): string {
  return id.startsWith("undo-") ? "taken back" : moved.length > 0 ? "reordered" : kind;
}

/** Throws if an invariant fails. Returns the kinds of entry, block and transfer that occurred. */
export async function run(service: Service, setup: Setup, stepList: Step[]) {
  const { world, players } = await setUp(service, setup);
  const transfer = new TransferDriver(world, players[0] as Player);
  const blocked = new Map<string, string>();
  let checkedCount = 0;
  const check = (player: Player) => {
    for (const entry of world.log.slice(checkedCount)) checkEntry(world, entry, players);
    checkedCount = world.log.length;
    checkPhone(world, player);
    transfer.check();
    for (const { id, status } of player.phone.machine.writes) {
      if ("reason" in status) blocked.set(`${id} ${status.reason}`, `blocked: ${status.reason}`);
    }
  };
  const recoverAll = async () => {
    for (let revision = -1; revision < world.log.length; ) {
      revision = world.log.length;
      for (const player of players) {
        const { phone } = player;
        Object.assign(phone, { isDisconnected: false, isStorageFull: false }).outbox.dispatch(
          "endTapRun",
        );
        while (phone.calls[0] || !phone.machine.online) {
          phone.connect();
          await phone.advance(phone.calls[0] as Phone["calls"][0]);
        }
        phone.connect();
        await phone.deliverAll();
        check(player);
      }
    }
  };

  await recoverAll();
  for (const [name, phoneIndex, seed] of stepList) {
    const [player, pick] = [players[phoneIndex % players.length] as Player, picker(seed)];
    const before = player.phone.machine;
    world.time += pick([0, 100, 500, 2000]) ?? 0;
    await (ACTIONS[name][1] as Action)(player, pick, transfer);
    await transfer.tick(pick);
    check(player);
    // A third of the time, the network delivers everything at once.
    if (pick([true, false, false])) await player.phone.deliverAll().then(() => check(player));
    if (player.phone.machine !== before) await checkOfflineState(world, player);
  }

  const hasMoved = await transfer.finish();
  const pick = picker(stepList.length);
  for (let round = 0; round < 500; round++) {
    await recoverAll();
    const player = pick(players.filter(({ phone }) => phone.machine.writes.length > 0));
    if (!player || hasMoved) break;
    await checkRefusal(world, player);
    if (!player.sheet) player.toggleSheet();
    await player.answer(pick);
  }
  if (hasMoved) await transfer.checkNewHost(players);
  else for (const player of players) await checkEnd(world, player);
  const rollbacks = Array<string>(world.rollbacks).fill("rolled back");
  return [...world.log.map(kindOf), ...blocked.values(), ...rollbacks, ...transfer.outcomes];
}
