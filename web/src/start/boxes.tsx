import { answer, api } from "../api/client";
import type { GameId, Schemas, State } from "../api/types";
import { remembered } from "../storage";
import { Toggle } from "../ui/fields";
import { OpenFile, saveFile } from "../ui/files";
import { t } from "../words";
import { listGames } from "./GamePage";
import { resized, withDefaults } from "./NameFields";
import { revised } from "./revised";

/** For each game, the printed values that this group has entered from its own copy. */
export const boxes = remembered<Partial<Record<GameId, object>>>("boxes", {});

/** Each game's box as this phone last saw it at a table, to tell what that table changes. */
const lastSeen = remembered<Partial<Record<GameId, { table: string; box: object }>>>(
  "boxes_seen",
  {},
);

function isEmpty(value: unknown): boolean {
  return value == null || (typeof value === "object" && Object.values(value).every(isEmpty));
}

function keep(game: GameId, box: unknown): void {
  boxes.value = { ...boxes.peek(), [game]: isEmpty(box) ? undefined : box };
}

export function boxOf(state: State): object | undefined {
  return (state as { box?: object }).box;
}

/**
 * What a table enters, corrects or takes back is followed. What it held already only fills gaps,
 * so that opening an old game cannot bring back a value that has been corrected since.
 */
export function keepBox(game: GameId, table: string, box: object | undefined): void {
  if (!box) return;
  const kept = boxes.peek()[game];
  const seen = lastSeen.peek()[game];
  const filled = revised(box, undefined, kept);
  keep(game, seen?.table === table ? revised(kept, seen.box, box) : filled);
  lastSeen.value = { ...lastSeen.peek(), [game]: { table, box } };
}

/** A box that the server would refuse is never kept: it would stop every new table. */
async function openBox(game: GameId, file: File): Promise<void> {
  const read = await new Response(file).json().catch(() => null);
  if (read?.game !== game || read.box?.constructor !== Object) throw new Error(t("not_a_box"));
  const box = revised(boxes.peek()[game], undefined, read.box);
  const seats = (await listGames()).find((each) => each.id === game)?.min_players ?? 1;
  const body = {
    players: withDefaults(resized([], seats)),
    options: { box },
    move: { type: "house_rule", code: "out_of_turn" },
  } as Schemas["PositionCheckRequest"];
  await answer(api().POST("/games/{game}/checks", { params: { path: { game } }, body }));
  keep(game, box);
}

export function BoxFields(props: { game: GameId; used: boolean; onUse: (on: boolean) => void }) {
  const { game, used, onUse } = props;
  const box = boxes.value[game];
  const save = () => saveFile(`${game}-box.json`, new Blob([JSON.stringify({ game, box })]));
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
            <OpenFile label={t("open_box")} onOpen={(file) => openBox(game, file)} />
          </div>
        </div>
      </details>
    </>
  );
}
