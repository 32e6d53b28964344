import type { Change, Entry, Move } from "../api/types";
import { hasTerm, t, term } from "../words";
import type { Session } from "./session";

export function describeMove(session: Session, move: Move): string {
  return session.ui.describeMove(move, session.state);
}

/** "Ada: Birds". */
export function describeEntry(session: Session, { move }: Pick<Entry, "move">): string {
  if (!move) return "";
  const what = describeMove(session, move);
  return move.player ? t("who_what", { who: session.nameOf(move.player), what }) : what;
}

export function describeReason(session: Session, { code, source }: Change["why"]): string {
  const name = source ? session.ui.sourceName(source, session.state) : "";
  return hasTerm("reason", code) ? term("reason", code, { source: name }) : name;
}
