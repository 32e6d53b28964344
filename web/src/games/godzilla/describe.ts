import type { Change, Entry } from "../../api/types";
import { netted, parseKey } from "../../table/model/changes";
import { seatsFrom } from "../../table/session/typedTable";
import { hasTerm, term } from "../../words";
import { signed } from "../../words/fill";
import {
  amountsIn,
  cardName,
  dueEvent,
  type Effects,
  type Face,
  type GodzillaState,
  playerOf,
  uncounted,
} from "./model";
import { t } from "./words";

const COUNTS = ["energy", "hand", "deck", "discards", "removed", "awakening", "round"] as const;
/** The workings that leave the table something to do. */
const CHORES = [
  "reshuffle",
  "draw",
  "put_on_deck",
  "radar",
  "enhancement_lost",
  "top_card_discarded",
  "trophy_discards",
  "trophy_removed",
  "barrage",
  "hit_left",
  "effects_left",
  "event_counted",
  "hits_counted",
  "piles_unknown",
  "owners_guessed",
];

export function heading(state: GodzillaState): string {
  const isOver = state.phase === "scoring" || state.phase === "finished";
  return isOver ? term("phase", state.phase) : term("game", "round", { round: state.round });
}

export function waitingOn(state: GodzillaState): string[] {
  if (state.tracking === "counters") return [];
  const order = seatsFrom(state, state.king);
  if (state.hits.length > 0) return [...new Set(state.hits.map((hit) => hit.target))];
  if (state.phase === "refresh") return order.filter((seat) => !playerOf(state, seat).refreshed);
  if (state.phase === "scoring") return order.filter((seat) => !playerOf(state, seat).dominance);
  const event = state.phase === "event" && dueEvent(state);
  if (event && event !== "rush_hour") return uncounted(state, event);
  return state.active_player ? [state.active_player] : [];
}

export function standing(state: GodzillaState, seat: string): string {
  const { passed, hand, trophies_held } = playerOf(state, seat);
  if (state.tracking === "counters") return t("trophy_count", { count: trophies_held });
  return passed ? t("passed") : t("in_hand", { hand });
}

export function standingFigure(state: GodzillaState, seat: string): number | undefined {
  const { passed, hand, trophies_held } = playerOf(state, seat);
  if (state.tracking === "counters") return trophies_held ?? undefined;
  return passed ? undefined : hand;
}

export function describeEffects(effects: Partial<Effects> = {}): string {
  const parts = amountsIn(effects).map(
    ([effect, amount]) => `${term("effect", effect)} ${effects.varies ? "?" : amount}`,
  );
  return parts.join(", ");
}

/** The damage that a change deals, if any. */
function dealt({ key, before, after }: Change): GodzillaState["hits"][number] | undefined {
  const isList = key === "hits" && Array.isArray(before) && Array.isArray(after);
  return isList ? after[before.length] : undefined;
}

export function victimOf(change: Change, _: Entry, state: GodzillaState) {
  const { key, before, why } = change;
  const target = dealt(change)?.target;
  // Damage is news only until it is answered.
  if (target) return state.hits.some((hit) => hit.target === target) ? target : null;
  if (!["attack", "damage", "hit_by"].includes(why.code)) return null;
  if (key === "king") return String(before);
  const isWinnings = why.code === "damage" && key.endsWith(".trophies");
  return isWinnings ? null : parseKey(key).player;
}

export function sourceName(source: string, state?: GodzillaState | null): string {
  const section = ["piece", "special"].find((each) => hasTerm(each, source));
  return section ? term(section, source) : cardName(source, state);
}

function labelOf(group: string, name: string): string | null {
  if (group === "destroyed") return t("destroyed", { piece: term("piece", name) });
  const count = COUNTS.find((each) => each === group);
  return count ? t(count) : null;
}

export function describeChange(change: Change, state: GodzillaState): string | null {
  const { key, before, after } = change;
  const [group = "", name = "", card = ""] = parseKey(key).path;
  const label = labelOf(group, name);
  const step = (what: string, from: number, to: number) =>
    `${what} ${signed(to - from)} (${from} → ${to})`;
  if (label && typeof before === "number" && typeof after === "number") {
    return step(label, before, after);
  }
  if ((group === "trophies" || group === "enhancements") && Array.isArray(after)) {
    return Array.isArray(before) ? step(t(group), before.length, after.length) : t(group);
  }
  if (group === "dominance" && Array.isArray(after) && after.length > 0) {
    return `${t("dominance")} ${after.join(" + ")}`;
  }
  const hit = dealt(change);
  if (hit) {
    const [by, name] = [hit.by, hit.target].map((seat) => playerOf(state, seat).name);
    return t("is_hit", { by, name, damage: hit.damage });
  }
  if (group === "king") return t("new_king", { name: state.players[String(after)]?.name });
  if (group === "box" && name === "cards") {
    const face = (after ?? before) as Partial<Face> | null;
    const named = hasTerm("card", card) ? undefined : face?.name;
    return t(after === null ? "unboxed" : "boxed", { card: named ?? cardName(card, state) });
  }
  return null;
}

/** The mats live on the phones. The cards, the token and the track stay real. */
export function onTheTable(entry: Entry, state: GodzillaState): string[] {
  const nameOf = (seat: unknown) => state.players[String(seat)]?.name;
  const cards = entry.workings
    .filter(({ code }) => CHORES.includes(code))
    .map(({ code, facts }) =>
      term("working", code, {
        ...facts,
        player: nameOf(facts.player),
        attacker: nameOf(facts.attacker),
        event: term("event", String(facts.event)),
        owner: nameOf(facts.owner),
        card: cardName(String(facts.card), state),
      }),
    );
  const pieces = netted(entry.changes).flatMap(({ key, after }) => {
    if (key === "king") return [t("move_token", { name: nameOf(after) })];
    if (key === "destroyed.small_building") return [t("fill_track", { count: after })];
    return key === "round" ? [t("move_marker", { round: after })] : [];
  });
  return [...cards, ...pieces];
}
