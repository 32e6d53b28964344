/** Writes one game's results for another phone. The file's shape is a stored format. */

import type { GameId } from "../../api/types";
import { FORMAT } from "../../formats";
import { hasCorrections } from "../model/corrections";
import { type NameMerges, resolveName } from "../model/nameMerges";
import { isCounted, type Result } from "../model/result";

export const SHARED_FORMAT = "tablekeeper-results";

/** Lists the fields, so that nothing about a table or an import leaves the phone by accident. */
function toShared(result: Result, merges: NameMerges): Result {
  const { id, game, began, isDateUnknown, map, expansions, rounds, seconds } = result;
  const { isSeatOrderUnknown, players, asOf, say } = result;
  return {
    ...{ id, game, began, isDateUnknown, map, expansions, rounds, seconds },
    ...{ isSeatOrderUnknown, asOf },
    players: players.map((player) => ({ ...player, name: resolveName(player.name, merges) })),
    say: say && hasCorrections(result) ? { ...say, isRemoved: undefined } : undefined,
  };
}

export function writeSharedFile(game: GameId, stored: Result[], merges: NameMerges): string {
  const results = stored
    .filter((result) => result.game === game && isCounted(result))
    .sort((a, b) => a.began - b.began)
    .map((result) => toShared(result, merges));
  return JSON.stringify({ format: SHARED_FORMAT, version: FORMAT, results });
}
