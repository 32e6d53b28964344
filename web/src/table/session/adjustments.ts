import type { Move, Schemas } from "../../api/types";
import { hasPoints } from "../../games/manifests";
import { flagSetting, type Setting } from "../../ui/forms/Setting";
import { t } from "../../words";
import { signed } from "../../words/fill";
import { parseKey } from "../model/changes";
import { counterSettings } from "../model/counters";
import type { Session } from "./session";

export type Edit = Schemas["EditInput"];

/** The move belongs to the player whose value it changes. */
export function adjustment(edits: Edit[], note?: string): Move {
  return { type: "adjust", player: parseKey(edits[0]?.key ?? "").player, edits, note };
}

export function tableSettings(session: Session): Setting[] {
  const players = session.players.map((id): [string, string] => [id, session.nameOf(id)]);
  const gameSettings = [
    ...session.ui.tableSettings(players, session.state),
    ...(hasPoints(session.game) ? [flagSetting("hides_totals", t("hides_totals"))] : []),
  ];
  if (session.isCountersOnly) return withCounters(gameSettings, session);
  return [
    { key: "active_player", label: t("whose_turn"), kind: "choice", options: players },
    ...gameSettings,
    { key: "backfilling", label: t("backfilling"), kind: "flag" },
  ];
}

export function playerSettings(session: Session, player: string): Setting[] {
  return withCounters(session.ui.playerSettings(player, session.state), session, player);
}

function withCounters(settings: Setting[], { state }: Session, player?: string): Setting[] {
  const isMissing = ({ key }: Setting) => !settings.some((other) => other.key === key);
  return [...counterSettings(state, player).filter(isMissing), ...settings];
}

export function settingAt(session: Session, key: string): Setting | undefined {
  const { player } = parseKey(key);
  const settings = player ? playerSettings(session, player) : tableSettings(session);
  return settings.find((setting) => setting.key === key);
}

export function describeValue(setting: Setting, value: unknown): string {
  if (setting.kind === "flag") return t(value ? "yes" : "no");
  if (setting.kind === "number") return String(value ?? "–");
  return setting.options.find(([option]) => option === value)?.[1] ?? "–";
}

/** "Oxygen → 5". Undefined for a piece, which the game describes. */
export function describeEdit(session: Session, { op, key, value }: Edit): string | undefined {
  const setting = settingAt(session, key);
  if (!setting) return undefined;
  const result = op === "shift" ? signed(Number(value)) : `→ ${describeValue(setting, value)}`;
  return `${setting.label} ${result}`;
}
