import { useState } from "preact/hooks";
import { valueAt } from "../../../table/model/changes";
import { Row, range } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { ConfirmSheet, Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { describeGrant, GrantEditor } from "../board/Grant";
import { describeLadder, describeSeasonTile, grantLabel } from "../boxLabels";
import { type Grant, printed, shelved, stepsOn, useInsecta } from "../model";
import { t } from "../words";

/** Corrects the icons that were entered for this game's tiles, and forgets tiles not in play. */
export function BoxEditor({ onClose }: { onClose: () => void }) {
  const { state, drafts } = useInsecta();
  const { box } = state;
  const [editing, setEditing] = useState<string | null>(null);
  const [forgetting, setForgetting] = useState<string | null>(null);
  const grantAt = (key: string) => valueAt(state, key) as Grant | undefined;
  const numbered = (key: string, size?: number | null) =>
    range(1, size ?? 0).map((at) => `box.${key}.${at}`);

  const groups = [
    ...printed.seasons.map((season) => {
      const id = state.season_tiles[season] ?? "";
      const keys = numbered(`season_tiles.${id}.spaces`, box.season_tiles[id]?.size);
      return { title: term("season", season), keys };
    }),
    ...printed.slots.map((medal) => {
      const id = state.ladders[medal] ?? "";
      const ladder = box.ladders[id];
      const keys = numbered(`ladders.${id}.bonuses`, ladder && stepsOn(ladder));
      return { title: term("medal", medal), keys };
    }),
    {
      title: t("researcher"),
      keys: Object.keys(box.researchers).flatMap((id) =>
        numbered(`researchers.${id}.powers`, printed.slots.length),
      ),
    },
  ].filter(({ keys }) => keys.length > 0);
  const others = [
    ...shelved(box.season_tiles, state.season_tiles).map(([id, tile]) => ({
      key: `box.season_tiles.${id}`,
      label: t("forget_season_tile", tile),
      note: describeSeasonTile(tile),
    })),
    ...shelved(box.ladders, state.ladders).map(([id, ladder]) => ({
      key: `box.ladders.${id}`,
      label: t("forget_ladder"),
      note: describeLadder(ladder),
    })),
  ];
  const unwanted = others.find(({ key }) => key === forgetting);
  const forget = (key: string) => {
    setForgetting(null);
    drafts.adjust([{ op: "remove", key }]);
  };

  return (
    <Sheet tall title={t("our_box")} onClose={onClose}>
      <small>{t("our_box_note")}</small>
      {groups.map(({ title, keys }) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          {keys.map((key) => (
            <Row key={key} note={describeGrant(grantAt(key))} onClick={() => setEditing(key)}>
              {grantLabel(key)}
            </Row>
          ))}
        </section>
      ))}
      {others.length > 0 && <h2>{t("not_in_play")}</h2>}
      {others.map(({ key, label, note }) => (
        <Row key={key} note={note} onClick={() => setForgetting(key)}>
          {label}
        </Row>
      ))}
      {editing && <GrantSheet path={editing} onClose={() => setEditing(null)} />}
      {unwanted && (
        <ConfirmSheet
          title={unwanted.label}
          label={t("forget")}
          onConfirm={() => forget(unwanted.key)}
          onClose={() => setForgetting(null)}
        >
          <p>{unwanted.note}</p>
          <small>{t("forget_note")}</small>
        </ConfirmSheet>
      )}
    </Sheet>
  );
}

function GrantSheet({ path: key, onClose }: { path: string; onClose: () => void }) {
  const { state, drafts } = useInsecta();
  const [grant, setGrant, forget] = useFormState(
    `mending.${key}`,
    (valueAt(state, key) ?? {}) as Grant,
  );
  const save = async (value: Grant) => {
    if (!(await drafts.adjust([{ op: "set", key, value }]))) return;
    forget();
    onClose();
  };
  return (
    <Sheet title={grantLabel(key) ?? ""} onClose={onClose}>
      <GrantEditor
        grant={grant}
        iconsOnly={key.includes(".spaces.")}
        onChange={setGrant}
        onDone={save}
      />
    </Sheet>
  );
}
