import type { Change, Entry, Schemas, Score } from "../../api/types";
import { netted, parseKey } from "../../table/model/changes";
import type { Goal } from "../../table/model/gameUi";
import { term } from "../../words";
import { signed } from "../../words/fill";
import {
  type Card,
  type Combat,
  cardName,
  enemyOf,
  type GuardiansState,
  playerOf,
  printed,
  SEATS,
  type Space,
  sideOf,
  TYPED,
} from "./model";
import { t } from "./words";

const TERMS = ["off_colour", "terrain", "stronghold", "effects", "ranged", "channeling"] as const;
/** The workings that tell the players to do something with their cards. */
const CHORES = [
  "combat_left",
  "area_attack",
  "blast",
  "heals",
  "cut_off",
  "merged",
  "rubble",
  "deck_empty",
];
/** The reasons for which a side loses pieces or ground to the other. */
const DEFEATS = ["combat", "retreat", "cut_off"];

export function heading(state: GuardiansState): string {
  const round = term("game", "round", { round: state.turn });
  if (state.phase === "finished") return term("phase", "finished");
  return state.tracking === "counters" ? round : `${round} · ${t(state.phase)}`;
}

export function waitingOn(state: GuardiansState): string[] {
  if (state.phase === "finished" || state.tracking === "counters") return [];
  if (state.combat) return [state.combat.attacker, enemyOf(state.combat.attacker)];
  if (state.phase !== "setup") return state.active_player ? [state.active_player] : SEATS;
  return SEATS.filter(
    (seat) => !(playerOf(state, seat).guardian && playerOf(state, seat).stronghold),
  );
}

export function standing(state: GuardiansState, player: string): string {
  const { guardian } = playerOf(state, player);
  return guardian ? cardName(guardian, state).replace(/[,:] .*/, "") : "–";
}

/** The score has no points, and its sources give each player's lands and Shields. */
function goalIn(source?: string | null): Goal | undefined {
  const [, figure, count] = source?.match(/^(lands|shields_captured)_(\d+)$/) ?? [];
  if (!figure) return undefined;
  return figure === "lands"
    ? { name: t("lands"), has: Number(count), needs: printed.lands_to_win }
    : { name: t("shields_captured"), has: Number(count), needs: printed.shields_to_win };
}

export function goalsOf({ breakdown }: Score, player: string): Goal[] {
  return breakdown.flatMap((line) => (line.player === player && goalIn(line.source)) || []);
}

export function sourceName(source: string, state: GuardiansState | null): string {
  const goal = goalIn(source);
  if (goal) return `${goal.name} ${goal.has}/${goal.needs}`;
  // A space, for one, is its own name.
  return cardName(source, state, source.startsWith(TYPED) ? undefined : source);
}

export function describeDraw({
  base,
  lands,
  up_card,
  abilities,
}: Schemas["GuardiansDraw"]): string {
  const terms = [
    `${t("by_base")} ${base}`,
    lands && `${t("by_lands")} ${signed(lands)}`,
    up_card && `${t("by_up_card")} ${signed(up_card)}`,
    abilities && `${t("by_abilities")} ${signed(abilities)}`,
  ];
  return t("bracketed", { what: terms.filter(Boolean).join(term("gist", "comma")) });
}

export function describeSum(sum: Schemas["GuardiansSum"], state: GuardiansState): string[] {
  const { abilities = [] } = sum;
  const typed = abilities.reduce((rest, { amount }) => rest - amount, sum.effects);
  const amounts = { ...sum, effects: typed };
  const terms = TERMS.filter((each) => amounts[each]).map(
    (each) => `${signed(amounts[each])} ${t(`sum_${each}`)}`,
  );
  const named = abilities.map(({ card, amount }) => `${signed(amount)} ${cardName(card, state)}`);
  return [`${sum.vitality} ${t("vitality")}`, ...named, ...terms];
}

