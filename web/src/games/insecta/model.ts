import { newId } from "../../api/client";
import type { Offer, Schemas } from "../../api/types";
import { gameHelpers } from "../../table/session/gameHelpers";

export type InsectaState = Schemas["InsectaState"];
export type InsectaMove = Schemas["InsectaMove"];
export type Player = Schemas["InsectaPlayer"];
export type Tile = Schemas["InsectaTile"];
export type Reward = Schemas["InsectaGrantInput"];
export type Ladder = Schemas["InsectaLadder"];
export type SeasonTile = Schemas["InsectaSeasonTile"];
export type Action = keyof Schemas["InsectaActions"];
export type Camp = Schemas["InsectaTravel"]["camp"];
export type Pile = Schemas["InsectaPlace"]["pile"];
export type Continent = NonNullable<Tile["continent"]>;

export type Slot = Schemas["InsectaCatalogue"]["slots"][number];

/** The facts that are the same in every box, as the server lists them. */
export const printed = {} as Schemas["InsectaCatalogue"];

export function setCatalogue(catalogue: Schemas["InsectaCatalogue"]): void {
  Object.assign(printed, catalogue);
}

export function campsIn(continent: Continent): Camp[] {
  return printed.camps.filter((camp) => camp.startsWith(continent));
}

export function seatsWhere(state: InsectaState, test: (player: Player) => unknown): string[] {
  return Object.keys(state.players)
    .sort()
    .filter((seat) => test(playerOf(state, seat)));
}

/** Includes tiles that were only counted. */
export function tileCount(player: Player, kind: Tile["kind"]): number {
  return player.counted?.[kind] ?? tilesEntered(player, kind);
}

export function tilesEntered(player: Player, kind: Tile["kind"]): number {
  return Object.values(player.collection).filter((tile) => tile.kind === kind).length;
}

/** The tile in play for a season, if the box has it. */
export function seasonTile(state: InsectaState, season: string): SeasonTile | undefined {
  return state.box.season_tiles[state.season_tiles[season] ?? ""];
}

/** The number of known steps. The ladder's full size is rarely known. */
export function stepCount({ size, numbers }: Ladder): number {
  return size ?? Math.max(0, ...Object.keys(numbers).map(Number));
}

export function tilesNotInPlay<T>(tiles: Record<string, T>, inPlay: Record<string, string>) {
  return Object.entries(tiles).filter(([id]) => !Object.values(inPlay).includes(id));
}

export const { useGame: useInsecta, playerOf } = gameHelpers<InsectaState, InsectaMove>();

/**
 * Builds a tile's id from the table and the medal or season. Ids then stay unique when phones
 * merge their boxes, and typed values are found again after a cancel or an undo.
 */
export function useNewTileId(): (place: string) => string {
  const { session, state } = useInsecta();
  return (place) => {
    const id = `${session.id.slice(0, 12)}_${place}`;
    return id in state.box.ladders || id in state.box.season_tiles ? newId().slice(0, 12) : id;
  };
}

/** Whether the server has judged a move with these fields, and found a breach. */
export function isIllegal(offers: Offer[], move: Partial<InsectaMove>): boolean {
  const fields = Object.entries(move);
  const offer = offers.find((candidate) =>
    fields.every(([name, value]) => (candidate.move as Record<string, unknown>)[name] === value),
  );
  return offer?.verdict === "illegal";
}
