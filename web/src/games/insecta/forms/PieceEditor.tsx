import { useState } from "preact/hooks";
import { limitAt } from "../../../table/model/limits";
import { Button, Row, Stepper, Toggle } from "../../../ui/controls";
import { optionsOf, Select } from "../../../ui/forms/Setting";
import { Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { describePile } from "../mat/Collection";
import { Grid } from "../mat/Grid";
import { type Continent, type Player, printed, type Tile, useInsecta } from "../model";
import { t } from "../words";
import { BoxEditor } from "./BoxEditor";

/** Adds and removes tiles and markers, without their effects. */
export function PieceEditor({ player }: { player: string | null }) {
  const { state, writer } = useInsecta();
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const me = state.players[player ?? ""];
  const removeRow = (path: string, what: string) => (
    <Row
      key={path}
      onClick={() => writer.adjust([{ op: "remove", key: `players.${player}.${path}` }])}
    >
      {t("take_off", { what })}
    </Row>
  );
  if (!player || !me) {
    return (
      <>
        <Row onClick={() => setOpen(true)}>{t("our_box")}</Row>
        {open && <BoxEditor onClose={close} />}
      </>
    );
  }
  return (
    <>
      <Row onClick={() => setOpen(true)}>{t("edit_collection")}</Row>
      {me.space ? removeRow("space", t("space_n", { space: me.space })) : null}
      {Object.keys(me.medals).map((id) => removeRow(`medals.${id}`, term("medal", id)))}
      {Object.keys(me.held).map((id) => removeRow(`held.${id}`, describePile(id)))}
      {open && <CollectionEditor player={player} me={me} onClose={close} />}
    </>
  );
}

function CollectionEditor(props: { player: string; me: Player; onClose: () => void }) {
  const { player, me, onClose } = props;
  const { writer } = useInsecta();
  const [cell, setCell] = useState<string | null>(null);
  const save = async (value?: Tile) => {
    const key = `players.${player}.collection.${cell}`;
    if (await writer.adjust([{ op: value ? "set" : "remove", key, value }])) setCell(null);
  };
  return (
    <Sheet title={t("edit_collection")} onClose={onClose}>
      <small>{t("edit_collection_note")}</small>
      <Grid
        label={t("collection")}
        cells={Object.keys(me.collection)}
        tiles={me.collection}
        tap={(tapped) => () => setCell(tapped)}
      />
      {cell && <TileSheet tile={me.collection[cell]} onSave={save} onClose={() => setCell(null)} />}
    </Sheet>
  );
}

function TileSheet(props: { tile?: Tile; onSave: (tile?: Tile) => void; onClose: () => void }) {
  const { tile, onSave, onClose } = props;
  const [continent, setContinent] = useState(tile?.continent ?? null);
  const [favourite, setFavourite] = useState(tile?.favourite ?? false);
  const [points, setPoints] = useState(tile?.points ?? null);
  const options = optionsOf(["letters", ...printed.continents], (id) =>
    id === "letters" ? describePile(id) : t("insect_from", { continent: term("continent", id) }),
  );
  const edited: Tile = continent
    ? { kind: "insect", continent, favourite, points: null }
    : { kind: "letter", continent, favourite: false, points };
  return (
    <Sheet title={t("tile")} onClose={onClose}>
      <Select
        label={t("tile")}
        options={options}
        value={continent ?? "letters"}
        onChange={(id) => setContinent(id === "letters" ? null : (id as Continent))}
      />
      {continent ? (
        <Toggle label={t("favourite")} on={favourite} onChange={setFavourite} />
      ) : (
        <Toggle
          label={t("face_down")}
          on={points !== null}
          onChange={(on) => setPoints(on ? 0 : null)}
        />
      )}
      {!continent && points !== null && (
        <Stepper
          label={term("action", "points")}
          value={points}
          most={limitAt("state.players.*.collection.*.points").most}
          onChange={setPoints}
        />
      )}
      {tile && (
        <Button class="danger" onClick={() => onSave()}>
          {t("remove")}
        </Button>
      )}
      <Button primary onClick={() => onSave(edited)}>
        {t("confirm")}
      </Button>
    </Sheet>
  );
}
