import type { Score } from "../../api/types";
import type { Session } from "../session/session";
import type { NamedScore } from "./grounds";

/** A table's score and, once that is final, the time of the last entry. */
export async function scoreOf(session: Session): Promise<{ score: Score; ended?: string }> {
  const score = await session.score();
  return { score, ended: score.final ? (await session.entry(session.revision))?.at : undefined };
}

export function namedAt(session: Session, score: Score): NamedScore {
  return {
    score,
    nameOf: (player) => session.nameOf(player),
    sourceName: (source) => session.ui.sourceName(source, session.state),
  };
}
