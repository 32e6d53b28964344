import type { GameId, State } from "../api/types";
import { remembered } from "../storage";
import { Toggle } from "../ui/fields";
import { OpenFile, saveFile } from "../ui/files";
import { t } from "../words";

/** For each game, the printed values that this group has entered from its own copy. */
export const boxes = remembered<Partial<Record<GameId, object>>>("boxes", {});

function isEmpty(value: unknown): boolean {
  return value === null || (typeof value === "object" && Object.values(value).every(isEmpty));
}

/** What is newly known is laid over what was known, so that an old table takes nothing away. */
function merged(known: unknown, learnt: unknown): unknown {
  if (isEmpty(learnt)) return known ?? learnt;
  const isRecord = (value: unknown) => value?.constructor === Object;
  if (!isRecord(known) || !isRecord(learnt)) return learnt;
  const all = { ...(known as Record<string, unknown>) };
  for (const [key, value] of Object.entries(learnt as object)) all[key] = merged(all[key], value);
  return all;
}

export function boxOf(state: State): object | undefined {
  const { box } = state as { box?: object };
  return box && !isEmpty(box) ? box : undefined;
}

export function keepBox(game: GameId, box: object | undefined): void {
  if (box) boxes.value = { ...boxes.peek(), [game]: merged(boxes.peek()[game], box) as object };
}

export function BoxFields(props: { game: GameId; used: boolean; onUse: (on: boolean) => void }) {
  const { game, used, onUse } = props;
  const box = boxes.value[game];
  const save = () => saveFile(`${game}-box.json`, new Blob([JSON.stringify({ game, box })]));
  const open = async (file: File) => {
    const read = await new Response(file).json().catch(() => null);
    if (read?.game !== game || read.box?.constructor !== Object) throw new Error(t("not_a_box"));
    keepBox(game, read.box);
  };
  return (
    <>
      {box ? (
        <Toggle label={t("use_box")} on={used} onChange={onUse} />
      ) : (
        <small>{t("no_box")}</small>
      )}
      <details>
        <summary>{t("pass_box")}</summary>
        <div class="stack">
          <small>{t("pass_box_note")}</small>
          <div class="columns">
            <button type="button" disabled={!box} onClick={save}>
              {t("save_box")}
            </button>
            <OpenFile label={t("open_box")} onOpen={open} />
          </div>
        </div>
      </details>
    </>
  );
}
