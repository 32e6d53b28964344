import { Button, range } from "../../../../ui/controls";
import { optionsOf, Select, type SelectOptions, termOptions } from "../../../../ui/forms/Setting";
import { Sheet } from "../../../../ui/Sheet";
import { SheetButton } from "../../../../ui/SheetButton";
import { term } from "../../../../words";
import { printed, useMars } from "../../model";
import { t } from "../words";
import { type Colony, type ColonyTile, describePosition, tilesIn } from "./model";

/** Corrects the pieces on the colony tiles, without triggering effects. */
export function Corrections() {
  const { state, setValue } = useMars();
  const unused = printed.colony_tiles.filter(({ id }) => !state.colonies?.[id]).map(({ id }) => id);
  const options = termOptions("colony", unused);
  return (
    <SheetButton label={t("tiles")}>
      {(close) => (
        <Sheet tall title={t("tiles")} onClose={close}>
          {tilesIn(state).map(([tile, colony]) => (
            <TileFields key={tile.id} tile={tile} colony={colony} />
          ))}
          <Select
            key={unused.length}
            label={t("add_tile")}
            options={options}
            value={undefined}
            onChange={(id) => id && setValue(`colonies.${id}`, {})}
          />
        </Sheet>
      )}
    </SheetButton>
  );
}

function TileFields({ tile, colony }: { tile: ColonyTile; colony: Colony }) {
  const { session, setValue, removeValue } = useMars();
  const set = (key: string, value: unknown) =>
    value === undefined ? removeValue(key) : setValue(key, value);
  const [key, name] = [`colonies.${tile.id}`, term("colony", tile.id)];
  const players = optionsOf(session.players, (id) => session.nameOf(id));
  const spaces: SelectOptions = tile.track.map((_, index) => [
    String(index),
    describePosition(tile, index),
  ]);
  const field = (
    label: string,
    options: SelectOptions,
    value: unknown,
    onChange: (value: unknown) => void,
  ) => <Select optional key={label} {...{ label, options, value, onChange }} />;
  return (
    <fieldset class="pairs fields">
      <legend>{name}</legend>
      {field(t("marker"), spaces, colony.track, (value) =>
        set(`${key}.track`, value && Number(value)),
      )}
      {range(0, Math.min(colony.owners.length, tile.places - 1)).map((index) =>
        field(t("colony_nth", { nth: index + 1 }), players, colony.owners[index], (value) =>
          set(
            `${key}.owners`,
            colony.owners.toSpliced(index, 1, ...(value ? [String(value)] : [])),
          ),
        ),
      )}
      {field(t("fleet"), players, colony.fleet, (value) => set(`${key}.fleet`, value))}
      <Button onClick={() => removeValue(key)}>{t("remove_tile", { colony: name })}</Button>
    </fieldset>
  );
}
