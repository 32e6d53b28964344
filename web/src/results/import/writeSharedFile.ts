/** Writes one game's results for another phone. The file's shape is a stored format. */

import type { GameId } from "../../api/types";
import { FORMAT } from "../../formats";
import { applyCorrections } from "../model/corrections";
import { type NameMerge, type NameMerges, nameKey, resolveName } from "../model/nameMerges";
import { isCounted, type Result } from "../model/result";

export const SHARED_FORMAT = "tablekeeper-results";

/** Lists the fields, so that nothing about a table or an import leaves the phone by accident. */
function toShared(result: Result): Result {
  const { id, game, began, isDateUnknown, map, expansions, rounds, seconds } = result;
  const { isSeatOrderUnknown, players, asOf, say } = result;
  return {
    ...{ id, game, began, isDateUnknown, map, expansions, rounds, seconds },
    ...{ isSeatOrderUnknown, players, asOf },
    // An edit with no corrections is shared too, because it takes back earlier ones.
    say: say && { ...say, isRemoved: undefined },
  };
}

/** Leaves out the people who are in none of these results. */
function listUsedMerges(results: Result[], merges: NameMerges): NameMerge[] {
  const personOf = (name: string) => nameKey(resolveName(name, merges));
  const players = results.flatMap((result) => applyCorrections(result).players);
  const people = new Set(players.map(({ name }) => personOf(name)));
  return Object.values(merges)
    .filter(({ from, into }) => into && people.has(personOf(from)))
    .map(({ from, into, at }) => ({ from, into, at }));
}

export function writeSharedFile(game: GameId, stored: Result[], merges: NameMerges): string {
  const results = stored
    .filter((result) => result.game === game && isCounted(result))
    .sort((a, b) => a.began - b.began)
    .map(toShared);
  const file = { format: SHARED_FORMAT, version: FORMAT, results };
  return JSON.stringify({ ...file, merges: listUsedMerges(results, merges) });
}
