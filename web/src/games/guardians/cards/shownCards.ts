/** Works out from a table's moves which cards everyone has seen. */

import type { Change } from "../../../api/types";
import type { Combat, GuardiansMove, Seat } from "../model";

export interface ShownCards {
  /** Each player's cards, newest first. */
  byPlayer: Record<Seat, string[]>;
  /** The creatures last seen alive under each player's Shield or in a garrison, by space. */
  survivors: Record<Seat, Record<string, string[]>>;
}

interface Step {
  move: object;
  changes: Pick<Change, "key" | "before" | "after">[];
}

const SEATS: Seat[] = ["p1", "p2"];

export function findShownCards(steps: Step[]): ShownCards {
  const shown: ShownCards = { byPlayer: { p1: [], p2: [] }, survivors: { p1: {}, p2: {} } };
  for (const step of steps) {
    const move = step.move as GuardiansMove;
    const ending = step.changes.find(({ key, after }) => key === "combat" && !after);
    const combat = ending?.before as Combat | undefined;
    for (const seat of SEATS) {
      const survivors = shown.survivors[seat];
      const named = move.player === seat ? cardsNamedBy(move) : [];
      const played = combat ? cardsInCombat(combat, seat) : [];
      shown.byPlayer[seat] = [...new Set([...named, ...played, ...shown.byPlayer[seat]])];
      if (combat) survivors[combat.space] = survivorsAfter(combat, seat, survivors[combat.space]);
      if (move.type === "fly" && named.length > 0) survivors[move.path[0] ?? ""] = named;
      followStacks(survivors, seat, step.changes);
    }
  }
  return shown;
}

/** This player's cards in the combat, newest first. */
export function cardsInCombat(combat: Combat, seat: Seat): string[] {
  const plays = [...Object.values(combat.fighters), ...Object.values(combat.played ?? {})];
  const cards = plays.filter(({ player }) => player === seat).map(({ card }) => card);
  return [combat.commands[seat]?.card ?? [], cards].flat().reverse();
}

/** The known creatures that this combat has not shown yet. Each fighter removes one copy. */
export function stillInHand(combat: Combat, seat: Seat, known: string[] = []): string[] {
  const hand = [...known];
  for (const { player, card } of presentFighters(combat)) {
    if (player === seat && hand.includes(card)) hand.splice(hand.indexOf(card), 1);
  }
  return hand;
}

function presentFighters(combat: Combat) {
  return Object.values(combat.fighters).filter(({ shot_only }) => !shot_only);
}

function survivorsAfter(combat: Combat, seat: Seat, known?: string[]): string[] {
  const unbeaten = presentFighters(combat).filter(
    ({ player, role, fate }) =>
      player === seat && role !== "guardian" && (fate === "standing" || fate === "set_aside"),
  );
  return [...unbeaten.map(({ card }) => card), ...stillInHand(combat, seat, known)];
}

function cardsNamedBy(move: GuardiansMove): string[] {
  if (move.type === "fly") return move.creatures ?? [];
  if (move.type === "channel") return move.channeler ? [move.channeler] : [];
  return move.type === "play_card" ? [move.card] : [];
}

/** A stack that leaves a space takes its creatures to the space that the same move fills. */
function followStacks(survivors: Record<string, string[]>, seat: Seat, changes: Step["changes"]) {
  const left: string[] = [];
  const entered: string[] = [];
  for (const { key, before, after } of changes) {
    const space = key.match(`^players\\.${seat}\\.stacks\\.(\\w+)$`)?.[1];
    if (space) (after ? entered : left).push(space);
    if (key !== `players.${seat}.garrisons`) continue;
    const [oldSpaces, newSpaces] = [before, after] as [string[], string[]];
    left.push(...oldSpaces.filter((each) => !newSpaces.includes(each)));
    entered.push(...newSpaces.filter((each) => !oldSpaces.includes(each)));
  }
  const creatures = [...new Set(left)].flatMap((space) => survivors[space] ?? []);
  for (const space of left) delete survivors[space];
  const [destination] = entered;
  if (destination) survivors[destination] = [...(survivors[destination] ?? []), ...creatures];
}
