import { stateCount } from "../../../../table/model/limits";
import type { Setting } from "../../../../ui/forms/Setting";
import { boardOf, cardName, type MarsState } from "../../model";
import { t } from "../words";

const CITIES = ["city", "capital", "new_holland"];
const PHARMACY = "pharmacy_union";

function oneOf(key: string, label: string, ids: string[]): Setting {
  const options = ids.map((id): [string, string] => [id, cardName(id)]);
  return { key, label, kind: "choice", options, optional: true };
}

/** A piece is listed once its card is on the table. */
export function tableSettings(_: unknown, state: MarsState | null): Setting[] {
  if (!state) return [];
  const isPlayed = (card: string) => Object.values(state.players).some((me) => card in me.cards);
  const free = boardOf(state).spaces.filter(({ id, on_mars }) => on_mars && !(id in state.tiles));
  const cities = Object.entries(state.tiles).filter(([, { kind }]) => CITIES.includes(kind));
  const flag = (key: string, label: string): Setting => ({ key, label, kind: "flag" });
  const nomads = oneOf(
    "nomads",
    t("nomads"),
    free.map(({ id }) => id),
  );
  return [
    ...(isPlayed("mars_nomads") || state.nomads ? [nomads] : []),
    ...(isPlayed("st_joseph_of_cupertino_mission") ? cities : []).map(([at]) =>
      flag(`cathedrals.${at}`, t("cathedral_on", { space: cardName(at) })),
    ),
    flag("plants_removed", t("plants_removed")),
  ];
}

export function playerSettings(player: string, state: MarsState | null): Setting[] {
  const me = state?.players[player];
  if (!me) return [];
  const own = (path: string) => `players.${player}.${path}`;
  return [
    ...Object.keys(me.robots).map((card) =>
      stateCount(own(`robots.${card}`), t("on_robots", { card: cardName(card) })),
    ),
    ...(PHARMACY in me.cards ? [oneOf(own("turned_over"), t("turned_over"), [PHARMACY])] : []),
    ...("head_start" in me.cards
      ? [stateCount(own("extra_actions"), t("extra_action_count"))]
      : []),
  ];
}
