import { useState } from "preact/hooks";
import { answer, api, Rejected } from "../api/client";
import type { Schemas, State } from "../api/types";
import { type BoxChange, BoxChanges, boxChanges } from "../table/box/BoxChanges";
import { type Box, isEmpty, merged, valuesOf, withEdit } from "../table/box/datedBox";
import { boxes, boxOf, keepBox } from "../table/box/keptBoxes";
import { Toggle } from "../ui/fields";
import { OpenFile, saveFile } from "../ui/files";
import { complain } from "../ui/Notice";
import { t } from "../words";
import type { GameProps } from "./GamePage";
import { resized, withDefaults } from "./NameFields";

/** A box that the server would refuse is never kept: it would stop every new table. */
async function openingWith(game: GameProps["game"], box: Box): Promise<State> {
  const body = {
    players: withDefaults(resized([], game.min_players)),
    options: { box },
    move: { type: "house_rule", code: "out_of_turn" },
  } as Schemas["PositionCheckRequest"];
  const params = { path: { game: game.id } };
  try {
    return (await answer(api().POST("/games/{game}/checks", { params, body }))).state;
  } catch (error) {
    throw error instanceof Rejected && error.problem.errors[0] ? Error(t("box_damaged")) : error;
  }
}

interface Opened {
  theirs: Box;
  changes: BoxChange[];
}

interface Props extends GameProps {
  used: boolean;
  onUse: (on: boolean) => void;
}

export function BoxFields({ ui, game, used, onUse }: Props) {
  const [opened, setOpened] = useState<Opened | null>(null);
  const [report, setReport] = useState("");
  const box = boxes.value[game.id] ?? {};
  const hasValues = !isEmpty(valuesOf(box));
  const save = () =>
    saveFile(`${game.id}-box.json`, new Blob([JSON.stringify({ game: game.id, box })]));

  const take = async ({ theirs, changes }: Opened, taken: BoxChange[]) => {
    setOpened(null);
    const asked = changes.filter((change) => change.overwrites);
    let next = merged(boxes.peek()[game.id] ?? {}, theirs);
    for (const change of asked) {
      // A choice that the dates would not have made is an edit of its own.
      const isTaken = taken.includes(change);
      const value = isTaken ? change.theirs : change.ours;
      if (isTaken !== change.lead > 0) next = withEdit(next, change.key, value);
    }
    await openingWith(game, next);
    keepBox(game.id, next);
    const counts = { added: changes.length - asked.length, changed: taken.length };
    setReport(t(counts.added + counts.changed > 0 ? "box_opened" : "box_unchanged", counts));
  };
  const open = async (text: string) => {
    setReport("");
    const read = await new Response(text).json().catch(() => null);
    if (read?.game !== game.id || read.box?.constructor !== Object) throw Error(t("not_a_box"));
    const state = await openingWith(game, read.box);
    const theirs = boxOf(state) ?? {};
    const found = { theirs, changes: boxChanges(ui, state, box, theirs) };
    if (found.changes.some((change) => change.overwrites)) setOpened(found);
    else await take(found, []);
  };

  return (
    <>
      {hasValues ? (
        <Toggle label={t("use_box")} on={used} onChange={onUse} />
      ) : (
        <small>{t("no_box")}</small>
      )}
      <details>
        <summary>{t("pass_box")}</summary>
        <div class="stack">
          <small>{t("pass_box_note")}</small>
          <div class="columns">
            <button type="button" disabled={!hasValues} onClick={save}>
              {t("save_box")}
            </button>
            <OpenFile label={t("open_box")} onOpen={open} />
          </div>
        </div>
      </details>
      {report && <p role="status">{report}</p>}
      {opened && (
        <BoxChanges
          title={t("open_box")}
          note={t("box_file_differs")}
          changes={opened.changes.filter((change) => change.overwrites)}
          onTake={(taken) => take(opened, taken).catch(complain)}
          onClose={() => setOpened(null)}
        />
      )}
    </>
  );
}
