/** Names the printed values in the group's box, for its forms. */

import { range } from "../../ui/controls";
import { term } from "../../words";
import { describeReward } from "./board/Reward";
import { type Ladder, type Reward, type SeasonTile, stepCount } from "./model";
import { t } from "./words";

export function describeLadder(ladder: Ladder): string {
  const { numbers, bonuses } = ladder;
  const step = (number: number) => `${numbers[number] ?? "?"}: ${describeReward(bonuses[number])}`;
  return range(1, stepCount(ladder) || 1)
    .map(step)
    .join(" · ");
}

export function describeSeasonTile({ size, spaces }: SeasonTile): string {
  const space = (number: number) => `${number}: ${describeReward(spaces[number])}`;
  return range(1, size ?? 1)
    .map(space)
    .join(" · ");
}

/** The name of a box's value that is entered with icons. */
export function rewardLabel(key: string): string | null {
  const [, section, id = "", group, number] = key.split(".");
  if (!number) return null;
  if (section === "researchers") return `${term("researcher", id)}: ${term("power", number)}`;
  if (group === "bonuses") return t("bonus_of_step", { step: number });
  return group === "spaces" ? t("space_n", { space: number }) : null;
}

export function describeArrow(arrow: string): string {
  return arrow
    .split("_")
    .map((continent) => term("continent", continent))
    .join(" → ");
}

export function boxValueLabel(key: string, value: unknown): string | undefined {
  const [, group, id = ""] = key.split(".");
  const label = rewardLabel(key);
  if (label) return `${label}: ${describeReward((value ?? undefined) as Reward | undefined)}`;
  if (group === "arrows") return t("arrow_declared", { arrow: describeArrow(id) });
  return group === "fragments" ? `${t("fragments_worth", { count: id })}: ${value}` : undefined;
}
