import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { usePlayerFormState } from "../../ui/forms/usePlayerFormState";
import type { Side } from "../model/result";
import type { Sides } from "../model/sides";
import { SideField } from "./SideField";

/** By a player's place in the list of names. */
export function useChosenSides() {
  return usePlayerFormState<Record<number, Side | null>>("sides", {});
}

/** For Score only. They count for the results, and never for the score. */
export function SideFields({
  game,
  names,
  sides,
}: {
  game: GameId;
  names: string[];
  sides: Sides;
}) {
  const [chosen, setChosen] = useChosenSides();
  // Last week's must not be out of sight when this week's figures are typed.
  const [isOpen] = useState(Object.values(chosen).some(Boolean));
  const { side } = MANIFESTS[game];
  if (!side) return null;
  return (
    <details open={isOpen}>
      <summary>{side.prompt()}</summary>
      <div class="stack">
        {names.map((name, index) => (
          <SideField
            key={index}
            {...{ game, name, sides }}
            value={chosen[index]}
            onChange={(side) => setChosen({ ...chosen, [index]: side })}
          />
        ))}
      </div>
    </details>
  );
}
