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
import { cardName, cardOptions, type GuardiansState, printed, strongholdSets } from "./model";
import { t } from "./words";

const FLAGS = ["has_flown", "took_mulligan", "guardian_defeated", "conceded"] as const;

/** A game entered midway starts by organising: with an empty board, later phases end at once. */
export const midway = { phase: "organise", turn: 2 };

export function tableSettings(players: SelectOptions, state: GuardiansState | null): Setting[] {
  const phases = printed.phases.filter((phase) => phase !== "finished" || phase === state?.phase);
  const turn = stateCount("turn", t("turn"), { midway: true, required: true });
  if (state?.tracking === "counters") return [turn];
  return [
    turn,
    choiceSetting("phase", t("phase"), termOptions("phase", phases)),
    choiceSetting("first_player", t("first_player"), players),
    ...Object.keys(state?.box.variants ?? {}).map((card) =>
      choiceSetting(
        `box.variants.${card}`,
        cardName(card, state),
        termOptions("variant", printed.texts[card]?.variants ?? []),
      ),
    ),
  ];
}

export function playerSettings(player: string, state: GuardiansState | null): Setting[] {
  const playerKey = (path: string) => `players.${player}.${path}`;
  const card = (kind: string, options: SelectOptions) =>
    choiceSetting(playerKey(kind), term("kind", kind), options, { midway: true });
  const flag = (path: string, label: string) => flagSetting(playerKey(path), label);
  if (state?.tracking === "counters") {
    return [
      card("guardian", cardOptions(state, "guardian")),
      stateCount(playerKey("deck"), t("deck")),
    ];
  }
  return [
    stateCount(playerKey("stones"), t("stones"), { midway: true }),
    stateCount(playerKey("shields_captured"), t("shields_captured"), { midway: true }),
    stateCount(playerKey("up_card"), t("up_number")),
    stateCount(playerKey("deck"), t("deck")),
    card("guardian", cardOptions(state, "guardian")),
    card("stronghold", strongholdSets(state)),
    ...Object.keys(state?.players[player]?.stacks ?? {}).flatMap((space) =>
      (["turned", "fought"] as const).map((key) =>
        flag(`stacks.${space}.${key}`, `${space}: ${t(key)}`),
      ),
    ),
    ...Object.keys(state?.players[player]?.tokens ?? {}).map((id) =>
      stateCount(
        playerKey(`tokens.${id}`),
        term("tracked", "tokens.$card", { card: cardName(id, state) }),
      ),
    ),
    ...FLAGS.map((key) => flag(key, t(key))),
  ];
}

export function sides(): SelectOptions {
  return Object.entries({ ...printed.cards, ...cardsOnPhone() })
    .filter(([, card]) => card?.kind === "guardian")
    .map(([id, { name }]) => [id, name]);
}
