/** Names the printed values in the group's box, for its forms. */

import { range } from "../../ui/controls";
import { term } from "../../words";
import { describeGrant } from "./board/Grant";
import { type Grant, type Ladder, type SeasonTile, stepsOn } from "./model";
import { t } from "./words";

export function describeLadder(ladder: Ladder): string {
  const { numbers, bonuses } = ladder;
  const step = (at: number) => `${numbers[at] ?? "?"}: ${describeGrant(bonuses[at])}`;
  return range(1, stepsOn(ladder) || 1)
    .map(step)
    .join(" · ");
}

export function describeSeasonTile({ size, spaces }: SeasonTile): string {
  const space = (at: number) => `${at}: ${describeGrant(spaces[at])}`;
  return range(1, size ?? 1)
    .map(space)
    .join(" · ");
}

/** The name of a box's value that is entered with icons. */
export function grantLabel(key: string): string | null {
  const [, shelf, id = "", group, at] = key.split(".");
  if (!at) return null;
  if (shelf === "researchers") return `${term("researcher", id)}: ${term("power", at)}`;
  if (group === "bonuses") return t("bonus_of_step", { step: at });
  return group === "spaces" ? t("space_n", { space: at }) : null;
}

export function describeArrow(arrow: string): string {
  return arrow
    .split("_")
    .map((continent) => term("continent", continent))
    .join(" → ");
}

export function boxValueLabel(key: string, value: unknown): string | undefined {
  const [, group, id = ""] = key.split(".");
  const label = grantLabel(key);
  if (label) return `${label}: ${describeGrant((value ?? undefined) as Grant | undefined)}`;
  if (group === "arrows") return t("arrow_declared", { arrow: describeArrow(id) });
  return group === "fragments" ? `${t("fragments_worth", { count: id })}: ${value}` : undefined;
}
