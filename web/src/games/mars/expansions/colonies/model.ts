import type { Schemas } from "../../../../api/types";
import { term } from "../../../../words";
import { type MarsState, printed } from "../../model";
import { t } from "../words";

export type ColonyTile = Schemas["MarsListedColonyTile"];
export type ColonyId = ColonyTile["id"];
export type Colony = Schemas["MarsColony"];
type Income = Schemas["MarsIncome"];

export function tilesIn({ colonies }: MarsState): [ColonyTile, Colony][] {
  return printed.colony_tiles.flatMap((tile): [ColonyTile, Colony][] => {
    const colony = colonies?.[tile.id];
    return colony ? [[tile, colony]] : [];
  });
}

export function fleetsAtHome(state: MarsState, player: string): number {
  const away = tilesIn(state).filter(([, { fleet }]) => fleet === player).length;
  return Math.max((state.players[player]?.fleets ?? 0) - away, 0);
}

export function describeIncome(income: Income): string {
  const what = income.resource === "cards" ? t("cards") : term("resource", income.resource);
  return income.is_production
    ? `${t("production_of", { resource: what })} +${income.amount}`
    : t("income", { what, amount: income.amount });
}

/** Spaces have no printed number, so name one by its place from the left and its income. */
export function describePosition(tile: ColonyTile, track: number): string {
  return t("position", { space: track + 1, income: describeIncome(tile.track[track] as Income) });
}
