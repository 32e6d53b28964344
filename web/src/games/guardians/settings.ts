import { stateCount } from "../../table/model/limits";
import type { Setting } from "../../ui/forms/Setting";
import { term } from "../../words";
import { cardsOnPhone } from "./cards/typedCards";
import { type GuardiansState, named, printed, strongholdSets } from "./model";
import { t } from "./words";

const FLAGS = ["has_flown", "took_mulligan", "guardian_defeated", "conceded"] as const;

/** The pieces come first. With none on the board, any later phase would be over at once. */
export const midway = { phase: "organise", turn: 2 };

export function tableSettings(
  players: [string, string][],
  state: GuardiansState | null,
): Setting[] {
  const phases = printed.phases.filter((phase) => phase !== "finished" || phase === state?.phase);
  const turn = stateCount("turn", t("turn"), { midway: true, required: true });
  if (state?.tracking === "counters") return [turn];
  return [
    turn,
    {
      key: "phase",
      label: t("phase"),
      kind: "choice",
      options: phases.map((phase) => [phase, term("phase", phase)]),
    },
    { key: "first_player", label: t("first_player"), kind: "choice", options: players },
  ];
}

export function playerSettings(player: string, state: GuardiansState | null): Setting[] {
  const own = (path: string) => `players.${player}.${path}`;
  const card = (kind: string, options: [string, string][]): Setting => {
    return { key: own(kind), label: term("kind", kind), kind: "choice", options, midway: true };
  };
  const flag = (path: string, label: string): Setting => ({ key: own(path), label, kind: "flag" });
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

export function sides(): [string, string][] {
  return Object.entries({ ...printed.cards, ...cardsOnPhone() })
    .filter(([, card]) => card?.kind === "guardian")
    .map(([id, { name }]) => [id, name]);
}
