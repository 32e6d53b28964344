import { useState } from "preact/hooks";
import { useTable } from "../../../../table/session/context";
import { range } from "../../../../ui/controls";
import { SettingField } from "../../../../ui/forms/Setting";
import { Sheet } from "../../../../ui/Sheet";
import { term } from "../../../../words";
import { printed, useMars } from "../../model";
import { t } from "../words";
import { type Colony, type ColonyTile, describePosition, tilesIn } from "./model";

type Options = [value: string, label: string][];

/** Moving the pieces on the colony tiles, with none of their effects. */
export function Corrections() {
  const { state } = useMars();
  const set = useSet();
  const [open, setOpen] = useState(false);
  const unused = printed.colony_tiles.filter(({ id }) => !state.colonies?.[id]);
  const options: Options = unused.map(({ id }) => [id, term("colony", id)]);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {t("tiles")}
      </button>
      {open && (
        <Sheet tall title={t("tiles")} onClose={() => setOpen(false)}>
          {tilesIn(state).map(([tile, colony]) => (
            <TileFields key={tile.id} tile={tile} colony={colony} />
          ))}
          <SettingField
            key={unused.length}
            setting={{ key: "", label: t("add_tile"), kind: "choice", options }}
            value={undefined}
            onChange={(id) => id && set(`colonies.${id}`, {})}
          />
        </Sheet>
      )}
    </>
  );
}

function useSet() {
  const { drafts } = useTable();
  return (key: string, value: unknown) =>
    drafts.adjust([value === undefined ? { op: "remove", key } : { op: "set", key, value }]);
}

function TileFields({ tile, colony }: { tile: ColonyTile; colony: Colony }) {
  const { session } = useTable();
  const set = useSet();
  const [key, name] = [`colonies.${tile.id}`, term("colony", tile.id)];
  const players: Options = session.players.map((id) => [id, session.nameOf(id)]);
  const spaces: Options = tile.track.map((_, at) => [String(at), describePosition(tile, at)]);
  const field = (label: string, options: Options, value: unknown, put: (to: unknown) => void) => (
    <SettingField
      key={label}
      setting={{ key: "", label, kind: "choice", options, optional: true }}
      value={value}
      onChange={put}
    />
  );
  return (
    <fieldset class="pairs fields">
      <legend>{name}</legend>
      {field(t("marker"), spaces, colony.track, (to) => set(`${key}.track`, to && Number(to)))}
      {range(0, Math.min(colony.owners.length, tile.places - 1)).map((at) =>
        field(t("colony_nth", { nth: at + 1 }), players, colony.owners[at], (to) =>
          set(`${key}.owners`, colony.owners.toSpliced(at, 1, ...(to ? [String(to)] : []))),
        ),
      )}
      {field(t("fleet"), players, colony.fleet, (to) => set(`${key}.fleet`, to))}
      <button type="button" onClick={() => set(key, undefined)}>
        {t("remove_tile", { colony: name })}
      </button>
    </fieldset>
  );
}
