import { stateCount } from "../../table/model/limits";
import {
  choiceSetting,
  flagSetting,
  type SelectOptions,
  type Setting,
  termOptions,
} from "../../ui/forms/Setting";
import { term } from "../../words";
import { cardsOnPhone } from "./cards/typedCards";
import { type GuardiansState, named, printed, strongholdSets } from "./model";
import { t } from "./words";

const FLAGS = ["has_flown", "took_mulligan", "guardian_defeated", "conceded"] as const;

/** The pieces come first. With none on the board, any later phase would be over at once. */
export const midway = { phase: "organise", turn: 2 };

export function tableSettings(players: SelectOptions, state: GuardiansState | null): Setting[] {
  const phases = printed.phases.filter((phase) => phase !== "finished" || phase === state?.phase);
  const turn = stateCount("turn", t("turn"), { midway: true, required: true });
  if (state?.tracking === "counters") return [turn];
  return [
    turn,
    choiceSetting("phase", t("phase"), termOptions("phase", phases)),
    choiceSetting("first_player", t("first_player"), players),
  ];
}

export function playerSettings(player: string, state: GuardiansState | null): Setting[] {
  const own = (path: string) => `players.${player}.${path}`;
  const card = (kind: string, options: SelectOptions) =>
    choiceSetting(own(kind), term("kind", kind), options, { midway: true });
  const flag = (path: string, label: string) => flagSetting(own(path), label);
  if (state?.tracking === "counters") {
    return [card("guardian", named(state, "guardian")), stateCount(own("deck"), t("deck"))];
  }
  return [
    stateCount(own("stones"), t("stones"), { midway: true }),
    stateCount(own("shields_captured"), t("shields_captured"), { midway: true }),
    stateCount(own("up_card"), t("up_number")),
    stateCount(own("deck"), t("deck")),
    card("guardian", named(state, "guardian")),
    card("stronghold", strongholdSets(state)),
    ...Object.keys(state?.players[player]?.stacks ?? {}).flatMap((space) =>
      (["turned", "fought"] as const).map((each) =>
        flag(`stacks.${space}.${each}`, `${space}: ${t(each)}`),
      ),
    ),
    ...FLAGS.map((each) => flag(each, t(each))),
  ];
}

export function sides(): SelectOptions {
  return Object.entries({ ...printed.cards, ...cardsOnPhone() })
    .filter(([, card]) => card?.kind === "guardian")
    .map(([id, { name }]) => [id, name]);
}
