import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { MANIFESTS } from "../../games/manifests";
import { Collapsible } from "../../ui/controls";
import type { SelectOptions } from "../../ui/forms/Setting";
import { usePlayerFormState } from "../../ui/forms/usePlayerFormState";
import { SideField } from "../edit/SideField";
import type { Side } from "../model/result";

/** Sides by player index. */
export function useChosenSides() {
  return usePlayerFormState<Record<number, Side | null>>("sides", {});
}

/** For Score only. The sides go into the results, and do not affect the score. */
export function SideFields(props: { game: GameId; names: string[]; sides: SelectOptions }) {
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
