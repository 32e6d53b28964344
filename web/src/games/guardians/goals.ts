import type { Score } from "../../api/types";
import type { Goal } from "../../table/model/gameUi";
import { APP_CARD_ID_PREFIX, cardName, type GuardiansState, printed } from "./model";
import { t } from "./words";

/** The score has no points, and its sources give each player's lands and Shields. */
function goalIn(source?: string | null): Goal | undefined {
  const [, figure, count] = source?.match(/^(lands|shields_captured)_(\d+)$/) ?? [];
  if (!figure) return undefined;
  return figure === "lands"
    ? { name: t("lands"), has: Number(count), needs: printed.lands_to_win }
    : { name: t("shields_captured"), has: Number(count), needs: printed.shields_to_win };
}

export function goalsOf({ breakdown }: Score, player: string): Goal[] {
  return breakdown.flatMap((line) => (line.player === player && goalIn(line.source)) || []);
}

export function sourceName(source: string, state: GuardiansState | null): string {
  const goal = goalIn(source);
  if (goal) return `${goal.name} ${goal.has}/${goal.needs}`;
  // Other ids, such as spaces, are shown as they are.
  return cardName(source, state, source.startsWith(APP_CARD_ID_PREFIX) ? undefined : source);
}
