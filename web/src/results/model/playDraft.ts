/** A play while the user types it in or corrects it. */

import type { IndexedPlayer } from "./corrections";
import { trimName } from "./nameMerges";
import type { Details } from "./result";

export type PlayDraft = Details & { players: IndexedPlayer[] };

export function makeBlankPlayer(index: number): IndexedPlayer {
  return { index, name: "", won: false };
}

function markHighestScores(players: IndexedPlayer[]): IndexedPlayer[] {
  const highest = Math.max(...players.flatMap(({ total }) => total ?? []));
  return players.map((player) => ({ ...player, won: player.total === highest }));
}

/** The win follows the highest score, unless the user gave it to someone else. */
export function withScore(players: IndexedPlayer[], seat: number, total?: number): IndexedPlayer[] {
  const followsScores =
    players.length > 1 &&
    markHighestScores(players).every(({ won }, other) => won === players[other]?.won);
  const next = players.map((player, other) => (other === seat ? { ...player, total } : player));
  return followsScores ? markHighestScores(next) : next;
}

export function withTrimmedNames(draft: PlayDraft): PlayDraft {
  const players = draft.players.map((player) => ({ ...player, name: trimName(player.name) }));
  return { ...draft, players };
}
