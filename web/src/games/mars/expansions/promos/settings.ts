import { stateCount } from "../../../../table/model/limits";
import type { Setting } from "../../../../ui/forms/Setting";
import { choiceSetting, flagSetting, optionsOf } from "../../../../ui/forms/Setting";
import { boardOf, cardName, type MarsState } from "../../model";
import { t } from "../words";

const CITIES = ["city", "capital", "new_holland"];
const PHARMACY = "pharmacy_union";

function selectCard(key: string, label: string, ids: string[]): Setting {
  return choiceSetting(key, label, optionsOf(ids, cardName), { optional: true });
}

/** A piece is listed only after its card is played. */
export function tableSettings(_: unknown, state: MarsState | null): Setting[] {
  if (!state) return [];
  const isPlayed = (card: string) => Object.values(state.players).some((me) => card in me.cards);
  const emptySpaces = boardOf(state).spaces.flatMap(({ id, on_mars }) =>
    on_mars && !(id in state.tiles) ? id : [],
  );
  const cities = Object.entries(state.tiles).filter(([, { kind }]) => CITIES.includes(kind));
  return [
    ...(isPlayed("mars_nomads") || state.nomads
      ? [selectCard("nomads", t("nomads"), emptySpaces)]
      : []),
    ...(isPlayed("st_joseph_of_cupertino_mission") ? cities : []).map(([space]) =>
      flagSetting(`cathedrals.${space}`, t("cathedral_on", { space: cardName(space) })),
    ),
    flagSetting("plants_removed", t("plants_removed")),
  ];
}

export function playerSettings(player: string, state: MarsState | null): Setting[] {
  const me = state?.players[player];
  if (!me) return [];
  const keyOf = (path: string) => `players.${player}.${path}`;
  return [
    ...Object.keys(me.robots).map((card) =>
      stateCount(keyOf(`robots.${card}`), t("on_robots", { card: cardName(card) })),
    ),
    ...(PHARMACY in me.cards
      ? [selectCard(keyOf("turned_over"), t("turned_over"), [PHARMACY])]
      : []),
    ...("head_start" in me.cards
      ? [stateCount(keyOf("extra_actions"), t("extra_action_count"))]
      : []),
  ];
}
