import type { Change, Entry, Schemas } from "../../api/types";
import { parseKey } from "../../table/model/changes";
import { range } from "../../ui/controls";
import { term } from "../../words";
import { signed } from "../../words/fill";
import { describeGrant } from "./board/Grant";
import { describePile } from "./mat/Collection";
import { describeTile } from "./mat/Grid";
import {
  type Grant,
  type InsectaMove,
  type InsectaState,
  type Ladder,
  type SeasonTile,
  seatsWhere,
  stepsOn,
  type Tile,
} from "./model";
import { t } from "./words";

export function heading(state: InsectaState): string {
  return state.phase === "play"
    ? term("game", "round", { round: state.round })
    : term("phase", state.phase);
}

export function waitingOn(state: InsectaState): string[] {
  if (state.phase === "setup") return seatsWhere(state, (player) => !player.researcher);
  if (state.phase === "scoring") {
    return seatsWhere(state, ({ fragments }) => fragments && !state.box.fragments[fragments]);
  }
  return state.active_player ? [state.active_player] : [];
}

export function standing(state: InsectaState, seat: string): string {
  return t("vp", { points: state.players[seat]?.score });
}

export function standingFigure(state: InsectaState, seat: string): number | undefined {
  return state.players[seat]?.score;
}

export function sourceName(source: string): string {
  return term("camp", source);
}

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

/** Cells are counted from the first tile, which stays put however the collection grows. */
function describeCell(cell: string): string {
  const [x = 0, y = 0] = cell.split(",").map(Number);
  const ways = [
    x && t(x > 0 ? "to_the_right" : "to_the_left", { count: Math.abs(x) }),
    y && t(y > 0 ? "downward" : "upward", { count: Math.abs(y) }),
  ].filter(Boolean);
  return ways.length ? t("from_first_tile", { ways: ways.join(", ") }) : t("first_cell");
}

function atCells(what: string, ...cells: string[]): string {
  return cells.length ? t("at_cell", { what, where: cells.map(describeCell).join("; ") }) : what;
}

function shifted(label: string, { before, after }: Change): string | null {
  if (typeof before !== "number" || typeof after !== "number") return null;
  return `${label} ${signed(after - before)} (${before} → ${after})`;
}

/** The name of a box's value that is entered with icons. */
export function grantLabel(key: string): string | null {
  const [, shelf, id = "", group, at] = key.split(".");
  if (!at) return null;
  if (shelf === "researchers") return `${term("researcher", id)}: ${term("power", at)}`;
  if (group === "bonuses") return t("bonus_of_step", { step: at });
  return group === "spaces" ? t("space_n", { space: at }) : null;
}

function describeBox({ key, after }: Change): string | null {
  const [, shelf, id = "", inner] = key.split(".");
  const label = grantLabel(key);
  if (label) return `${label}: ${describeGrant((after ?? undefined) as Grant | undefined)}`;
  if (shelf === "arrows" && after) return t("arrow_declared", { arrow: describeArrow(id) });
  if (shelf === "fragments" && after) return `${t("fragments_worth", { count: id })}: ${after}`;
  return after === null && !inner ? t("forgotten") : null;
}

export function describeArrow(arrow: string): string {
  return arrow
    .split("_")
    .map((continent) => term("continent", continent))
    .join(" → ");
}

export function describeChange(change: Change): string | null {
  const { before, after } = change;
  const [group = "", name = "", inner] = parseKey(change.key).path;
  switch (group) {
    case "track":
    case "fragments":
      return shifted(term("part", group), change);
    case "score":
    case "deck":
    case "display":
      return shifted(t(group), change);
    case "stacks":
      return shifted(t("stack_in", { camp: term("camp", name) }), change);
    case "actions":
      return shifted(term("action", name), change);
    case "camp":
      return after ? t("pawn_in", { camp: term("camp", String(after)) }) : null;
    case "held":
      return t("in_hand", { tile: describePile(name), count: after ?? 0 });
    case "collection":
      if (inner) return inner === "points" ? t(after === null ? "face_up" : "face_down") : null;
      if (after) return atCells(t("did_place", { tile: describeTile(after as Tile) }), name);
      return atCells(
        t("tile_removed", { tile: before ? describeTile(before as Tile) : t("tile") }),
        name,
      );
    case "medals":
      return t(after ? "on_step" : "off_ladder", { medal: term("medal", name), step: after });
    case "powers":
      return `${term("power", name)}: ${t((after ?? "covered") as "ready")}`;
    case "round":
      return term("game", "round", { round: after });
    case "box":
      return describeBox(change);
    default:
      return null;
  }
}

function worded({ code, facts }: Schemas["Phrase"]): string {
  const terms = Object.entries(facts).map(([name, value]) => [name, term(name, String(value))]);
  return term("working", code, Object.fromEntries(terms));
}

const isSum = ({ code }: Schemas["Phrase"]) => code.startsWith("step_");

export function arithmetic(_: InsectaMove, workings: Schemas["Phrase"][]): string | null {
  const paid = workings.filter(({ code }) => code === "step_paid").map(({ facts }) => facts.number);
  return paid.length ? t("steps_paid", { numbers: paid.join(", ") }) : null;
}

/** All that a claim's steps or a power paid. */
function payout(changes: Change[]): string | null {
  const paid: Record<string, number> = {};
  for (const { key, before, after, why } of changes) {
    const gain = key
      .replace(/track$/, "points")
      .split(".")
      .at(-1) as string;
    if (!["bonus", "power"].includes(why.code) || !/\.(track|fragments|actions)/.test(key))
      continue;
    paid[gain] = (paid[gain] ?? 0) + Number(after) - Number(before);
  }
  return Object.keys(paid).length ? t("chore_paid", { what: describeGrant(paid) }) : null;
}

function chore({ key, after, why }: Change, isMidway: boolean): string | null {
  const [group, name = ""] = parseKey(key).path;
  if (group === "season") return t("chore_season", { season: term("season", String(after)) });
  if (group === "last_round" && after) return t("last_round");
  if (group === "camp" && why.code === "setup") {
    return t(isMidway ? "chore_pawn_midway" : "chore_pawn", { camp: term("camp", String(after)) });
  }
  if (group === "held" && why.code === "unplaced") {
    return name === "letters" ? t("chore_letter") : t("chore_insect", { camp: term("camp", name) });
  }
  return why.code === "declared_letter" && group === "collection" ? t("chore_turn_over") : null;
}

export function onTheTable(entry: Entry, state: InsectaState): string[] {
  const track = entry.changes.findLast(({ key }) => key.endsWith(".track"));
  const marker = track ? [t("chore_track", { points: track.after })] : [];
  if (entry.kind !== "move") return marker;
  const workings = entry.workings.filter((each) => !isSum(each)).map(worded);
  const chores = [
    payout(entry.changes),
    ...marker,
    ...workings,
    ...entry.changes.map((change) => chore(change, state.backfilling)),
  ];
  return chores.filter((each) => each !== null);
}
