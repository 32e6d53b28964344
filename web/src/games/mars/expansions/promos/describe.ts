import type { Change, Entry } from "../../../../api/types";
import { parseKey } from "../../../../table/model/changes";
import { cardName, type MarsState } from "../../model";
import { t } from "../words";

function describeMarker({ key, after }: Change): string | undefined {
  const [group, space = ""] = parseKey(key).path;
  if (group === "nomads") return after ? t("nomads_to", { space: after }) : t("nomads_off");
  if (group !== "cathedrals") return undefined;
  return t(after ? "cathedral_on" : "cathedral_off", { space: cardName(space) });
}

export function describeChange(change: Change): string | undefined {
  const [group, card = ""] = parseKey(change.key).path;
  const { after } = change;
  if (group === "robots" && card)
    return `${t("on_robots", { card: cardName(card) })}: ${after ?? 0}`;
  if (group === "turned_over" && after) return `${t("turned_over")}: ${cardName(String(after))}`;
  return describeMarker(change);
}

export function onTheTable({ kind, changes }: Entry, state: MarsState): string[] {
  return changes.flatMap((change) => {
    const { player = "", path } = parseKey(change.key);
    const { after, why } = change;
    const card = cardName(path[1] ?? "", state);
    const marker = describeMarker(change);
    if (marker) return [t("sentence", { text: marker })];
    if (path[0] === "robots" && after) return [t("set_on_robots", { card, count: after })];
    if (kind !== "move") return [];
    if (path[0] === "turned_over") return [t("turn_over", { card: cardName(String(after)) })];
    if (path[0] !== "cards") return [];
    if (why.code === "taken_back") return [t("take_back", { card })];
    const name = state.players[player]?.name;
    return why.code === "sued" && after ? [t("give_card", { card, name })] : [];
  });
}
