import { storedSignal } from "../../../../storage";
import { stateCount } from "../../../../table/model/limits";
import { term } from "../../../../words";
import { CardQuestion } from "../../cards/CardQuestion";
import type { Expansion } from "../../expansion";
import { cardName } from "../../model";
import { t } from "../words";
import { Preludes } from "./Preludes";

export const prelude = {
  id: "prelude",
  isIn: (state) => state.prelude,
  choice: { label: () => t("prelude"), on: storedSignal("mars.prelude", false) },
  switchable: true,
  dealtAnyway: () => t("prelude_corporations"),

  phases: { prelude: Preludes },
  questions: { play_prelude: CardQuestion },

  heading: ({ phase }) => (phase === "prelude" ? term("phase", phase) : undefined),
  onTheTable: ({ kind, changes }, state) =>
    changes
      .filter(({ why }) => kind === "move" && why.code === "discarded_prelude")
      .map(({ why }) => t("discard_prelude", { card: cardName(why.source ?? "", state) })),

  playerSettings: (player) => [
    stateCount(`players.${player}.preludes_played`, t("preludes_played")),
  ],
} satisfies Expansion;
