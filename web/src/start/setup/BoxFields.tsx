import { useState } from "preact/hooks";
import { api, Rejected, unwrap } from "../../api/client";
import type { Schemas, State } from "../../api/types";
import { type BoxChange, BoxChangesSheet, boxChanges } from "../../table/box/BoxChangesSheet";
import { type Box, isEmpty, mergeBoxes, valuesOf, withEdit } from "../../table/box/boxEdits";
import { boxes, boxOf, saveBox } from "../../table/box/savedBoxes";
import { Button, Collapsible, Toggle } from "../../ui/controls";
import { showError } from "../../ui/ErrorSheet";
import { OpenFile, saveFile } from "../../ui/files";
import { t } from "../../words";
import type { GameProps } from "./GameLoader";
import { resizeNames, withDefaultNames } from "./NameFields";

/** Returns an opening state with this box. A stored invalid box would block every new table. */
async function validateBox(game: GameProps["game"], box: Box): Promise<State> {
  const body = {
    players: withDefaultNames(resizeNames([], game.min_players)),
    options: { box },
    move: { type: "house_rule", code: "out_of_turn" },
  } as Schemas["PositionCheckRequest"];
  const params = { path: { game: game.id } };
  try {
    return (await unwrap(api().POST("/games/{game}/checks", { params, body }))).state;
  } catch (error) {
    throw error instanceof Rejected && error.problem.errors[0] ? Error(t("box_damaged")) : error;
  }
}

interface BoxFile {
  theirs: Box;
  changes: BoxChange[];
}

interface Props extends GameProps {
  used: boolean;
  onUse: (on: boolean) => void;
}

export function BoxFields({ ui, game, used, onUse }: Props) {
  const [boxFile, setBoxFile] = useState<BoxFile | null>(null);
  const [report, setReport] = useState("");
  const box = boxes.value[game.id] ?? {};
  const hasValues = !isEmpty(valuesOf(box));
  const save = () =>
    saveFile(`${game.id}-box.json`, new Blob([JSON.stringify({ game: game.id, box })]));

  const importBox = async ({ theirs, changes }: BoxFile, accepted: BoxChange[]) => {
    setBoxFile(null);
    const conflicts = changes.filter((change) => change.overwrites);
    let next = mergeBoxes(boxes.peek()[game.id] ?? {}, theirs);
    for (const change of conflicts) {
      // A choice against the newer value counts as a new edit, so that later merges respect it.
      const isAccepted = accepted.includes(change);
      const value = isAccepted ? change.theirs : change.ours;
      if (isAccepted !== change.newerBy > 0) next = withEdit(next, change.key, value);
    }
    await validateBox(game, next);
    saveBox(game.id, next);
    const counts = { added: changes.length - conflicts.length, changed: accepted.length };
    setReport(t(counts.added + counts.changed > 0 ? "box_opened" : "box_unchanged", counts));
  };
  const open = async (text: string) => {
    setReport("");
    const parsed = await new Response(text).json().catch(() => null);
    if (parsed?.game !== game.id || parsed.box?.constructor !== Object) throw Error(t("not_a_box"));
    const state = await validateBox(game, parsed.box);
    const theirs = boxOf(state) ?? {};
    const file = { theirs, changes: boxChanges(ui, state, box, theirs) };
    if (file.changes.some((change) => change.overwrites)) setBoxFile(file);
    else await importBox(file, []);
  };

  return (
    <>
      {hasValues ? (
        <Toggle label={t("use_box")} on={used} onChange={onUse} />
      ) : (
        <small>{t("no_box")}</small>
      )}
      <Collapsible title={t("pass_box")}>
        <small>{t("pass_box_note")}</small>
        <div class="columns">
          <Button disabled={!hasValues} onClick={save}>
            {t("save_box")}
          </Button>
          <OpenFile label={t("open_box")} onOpen={open} />
        </div>
      </Collapsible>
      {report && <p role="status">{report}</p>}
      {boxFile && (
        <BoxChangesSheet
          title={t("open_box")}
          note={t("box_file_differs")}
          changes={boxFile.changes.filter((change) => change.overwrites)}
          onAccept={(accepted) => importBox(boxFile, accepted).catch(showError)}
          onClose={() => setBoxFile(null)}
        />
      )}
    </>
  );
}
