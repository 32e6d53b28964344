import { storedSignal } from "../../../../storage";
import { stateCount } from "../../../../table/model/limits";
import { CardQuestion } from "../../cards/CardQuestion";
import type { Expansion } from "../../expansion";
import { t } from "../words";
import { Preludes } from "./Preludes";

export const prelude = {
  id: "prelude",
  isEnabled: (state) => state.prelude,
  choice: { label: () => t("prelude"), on: storedSignal("mars.prelude", false) },
  switchable: true,
  cardsOnlyHeading: () => t("prelude_corporations"),

  phases: { prelude: Preludes },
  questions: { play_prelude: CardQuestion },

  playerSettings: (player) => [
    stateCount(`players.${player}.preludes_played`, t("preludes_played")),
  ],
} satisfies Expansion;
