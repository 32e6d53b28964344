import { remembered } from "../../../../storage";
import { stateCount } from "../../../../table/model/limits";
import { term } from "../../../../words";
import { CardQuestion } from "../../cards/CardQuestion";
import type { Expansion } from "../../expansion";
import { cardName } from "../../model";
import { Preludes } from "./Preludes";
import { p } from "./words";

export const prelude = {
  id: "prelude",
  isIn: (state) => state.prelude,
  choice: { label: () => p("prelude"), on: remembered("mars.prelude", false) },
  switchable: true,
  dealtAnyway: () => p("prelude_corporations"),

  phases: { prelude: Preludes },
  questions: { play_prelude: CardQuestion },

  heading: ({ phase }) => (phase === "prelude" ? term("phase", phase) : undefined),
  onTheTable: ({ kind, changes }, state) =>
    changes
      .filter(({ why }) => kind === "move" && why.code === "discarded_prelude")
      .map(({ why }) => p("discard_prelude", { card: cardName(why.source ?? "", state) })),

  playerSettings: (player) => [
    stateCount(`players.${player}.preludes_played`, p("preludes_played")),
  ],
} satisfies Expansion;
