import type { Change, Entry } from "../../../../api/types";
import { netted, parseKey } from "../../../../table/model/changes";
import { term } from "../../../../words";
import type { MarsState } from "../../model";
import { m } from "../../words";
import { describePosition, tileOf } from "./model";
import { c } from "./words";

const BONUSES = ["colony_built", "trade_income", "colony_bonus"];

function without(owners: string[], others: string[]): string[] {
  return others.reduce(
    (left, owner) => (left.includes(owner) ? left.toSpliced(left.lastIndexOf(owner), 1) : left),
    owners,
  );
}

export function describeChange({ key, before, after }: Change, state: MarsState) {
  const [group, id, part] = parseKey(key).path;
  if (group === "fleets") return `${c("fleets")} → ${after}`;
  if (group !== "colonies" || !id) return undefined;
  const colony = term("colony", id);
  const of = (seat: unknown) => ({ colony, name: state.players[String(seat)]?.name });
  switch (part) {
    case "track":
      if (typeof after !== "number") return c("marker_off", { colony });
      return c("marker_to", { colony, position: describePosition(tileOf(id), after) });
    case "fleet":
      return c(after ? "fleet_on" : "fleet_home", of(after));
    case "owners": {
      // An edit that is still on its way has no `before`.
      const was = (before ?? state.colonies?.[id]?.owners ?? []) as string[];
      const now = (after ?? []) as string[];
      const gone = without(was, now).map((seat) => c("colony_off", of(seat)));
      const built = without(now, was).map((seat) => c("colony_on", of(seat)));
      return [...gone, ...built].join(" · ") || null;
    }
    default:
      return c(after ? "tile_in" : "tile_out", { colony });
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
      ...(total(1) ? [m("draw", { name, count: total(1) })] : []),
      ...(total(-1) ? [c("discard", { name, count: total(-1) })] : []),
    ];
  });
  return [
    ...moved.map((text) => m("sentence", { text })),
    ...(changes.some(isProduction) ? [c("colony_production")] : []),
    ...hands,
  ];
}
