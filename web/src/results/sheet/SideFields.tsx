import { useState } from "preact/hooks";
import type { GameId } from "../../api/types";
import { useSeated } from "../../ui/useSeated";
import { SIDE } from "../model/games";
import type { Side } from "../model/result";
import type { Sides } from "../model/sides";
import { t } from "../words";
import { SideField } from "./SideField";

/** By a player's place in the list of names. */
export function useSidesTyped() {
  return useSeated<Record<number, Side | null>>("sides", {});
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
  const [typed, setTyped] = useSidesTyped();
  // Last week's must not be out of sight when this week's figures are typed.
  const [isOpen] = useState(Object.values(typed).some(Boolean));
  return (
    <details open={isOpen}>
      <summary>{t(`name_${SIDE[game]}`)}</summary>
      <div class="stack">
        {names.map((name, at) => (
          <SideField
            key={at}
            {...{ game, name, sides }}
            value={typed[at]}
            onChange={(side) => setTyped({ ...typed, [at]: side })}
          />
        ))}
      </div>
    </details>
  );
}
