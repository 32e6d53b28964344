import { MANIFESTS } from "../../games/manifests";
import { isClosedCopy, type SavedTable } from "../../storage";
import { t } from "../../words";

/** "Playing · Generation 4" or "Ada won · 87–80". Undefined if the table's progress is unknown. */
export function formatStatus(table: SavedTable): string | undefined {
  const { game, names = [], glance, isGone } = table;
  const unavailable = isGone ? t("gone") : isClosedCopy(table) && t("closed_copy");
  if (!glance?.result && unavailable) return unavailable;
  if (!glance || !game) return undefined;
  const { round, result } = glance;
  if (!result) return `${t("playing")} · ${MANIFESTS[game].roundName(round)}`;
  const { totals, winners } = result;
  const who = winners.map((index) => names[index]).join(", ");
  const outcome = winners.length === 0 ? "finished" : winners.length === 1 ? "won_by" : "shared_by";
  // Winners come first, because a game may be won without the most points.
  const rank = (index: number) => Number(winners.includes(index));
  const points = [...totals.entries()]
    .sort(([a, totalA], [b, totalB]) => rank(b) - rank(a) || totalB - totalA)
    .map(([, total]) => total);
  // A game without points scores 1 for the win.
  const hasPoints = totals.some((total) => total > 1);
  return [t(outcome, { who }), hasPoints && points.join("–"), unavailable]
    .filter(Boolean)
    .join(" · ");
}
