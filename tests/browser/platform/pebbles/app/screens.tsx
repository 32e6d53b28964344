import { useEffect } from "preact/hooks";
import type { Schemas } from "../../api/types";
import type { ScoreFormProps } from "../../table/model/gameUi";
import { sheetCount } from "../../table/model/limits";
import { gameHelpers } from "../../table/session/gameHelpers";
import { PlayersFigures } from "../../ui/forms/PlayersFigures";
import { usePrefilledFigures } from "../../ui/forms/usePrefilled";
import { term } from "../../words";

export type PebblesState = Schemas["PebblesState"];

const { useGame } = gameHelpers<PebblesState, Schemas["PebblesMove"]>();

export function Play({ player }: { player: string }) {
  const { enter } = useGame();
  return [1, 2].map((count) => (
    <button type="button" key={count} onClick={() => enter({ type: "take_pebbles", player, count })}>
      {term("move", "take_pebbles", { count })}
    </button>
  ));
}

export function ScoreForm({ names, onChange }: ScoreFormProps) {
  const [figures, setFigure] = usePrefilledFigures({});
  useEffect(
    () => onChange({ players: names.map((name, index) => ({ name, ...figures[index] })) }),
    [names.join("\n"), figures],
  );
  const settings = [sheetCount("pebbles", term("tracked", "pebbles"))];
  return <PlayersFigures {...{ names, settings, figures }} onChange={setFigure} />;
}
