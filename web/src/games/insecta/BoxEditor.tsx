import { useState } from "preact/hooks";
import { valueAt } from "../../table/changes";
import { Row, range } from "../../ui/fields";
import { Sheet } from "../../ui/Sheet";
import { term } from "../../words";
import { describeLadder, describeSeasonTile, grantLabel } from "./describe";
import { describeGrant, GrantEditor } from "./Grant";
import { type Grant, SEASONS, SLOTS, shelved, useInsecta } from "./model";
import { m } from "./words";

/** Corrects the icons that were entered for this game's tiles, and forgets tiles not in play. */
export function BoxEditor({ onClose }: { onClose: () => void }) {
  const { state, drafts } = useInsecta();
  const { box } = state;
  const [editing, setEditing] = useState<string | null>(null);
  const grantAt = (key: string) => valueAt(state, key) as Grant | undefined;
  const numbered = (key: string, size?: number | null) =>
    range(1, size ?? 0).map((at) => `box.${key}.${at}`);

  const groups = [
    ...SEASONS.map((season) => {
      const id = state.season_tiles[season] ?? "";
      const keys = numbered(`season_tiles.${id}.spaces`, box.season_tiles[id]?.size);
      return { title: term("season", season), keys };
    }),
    ...SLOTS.map((medal) => {
      const id = state.ladders[medal] ?? "";
      const keys = numbered(`ladders.${id}.bonuses`, box.ladders[id]?.size);
      return { title: term("medal", medal), keys };
    }),
    {
      title: m("researcher"),
      keys: Object.keys(box.researchers).flatMap((id) =>
        numbered(`researchers.${id}.powers`, SLOTS.length),
      ),
    },
  ].filter(({ keys }) => keys.length > 0);
  const others = [
    ...shelved(box.season_tiles, state.season_tiles).map(([id, tile]) => ({
      key: `box.season_tiles.${id}`,
      label: m("forget_season_tile", tile),
      note: describeSeasonTile(tile),
    })),
    ...shelved(box.ladders, state.ladders).map(([id, ladder]) => ({
      key: `box.ladders.${id}`,
      label: m("forget_ladder"),
      note: describeLadder(ladder),
    })),
  ];

  return (
    <Sheet tall title={m("our_box")} onClose={onClose}>
      <small>{m("our_box_note")}</small>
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
      {others.length > 0 && <h2>{m("not_in_play")}</h2>}
      {others.map(({ key, label, note }) => (
        <Row key={key} note={note} onClick={() => drafts.adjust([{ op: "remove", key }])}>
          {label}
        </Row>
      ))}
      {editing && (
        <Sheet title={grantLabel(editing) ?? ""} onClose={() => setEditing(null)}>
          <GrantEditor
            initial={grantAt(editing)}
            iconsOnly={editing.includes(".spaces.")}
            onDone={(value) => {
              setEditing(null);
              drafts.adjust([{ op: "set", key: editing, value }]);
            }}
          />
        </Sheet>
      )}
    </Sheet>
  );
}
