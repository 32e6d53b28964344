import type { Score } from "../../api/types";
import { hasTerm, term } from "../../words";
import type { Session } from "../session/session";

/** A score, with functions that name its players and sources. */
export interface NamedScore {
  score: Score;
  nameOf: (player: string) => string;
  sourceName: (source: string) => string;
  factName?: (name: string) => string | undefined;
  /** The table has chosen to see no totals, and the score is not yet final. */
  isHidden?: boolean;
}

/** Sentences that explain a result that the points alone do not, such as a tie-break. */
export function resultReasons({ score, nameOf, sourceName, factName }: NamedScore): string[] {
  const formatFact = ([name, value]: [string, unknown]) => {
    if (typeof value !== "string") return [name, value];
    if (Object.hasOwn(score.scores, value)) return [name, nameOf(value)];
    const text = hasTerm(name, value) ? term(name, value) : sourceName(value);
    return [name, factName?.(name) ?? text];
  };
  return score.grounds.map(({ code, facts }) =>
    term("grounds", code, Object.fromEntries(Object.entries(facts).map(formatFact))),
  );
}

/** A table's score and, once that is final, the time of the last entry. */
export async function loadScore(session: Session): Promise<{ score: Score; ended?: string }> {
  const score = await session.get("/tables/{id}/score");
  return { score, ended: score.final ? (await session.entry(session.revision))?.at : undefined };
}

export function isScoreHidden({ state }: Session, score?: Score | null): boolean {
  return state.hides_totals && !score?.final;
}

export function withNames(session: Session, score: Score): NamedScore {
  return {
    score,
    nameOf: (player) => session.nameOf(player),
    sourceName: (source) => session.ui.sourceName(source, session.state),
    factName: (name) => session.ui.factName?.(name, session.state),
    isHidden: isScoreHidden(session, score),
  };
}
