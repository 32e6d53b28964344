import { useEffect, useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rules";
import { THIS_PHONE } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { go } from "../../route";
import {
  gameNames,
  isClosedCopy,
  isWatchKey,
  removedTables,
  type SavedTable,
  savedTables,
} from "../../storage";
import { unsavedWrites } from "../../table/outbox/browserOutboxes";
import { askForRematch, keyOf, rematchOf } from "../../table/rematch/offers";
import { lookIn } from "../../table/session/sightings";
import { Row } from "../../ui/fields";
import { Icon, IconButton } from "../../ui/Icon";
import { Emblem } from "../../ui/looks/Emblem";
import { language, t } from "../../words";
import { DropSheet } from "./DropSheet";
import { standingOf } from "./standing";
import "./tables.css";

const SHOWN = 4;
const MOST_ASKED = 20;

function listed(): [key: string, table: SavedTable][] {
  return Object.entries(savedTables.value)
    .filter(([, { movedTo }]) => !(movedTo && savedTables.value[movedTo]))
    .sort(([, a], [, b]) => b.opened - a.opened);
}

/** Asks after the latest served tables, and any that were still running. Returns how to stop. */
function refresh(): () => void {
  let isWanted = true;
  const keys = listed()
    .filter(([, { glance, isGone }], at) => at < SHOWN || !(glance?.result || isGone))
    .filter(([, { token }]) => token !== THIS_PHONE)
    .slice(0, MOST_ASKED);
  const ask = async () => {
    for (const [key] of keys) {
      if (isWanted) await lookIn(key, () => isWanted);
      const { glance, isGone } = savedTables.peek()[key] ?? {};
      if (isWanted && glance?.result && !isGone) await askForRematch(key);
    }
  };
  // Out of reach, the list stays as it was remembered.
  ask().catch(() => {});
  return () => {
    isWanted = false;
  };
}

export function TableList({ games }: { games?: Schemas["ListedGame"][] }) {
  const [showsAll, setShowsAll] = useState(false);
  const [isEditing, setEditing] = useState(false);
  const [dropping, setDropping] = useState<string | null>(null);
  const tables = listed();
  useEffect(refresh, [tables.length > 0]);
  useEffect(() => {
    if (games) gameNames.value = Object.fromEntries(games.map(({ id, name }) => [id, name]));
  }, [games]);
  if (tables.length === 0) return null;

  const shown = tables.filter(
    ([key], at) => showsAll || at < SHOWN || unsavedWrites(key).length > 0,
  );
  return (
    <section class="stack table-list">
      <div class="table-list-head">
        <h2>{t("your_tables")}</h2>
        <button type="button" onClick={() => setEditing(!isEditing)}>
          {t(isEditing ? "done" : "edit")}
        </button>
      </div>
      {shown.map(([key, table]) => (
        <div key={key} class="inline listed" data-game={table.game}>
          <Listed id={key} table={table} />
          {isEditing && (
            <IconButton
              icon="close"
              label={t("remove_what", { what: namesOf(key, table) })}
              onClick={() => setDropping(key)}
            />
          )}
        </div>
      ))}
      {shown.length < tables.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {t("show_all_tables", { count: tables.length })}
        </button>
      )}
      {tables.map(
        ([key, table]) =>
          key === dropping && (
            <DropSheet
              key={key}
              id={key}
              title={namesOf(key, table)}
              table={table}
              onClose={() => setDropping(null)}
            />
          ),
      )}
    </section>
  );
}

function namesOf(key: string, { names }: SavedTable): string {
  return names?.join(", ") ?? t(isWatchKey(key) ? "unnamed_watch" : "unnamed_table");
}

function dayOf(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value, { year, month: "short", day: "numeric" });
}

function Listed({ id, table }: { id: string; table: SavedTable }) {
  const { game, opened, token, glance, isGone } = table;
  const where = isWatchKey(id)
    ? t("watching")
    : HAS_SERVER && token === THIS_PHONE && t("on_this_phone");
  const standing = standingOf(table);
  const count = unsavedWrites(id).length;
  const isRunning = glance && !glance.result && !isGone && !isClosedCopy(table);
  const rematch = glance?.result && rematchOf(id);
  const next = rematch && keyOf(rematch, id);
  const isInvited = next && !(next in savedTables.value || removedTables.value.includes(next));
  const note = (
    <>
      <span class="listed-standing">
        {standing && (
          <span class={isRunning ? "listed-running" : undefined}>
            {glance?.result?.winners.length ? <Icon name="score" /> : null} {standing}
          </span>
        )}{" "}
        {count > 0 && <b class="listed-waiting">{t("n_waiting", { count })}</b>}
        {isInvited && <b class="listed-invited">{t("invited")}</b>}
      </span>{" "}
      {[game && gameNames.value[game], dayOf(opened), where].filter(Boolean).join(" · ")}
    </>
  );
  return (
    <Row
      lead={game && <Emblem game={game} size={40} />}
      note={note}
      onClick={() => go(`/table/${id}`)}
    >
      {namesOf(id, table)}
    </Row>
  );
}
