/** What people and other apps call our games, from each game's otherNames.json. */

import type { GameId } from "../../../api/types";
import { GAME_IDS } from "../../../games/registry";
import { normalizeText } from "../../../ui/search";

/** Names by id. The id itself is always a name too. */
type NamesById = Record<string, string[]>;

interface OtherNames {
  bggId?: number;
  /** Our ids for what is in each of BoardGameGeek's expansions. */
  bggExpansions?: Record<string, string[]>;
  titles?: string[];
  sideHeadings?: string[];
  sides?: NamesById;
  maps?: NamesById;
  expansions?: NamesById;
  parts?: NamesById;
}

const files = import.meta.glob<OtherNames>("../../../games/*/otherNames.json", {
  eager: true,
  import: "default",
});

export function otherNamesOf(game: GameId): OtherNames {
  return files[`../../../games/${game}/otherNames.json`] ?? {};
}

/** The names of one kind, for all games. */
export function allNames(kind: "maps" | "expansions" | "parts"): NamesById {
  return Object.assign({}, ...GAME_IDS.map((game) => otherNamesOf(game)[kind]));
}

/** For comparing names without their case, punctuation or spaces. */
export function compact(text: string): string {
  return normalizeText(text).replaceAll(" ", "");
}

/** Makes a function that finds the id for an exact name, ignoring case and punctuation. */
export function makeIdLookup(names: NamesById): (text: string) => string | undefined {
  const ids = new Map(
    Object.entries(names).flatMap(([id, others]) =>
      [id, ...others].map((name) => [compact(name), id] as const),
    ),
  );
  return (text) => ids.get(compact(text));
}

const findTitle = makeIdLookup(
  Object.fromEntries(GAME_IDS.map((game) => [game, otherNamesOf(game).titles ?? []])),
);

/** Only a whole title counts: with a subtitle added, it may be another game. */
export function findGame(title: string): GameId | undefined {
  return findTitle(title) as GameId | undefined;
}
