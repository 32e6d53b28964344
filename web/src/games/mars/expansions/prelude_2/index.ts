import { storedSignal } from "../../../../storage";
import { flagSetting } from "../../../../ui/forms/Setting";
import { term } from "../../../../words";
import { type Expansion, expansionsIn } from "../../expansion";
import { prelude } from "../prelude";

/** Prelude 2 adds Prelude's phase and settings even to a table without Prelude. */
export const prelude2 = {
  id: "prelude_2",
  isEnabled: (state) => state.prelude_2,
  choice: {
    label: () => term("expansion", "prelude_2"),
    on: storedSignal("mars.prelude_2", false),
  },
  switchable: true,

  phases: prelude.phases,

  playerSettings: (player, state) => {
    const key = `players.${player}.first_step_taken`;
    const firstStep = flagSetting(key, term("tracked", "first_step_taken"));
    return [
      ...(expansionsIn(state).includes(prelude) ? [] : prelude.playerSettings(player)),
      ...(state?.players[player]?.cards.preservation_program ? [firstStep] : []),
    ];
  },
} satisfies Expansion;
