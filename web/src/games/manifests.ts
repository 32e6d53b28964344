import type { EffectiveMove, GameId, Schemas, State } from "../api/types";
import { GAME_IDS } from "./registry";

/**
 * What the app knows of a game before its screens are loaded. Every manifest is in the first load,
 * so it must import nothing else from its game. It also imports the game's `palette.css`.
 */
export interface GameManifest<S extends State = State> {
  /** The URL of a round picture that shows well on any background. */
  emblem: string;
  /** The field of the state that holds the number of the round. */
  roundField: string;
  /** For the list of tables, such as "Generation 4". */
  roundName(round: number): string;
  /** False if the game is won without points. Its results then have no score column. */
  hasPoints?: false;
  /** What a player plays as, such as a corporation. Results get a column for it. */
  side?: {
    /** The field of a player's state that holds its id. */
    field: string;
    /** The column's heading. */
    label(): string;
    /** Invites the players to enter their sides in Score only. */
    prompt(): string;
    /** False if the table only assigned a default, which results then leave out. */
    wasChosen?(state: S, moves: EffectiveMove["move"][], seat: string): boolean;
  };
  /** Reads the ids of the map and the expansions, for results. The `GameUi` names them. */
  setup?: {
    fromState(state: S): { map?: string; expansions: string[] };
    fromSheet(sheet: Schemas["Sheet"]): { map?: string; expansions: string[] };
  };
  /** Who plays first in the current round, if that is decided. It is sent to BG Stats. */
  startPlayer?(state: S): string | undefined;
  /** Read `startPlayer` before the first move of round 1. The default is before the last. */
  startPlayerChangesMidRound?: true;
}

type ListedId = (typeof GAME_IDS)[number];

const files = import.meta.glob("./*/manifest/index.ts", { eager: true, import: "manifest" });

/** It is a type error here if the registry lacks one of the API's games. */
export const MANIFESTS: Record<GameId, GameManifest> = Object.fromEntries(
  GAME_IDS.map((id) => [id, files[`./${id}/manifest/index.ts`]]),
) as Record<ListedId, GameManifest>;

export function isGame(id: string): id is GameId {
  return Object.hasOwn(MANIFESTS, id);
}

export function hasPoints(game: GameId): boolean {
  return MANIFESTS[game].hasPoints ?? true;
}
