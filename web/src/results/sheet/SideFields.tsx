import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { Collapsible } from "../../ui/controls";
import { usePlayerFormState } from "../../ui/forms/usePlayerFormState";
import type { Side } from "../model/result";
import type { Sides } from "../model/sides";
import { SideField } from "./SideField";

/** Sides by player index. */
export function useChosenSides() {
  return usePlayerFormState<Record<number, Side | null>>("sides", {});
}

/** For Score only. The sides go into the results, and do not affect the score. */
export function SideFields(props: { game: GameId; names: string[]; sides: Sides }) {
  const { game, names, sides } = props;
  const [chosen, setChosen] = useChosenSides();
  // Start open if sides remain from the last game, so that the players notice them.
  const [isOpen] = useState(Object.values(chosen).some(Boolean));
  const { side } = MANIFESTS[game];
  if (!side) return null;
  return (
    <Collapsible open={isOpen} title={side.prompt()}>
      {names.map((name, index) => (
        <SideField
          key={index}
          {...{ game, name, sides }}
          value={chosen[index]}
          onChange={(side) => setChosen({ ...chosen, [index]: side })}
        />
      ))}
    </Collapsible>
  );
}