export function describeChange(change: Change, state: GuardiansState): string | null {
  const { player, path } = parseKey(change.key);
  const [group, space, part] = path;
  const { before, after } = change;
  const cardOn = (card: unknown) => t("on", { what: cardName(String(card), state), space });
  // A change of depth clears the books' board, and not the table's.
  if (change.why.code === "tracking") return null;
  if (player && (group === "stones" || group === "shields_captured")) {
    return `${t(group)} ${before ?? "–"} → ${after}`;
  }
  switch (group) {
    case "up_card":
      return after === null ? null : `${t("up_number")} ${after}`;
    case "lands":
      return after === null ? null : `${t(group)} ${before ?? "–"} → ${after}`;
    case "guardian_defeated":
    case "conceded":
      return after ? t(group) : null;
    case "garrisons":
      return `${t("garrison")}: ${(after as string[]).join(", ") || "–"}`;
    case "stacks":
      if (part) return part === "turned" && after ? `${space}: ${t("turned")}` : null;
      if (before && after) return null;
      return t(after ? "on" : "off", { what: term("shield", "plain"), space });
    case "terrain":
      if (part) return null;
      if (after) return cardOn((after as { card: string }).card);
      return t("off", { what: term("kind", "terrain"), space });
    case "strongholds":
      if (part === "upgrade" || part === "downgrade") {
        return after ? cardOn(after) : t("off", { what: term("kind", part), space });
      }
      return t(after ? "on" : "off", { what: t("rubble"), space });
    case "control":
      return after ? t("controls", { name: playerOf(state, String(after)).name, space }) : null;
    case "combat": {
      if (space || !after) return null;
      const { attacker, against_guardian, space: where } = after as Combat;
      const [name, enemy] = [attacker, enemyOf(attacker)].map((seat) => playerOf(state, seat).name);
      return t(against_guardian ? "assault_on" : "attack_on", { name, enemy, space: where });
    }
    case "box":
      return part ? describeTyping(part, change, state) : null;
    case "ending":
      return after ? term("part", `won_by_${after}`) : null;
    default:
      return null;
  }
}

function describeTyping(id: string, { before, after }: Change, state: GuardiansState): string {
  const name = ((after ?? before) as Partial<Card> | null)?.name;
  if (after !== null) return t("values_of", { name: name ?? cardName(id, state) });
  return [t("values_removed"), name].filter(Boolean).join(": ");
}

/** What happens within a combat is left out: both players are watching it. */
export function victimOf({ key, after, why }: Change): string | null | undefined {
  const { player, path } = parseKey(key);
  const [group, space, part] = path;
  if (why.code === "adjustment") return null;
  if (key === "combat") return after ? enemyOf((after as Combat).attacker) : null;
  if (group === "strongholds") {
    return why.code === "razed" || part === "downgrade" ? sideOf(space as Space) : null;
  }
  const isLoss = ["stacks", "garrisons", "guardian_defeated"].includes(group ?? "") && !part;
  return isLoss && DEFEATS.includes(why.code) ? player : null;
}

export function onTheTable(entry: Entry, state: GuardiansState): string[] {
  if (entry.kind !== "move") return [];
  const who = (seat: unknown) => playerOf(state, String(seat)).name;
  const changed = netted(entry.changes).map(({ key, before, after, why }) => {
    const { player, path } = parseKey(key);
    if (["adjustment", "counted", "tracking"].includes(why.code)) return null;
    if (path[0] === "shields_captured") return t("take_shield", { name: who(player) });
    if (path[0] === "took_mulligan") return t("draw_again");
    if (path[0] === "terrain" && why.code === "overrun")
      return t("discard_terrain", { space: path[1] });
    if (path[0] === "stacks" && why.code === "retreat" && after) {
      return t("retreat_to", { name: who(player), space: path[1] });
    }
    if (key === "turn") return t("ready_shields");
    return key === "phase" && before === "setup" ? t("draw_twelve") : null;
  });
  const shown = entry.workings
    // Within a combat, reminders stay on the screen.
    .filter(({ code }) => CHORES.includes(code) || (code === "reminder" && !state.combat))
    .map(({ code, facts }) =>
      term("working", code, {
        ...facts,
        player: facts.player && who(facts.player),
        card: facts.card && cardName(String(facts.card), state),
        names: Array.isArray(facts.names) && facts.names.join(term("gist", "comma")),
        reminder: term("reminder", String(facts.reminder)),
      }),
    );
  return [...changed.filter((chore) => chore !== null), ...shown];
}
