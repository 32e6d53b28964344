import { useEffect } from "preact/hooks";
import { toggled } from "../../../../lists";
import { Button } from "../../../../ui/controls";
import { readFormState, useFormState } from "../../../../ui/forms/useFormState";
import { term } from "../../../../words";
import type { ExpansionSetupProps } from "../../expansion";
import { printed } from "../../model";
import { t } from "../words";
import type { ColonyId } from "./model";

const FIELD = "colony_tiles";

export function chosenTiles(): ColonyId[] {
  return readFormState(FIELD) ?? [];
}

/** These are drawn again for each game, so they are saved only with the form. */
export function TileSetup({ players, onChange }: ExpansionSetupProps) {
  const all = printed.colony_tiles.map(({ id }) => id);
  const [chosen, setChosen] = useFormState<ColonyId[]>(FIELD, []);
  const count = printed.colony_tiles_for_players[players] ?? 0;
  // A solo player draws one more, and puts one back.
  const drawCount = players === 1 ? count + 1 : count;
  useEffect(() => {
    onChange(chosen.length === count ? { colony_tiles: chosen } : t("tiles_missing", { count }));
  }, [chosen, count]);

  const draw = () => {
    const remaining = [...all];
    const drawOne = () => remaining.splice(Math.floor(Math.random() * remaining.length), 1);
    setChosen(Array.from({ length: drawCount }).flatMap(drawOne));
  };
  return (
    <>
      <fieldset class="segments">
        <legend>{t("choose_tiles", { chosen: chosen.length, count })}</legend>
        {all.map((id) => (
          <Button
            key={id}
            aria-pressed={chosen.includes(id)}
            onClick={() => setChosen(toggled(chosen, id))}
          >
            {term("colony", id)}
          </Button>
        ))}
      </fieldset>
      {chosen.length === count + 1 && <p role="status">{t("put_back")}</p>}
      <Button onClick={draw}>{t("draw_tiles", { count: drawCount })}</Button>
    </>
  );
}
