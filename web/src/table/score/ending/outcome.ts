import type { GameId } from "../../../api/types";
import { language, term } from "../../../words";
import type { GameUi, Goal } from "../../model/gameUi";
import { t } from "../../words";
import { type NamedScore, resultReasons } from "../namedScore";
import { type Fill, fillAt } from "./decorations";
import { partsOf, type Rank, ranking } from "./ranking";

export interface FinishedGame extends NamedScore {
  game: GameId;
  ui: Pick<GameUi, "goalsOf">;
  /** When it ended, if not just now. */
  ended?: string;
}

/** What the end screen and its picture show. It has no table id or token. */
export interface Outcome {
  game: GameId;
  title: string;
  day: Date;
  date: string;
  winners: { player: string; name: string }[];
  /** The text after the winners' names, such as " wins". */
  verdict: string;
  reasons: string[];
  /** Notes on where the table departed from the rules. */
  warnings: string[];
  legend: { name: string; fill: Fill }[];
  fillOf: (part: string) => Fill;
  zero: number;
  /** A game without points has `goals` in place of a total and its parts. */
  ranks: (Rank & { name: string; goals?: Goal[] })[];
}

export function outcomeOf(finished: FinishedGame): Outcome {
  const { game, ui, score, nameOf, ended } = finished;
  const { parts, zero, ranks } = ranking(score);
  const isDraw = ui.goalsOf && score.winners.length > 1;
  const winners = isDraw ? [] : score.winners;
  const fillOf = (part: string) => fillAt(partsOf(score).indexOf(part));
  const day = ended ? new Date(ended) : new Date();
  return {
    game,
    title: term("game", "name"),
    day,
    date: day.toLocaleDateString(language.value, { dateStyle: "long" }),
    winners: winners.map((player) => ({ player, name: nameOf(player) })),
    verdict: t(isDraw ? "draw" : ((["lost", "wins"] as const)[winners.length] ?? "shared_win")),
    reasons: resultReasons(finished),
    warnings: [
      score.backfilling && t("score_incomplete"),
      score.overruled > 0 && t("overruled_count", { count: score.overruled }),
      score.house_rules.length > 0 && t("house_rule_count", { count: score.house_rules.length }),
    ].filter((warning) => warning !== false),
    legend: ui.goalsOf
      ? []
      : parts.map((part) => ({ name: term("part", part), fill: fillOf(part) })),
    fillOf,
    zero,
    ranks: ranks.map((rank) => ({
      ...rank,
      name: nameOf(rank.player),
      goals: ui.goalsOf?.(score, rank.player),
    })),
  };
}
