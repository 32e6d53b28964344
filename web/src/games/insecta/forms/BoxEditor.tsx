import { useState } from "preact/hooks";
import { valueAt } from "../../../table/model/changes";
import { Row, range } from "../../../ui/controls";
import { useFormState } from "../../../ui/forms/useFormState";
import { ConfirmSheet, Sheet } from "../../../ui/Sheet";
import { term } from "../../../words";
import { describeReward, RewardEditor } from "../board/Reward";
import { describeLadder, describeSeasonTile, rewardLabel } from "../boxLabels";
import { printed, type Reward, stepCount, tilesNotInPlay, useInsecta } from "../model";
import { t } from "../words";

/** Corrects the icons that were entered for this game's tiles, and forgets tiles not in play. */
export function BoxEditor({ onClose }: { onClose: () => void }) {
  const { state, writer } = useInsecta();
  const { box } = state;
  const [editing, setEditing] = useState<string | null>(null);
  const [forgetting, setForgetting] = useState<string | null>(null);
  const rewardAt = (key: string) => valueAt(state, key) as Reward | undefined;
  const numberedKeys = (key: string, size?: number | null) =>
    range(1, size ?? 0).map((number) => `box.${key}.${number}`);

  const groups = [
    ...printed.seasons.map((season) => {
      const id = state.season_tiles[season] ?? "";
      const keys = numberedKeys(`season_tiles.${id}.spaces`, box.season_tiles[id]?.size);
      return { title: term("season", season), keys };
    }),
    ...printed.slots.map((medal) => {
      const id = state.ladders[medal] ?? "";
      const ladder = box.ladders[id];
      const keys = numberedKeys(`ladders.${id}.bonuses`, ladder && stepCount(ladder));
      return { title: term("medal", medal), keys };
    }),
    {
      title: t("researcher"),
      keys: Object.keys(box.researchers).flatMap((id) =>
        numberedKeys(`researchers.${id}.powers`, printed.slots.length),
      ),
    },
  ].filter(({ keys }) => keys.length > 0);
  const unusedTiles = [
    ...tilesNotInPlay(box.season_tiles, state.season_tiles).map(([id, tile]) => ({
      key: `box.season_tiles.${id}`,
      label: t("forget_season_tile", tile),
      note: describeSeasonTile(tile),
    })),
    ...tilesNotInPlay(box.ladders, state.ladders).map(([id, ladder]) => ({
      key: `box.ladders.${id}`,
      label: t("forget_ladder"),
      note: describeLadder(ladder),
    })),
  ];
  const toForget = unusedTiles.find(({ key }) => key === forgetting);
  const forget = (key: string) => {
    setForgetting(null);
    writer.adjust([{ op: "remove", key }]);
  };

  return (
    <Sheet tall title={t("our_box")} onClose={onClose}>
      <small>{t("our_box_note")}</small>
      {groups.map(({ title, keys }) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          {keys.map((key) => (
            <Row key={key} note={describeReward(rewardAt(key))} onClick={() => setEditing(key)}>
              {rewardLabel(key)}
            </Row>
          ))}
        </section>
      ))}
      {unusedTiles.length > 0 && <h2>{t("not_in_play")}</h2>}
      {unusedTiles.map(({ key, label, note }) => (
        <Row key={key} note={note} onClick={() => setForgetting(key)}>
          {label}
        </Row>
      ))}
      {editing && <RewardSheet path={editing} onClose={() => setEditing(null)} />}
      {toForget && (
        <ConfirmSheet
          title={toForget.label}
          label={t("forget")}
          onConfirm={() => forget(toForget.key)}
          onClose={() => setForgetting(null)}
        >
          <p>{toForget.note}</p>
          <small>{t("forget_note")}</small>
        </ConfirmSheet>
      )}
    </Sheet>
  );
}

function RewardSheet({ path: key, onClose }: { path: string; onClose: () => void }) {
  const { state, writer } = useInsecta();
  const [reward, setReward, forget] = useFormState(
    `mending.${key}`,
    (valueAt(state, key) ?? {}) as Reward,
  );
  const save = async (value: Reward) => {
    if (!(await writer.adjust([{ op: "set", key, value }]))) return;
    forget();
    onClose();
  };
  return (
    <Sheet title={rewardLabel(key) ?? ""} onClose={onClose}>
      <RewardEditor
        reward={reward}
        iconsOnly={key.includes(".spaces.")}
        onChange={setReward}
        onDone={save}
      />
    </Sheet>
  );
}
