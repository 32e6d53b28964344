/** What a player's own phone does with a move that is made out of turn. */

import type { Move } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { EVERYONE } from "../../storage";
import { valueAt } from "../model/changes";
import { type Draft, OUT_OF_TURN } from "../outbox/writes";
import { privateValue } from "./privateValues";
import type { Session } from "./session";

const MOVES_WITHOUT_TURN = ["adjust", "house_rule", "set_tracking"];

/** Whether this phone only shows the move at first, because it is another player's turn. */
export function isOnlyPreviewed(session: Session, { type, player }: Move): boolean {
  const { state, ui, seat, past, isCountersOnly, waitingOn } = session;
  if (!ui.previewsOutOfTurn || seat.value === EVERYONE || past.value || isCountersOnly)
    return false;
  if (!player || MOVES_WITHOUT_TURN.includes(type)) return false;
  const hasTurns = state.active_player && !state.house_rules.includes(OUT_OF_TURN);
  return Boolean(hasTurns) && !waitingOn.includes(player);
}

/** A move that waits for its player's tap. It is not in the outbox, so nothing can send it. */
export type ReadiedMove = Pick<Draft, "id" | "move" | "seen">;

/** This seat's readied move. One from an earlier round or phase is ignored. */
export function readiedMove(
  session: Session,
): [readied: ReadiedMove | undefined, set: (readied?: ReadiedMove) => void] {
  const { state, game, seat } = session;
  const phase = `${valueAt(state, MANIFESTS[game].roundField)} ${state.phase}`;
  const name = `readied.${seat.value}`;
  const [saved, save] = privateValue<ReadiedMove & { phase: string }>(session, name);
  return [
    saved?.phase === phase ? saved : undefined,
    (readied) => save(readied && { ...readied, phase }),
  ];
}
