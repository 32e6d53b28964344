import type { Change, Entry } from "../../../../api/types";
import { netted, parseKey } from "../../../../table/model/changes";
import { term } from "../../../../words";
import type { MarsState } from "../../model";
import { t } from "../words";
import { describePosition, tileOf } from "./model";

const BONUSES = ["colony_built", "trade_income", "colony_bonus"];

function without(owners: string[], others: string[]): string[] {
  return others.reduce(
    (left, owner) => (left.includes(owner) ? left.toSpliced(left.lastIndexOf(owner), 1) : left),
    owners,
  );
}

export function describeChange({ key, before, after }: Change, state: MarsState) {
  const [group, id, part] = parseKey(key).path;
  if (group === "fleets") return `${t("fleets")} → ${after}`;
  if (group !== "colonies" || !id) return undefined;
  const colony = term("colony", id);
  const of = (seat: unknown) => ({ colony, name: state.players[String(seat)]?.name });
  switch (part) {
    case "track":
      if (typeof after !== "number") return t("colony_marker_off", { colony });
      return t("marker_to", { colony, position: describePosition(tileOf(id), after) });
    case "fleet":
      return t(after ? "fleet_on" : "fleet_home", of(after));
    case "owners": {
      // An edit that is still on its way has no `before`.
      const was = (before ?? state.colonies?.[id]?.owners ?? []) as string[];
      const now = (after ?? []) as string[];
      const gone = without(was, now).map((seat) => t("colony_off", of(seat)));
      const built = without(now, was).map((seat) => t("colony_on", of(seat)));
      return [...gone, ...built].join(" · ") || null;
    }
    default:
      return t(after ? "tile_in" : "tile_out", { colony });
  }
}

export function onTheTable({ kind, changes }: Entry, state: MarsState): string[] {
  const isProduction = ({ why }: Change) => kind === "move" && why.code === "colony_production";
  const pieces = changes.filter((each) => each.key.startsWith("colonies.") && !isProduction(each));
  const moved = netted(pieces).flatMap((change) => describeChange(change, state) ?? []);
  const hands = Object.entries(state.players).flatMap(([seat, { name }]) => {
    const steps = changes
      .filter(({ key, why }) => key === `players.${seat}.hand` && BONUSES.includes(why.code))
      .map(({ before, after }) => (kind === "move" ? Number(after) - Number(before) : 0));
    const total = (sign: number) => steps.reduce((sum, step) => sum + Math.max(sign * step, 0), 0);
    return [
      ...(total(1) ? [t("draw", { name, count: total(1) })] : []),
      ...(total(-1) ? [t("discard_cards", { name, count: total(-1) })] : []),
    ];
  });
  return [
    ...moved.map((text) => t("sentence", { text })),
    ...(changes.some(isProduction) ? [t("colony_production")] : []),
    ...hands,
  ];
}
