import { term } from "../../../../words";
import type { Box } from "../../box";

export const colonies = {
  id: "colonies",
  isIn: (state) => Boolean(state.colonies),
  moves: { trade: (move) => `${term("reason", "trade")}: ${term("colony", move.colony)}` },
} satisfies Box;
