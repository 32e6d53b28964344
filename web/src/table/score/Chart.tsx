import type { EffectiveMove } from "../../api/types";
import { hasTerm, t, term } from "../../words";
import { useTable } from "../session/context";
import { LineChart } from "./LineChart";

/** The score after each round, or the cards held if the game's score is hidden. */
export function Chart({ history }: { history: EffectiveMove[] }) {
  const { session } = useTable();
  const shown = hasTerm("held", "by_round") ? "held" : "totals";
  const byRound = new Map(
    history.flatMap(({ round, [shown]: totals }) => (totals ? [[round, totals]] : [])),
  );
  if (byRound.size < 2) return null;

  const lines = session.players.map((player) => ({
    player,
    name: session.nameOf(player),
    values: [...byRound.values()].map((totals) => totals[player]),
  }));
  return (
    <>
      <h2>{shown === "held" ? term("held", "by_round") : t("score_by_round")}</h2>
      <LineChart
        steps={[...byRound.keys()].map(String)}
        lines={lines}
        describeStep={(round) => term("game", "round", { round })}
      />
    </>
  );
}
