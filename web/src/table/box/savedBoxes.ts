import { api, unwrap } from "../../api/client";
import type { GameId, Schemas, State } from "../../api/types";
import { boxesDatedSince } from "../../formats";
import { isWatchKey, savedTables, storedSignal } from "../../storage";
import { withPreview } from "../model/changes";
import { outboxOf } from "../outbox/browserOutboxes";
import { type Box, isEmpty, lastEdit, mergeBoxes, withTypedValues } from "./boxEdits";

const MAX_TABLES = 5;

/** A private box holds values typed in secret. It is never sent to a table. */
type BoxId = GameId | `${GameId}_private`;

/** For each game, the printed values that this group has entered from its own copy. */
export const boxes = storedSignal<Partial<Record<BoxId, Box>>>("boxes", {});

/** How far each table's log has been read for edits. */
const readUpTo = storedSignal<Record<string, { epoch: string; revision: number }>>(
  "boxes_read",
  {},
);

export function saveBox(game: BoxId, box: Box): void {
  boxes.value = { ...boxes.peek(), [game]: box };
}

/** For values that are typed away from a table, such as `{cards: {dragon: card}}`. */
export function editBox(game: BoxId, typed: Record<string, unknown>): void {
  saveBox(game, withTypedValues(boxes.peek()[game] ?? {}, typed));
}

export function boxOf(state: State): Box | undefined {
  return (state as { box?: Box }).box;
}

/** Part of the id of a card that was typed without a name. */
export const UNNAMED = "_unnamed_";

function isUnnamedCard(key: string): boolean {
  return key.split(".").at(-1)?.includes(UNNAMED) ?? false;
}

/**
 * Dates a table's box from its log. Undoing a move keeps the printed values that it entered,
 * except a card with no name, which could never be matched with one that is typed later.
 */
function withLogDates(box: Box, entries: Schemas["BoxEntry"][]): Box {
  // Clocks may be wrong, so force the edits into log order, after the box's initial edits.
  const initialTime = lastEdit(box);
  const edited = { ...box.edited };
  const edits = entries.flatMap(({ kind, at, revision, changes }) =>
    changes
      .filter(({ key }) => key.startsWith("box."))
      .filter(
        ({ key, after }) =>
          after !== null || kind === "move" || kind === "redo" || isUnnamedCard(key),
      )
      .map((change) => ({ ...change, key: change.key.slice(4), time: Date.parse(at), revision })),
  );
  for (const { key, before, after, time, revision } of edits) {
    const onlyFills = before === null && (isEmpty(after) || time < boxesDatedSince());
    if (!onlyFills) edited[key] = Math.max(time, initialTime) + revision;
  }
  return { ...withPreview(box, edits), edited };
}

/** Merges a table's newer values into this phone's box. */
export function mergeIntoPhoneBox({ game, box, entries }: Schemas["RecoveredBox"]): void {
  saveBox(game, mergeBoxes(boxes.peek()[game] ?? {}, withLogDates(box, entries)));
}

type View = Pick<Schemas["TableView"], "game" | "epoch" | "revision" | "state">;

/** Merges a table's box, reading only the part of its log that is new to this phone. */
export async function mergeTableBox(id: string, view: View): Promise<void> {
  const { game, epoch, revision, state } = view;
  const last = readUpTo.peek()[id];
  const after = last?.epoch === epoch && last.revision <= revision ? last.revision : 0;
  const entries = after < revision ? await outboxOf(id).host.log(after) : [];
  mergeIntoPhoneBox({ game, box: boxOf(state) ?? {}, entries });
  const remaining = Object.entries(readUpTo.peek()).filter(([key]) => key in savedTables.peek());
  readUpTo.value = { ...Object.fromEntries(remaining), [id]: { epoch, revision } };
}

/** Merges the boxes of recent tables, where play may have continued without this phone. */
export async function mergeRecentBoxes(game: GameId): Promise<void> {
  const requests = Object.entries(savedTables.peek())
    .filter(([id, table]) => table.game === game && !isWatchKey(id))
    .sort(([, a], [, b]) => b.opened - a.opened)
    .slice(0, MAX_TABLES)
    .map(async ([id, { token }]) => {
      const view = await unwrap(api(token).GET("/tables/{id}", { params: { path: { id } } }));
      await mergeTableBox(id, view);
    });
  await Promise.allSettled(requests);
}
