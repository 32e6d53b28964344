/** What a finished table knows besides its score. Results and the BG Stats link both use it. */

import type { EffectiveMove, GameId, Score, State } from "../../api/types";
import { hasPoints, MANIFESTS } from "../../games/manifests";
import { valueAt } from "../model/changes";

/** An unlisted card has its name in the state. */
function readSide(state: State, seat: string, field: string) {
  const id = valueAt(state, `players.${seat}.${field}`) as string | null | undefined;
  if (!id) return undefined;
  const typed = valueAt(state, `players.${seat}.cards.${id}.face.name`);
  return { id, name: (typed ?? valueAt(state, `box.cards.${id}.name`)) as string | undefined };
}

/** What each player chose to play as, in seat order. Few games need the history for that. */
export async function loadSides(
  game: GameId,
  state: State,
  loadHistory: () => Promise<EffectiveMove[]>,
): Promise<({ id: string; name?: string } | undefined)[]> {
  const { side } = MANIFESTS[game];
  if (!side) return [];
  const moves = side.wasChosen ? (await loadHistory()).map(({ move }) => move) : [];
  const wasChosen = (seat: string) => side.wasChosen?.(state, moves, seat) ?? true;
  return Object.keys(state.players)
    .sort()
    .map((seat) => (wasChosen(seat) ? readSide(state, seat, side.field) : undefined));
}

export function readSetupAndRounds(game: GameId, state: State) {
  const { setup, roundField } = MANIFESTS[game];
  const round = valueAt(state, roundField) as number;
  // A table of counters can reach the score sheet without counting any round.
  const isUncounted = state.tracking === "counters" && round <= 1;
  return { ...setup?.fromState(state), rounds: isUncounted ? undefined : round };
}

/** A player's points by part. A game without points has none. */
export function readParts(
  game: GameId,
  { scores }: Pick<Score, "scores">,
  seat: string,
): Record<string, number> | undefined {
  const { total: _, ...parts } = scores[seat] ?? {};
  return hasPoints(game) ? parts : undefined;
}
