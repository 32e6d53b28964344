import { useEffect, useState } from "preact/hooks";
import { HAS_SERVER } from "../../api/rulesWorker";
import { THIS_PHONE } from "../../api/transport";
import type { Schemas } from "../../api/types";
import { navigate } from "../../route";
import {
  gameNames,
  isClosedCopy,
  isWatchKey,
  removedTables,
  type SavedTable,
  savedTables,
} from "../../storage";
import { unsavedWrites } from "../../table/outbox/browserOutboxes";
import { fetchRematch, rematchKey, rematchOf } from "../../table/rematch/rematches";
import { refreshProgress } from "../../table/session/tableProgress";
import { Button, Row } from "../../ui/controls";
import { Icon, IconButton } from "../../ui/Icon";
import { Emblem } from "../../ui/theme/Emblem";
import { language, t } from "../../words";
import { RemoveTableSheet } from "./RemoveTableSheet";
import { formatStatus } from "./status";
import "./tables.css";

const SHOWN_AT_FIRST = 4;
const MAX_REFRESHED = 20;

function tablesToList(): [key: string, table: SavedTable][] {
  return Object.entries(savedTables.value)
    .filter(([, { movedTo }]) => !(movedTo && savedTables.value[movedTo]))
    .sort(([, a], [, b]) => b.opened - a.opened);
}

/** Refreshes the server's recent or unfinished tables. Returns a function that cancels this. */
function refresh(): () => void {
  let isActive = true;
  const keys = tablesToList()
    .filter(
      ([, { glance, isGone }], index) => index < SHOWN_AT_FIRST || !(glance?.result || isGone),
    )
    .filter(([, { token }]) => token !== THIS_PHONE)
    .slice(0, MAX_REFRESHED);
  const refreshAll = async () => {
    for (const [key] of keys) {
      if (isActive) await refreshProgress(key, () => isActive);
      const { glance, isGone } = savedTables.peek()[key] ?? {};
      if (isActive && glance?.result && !isGone) await fetchRematch(key);
    }
  };
  // Offline, the list shows the saved progress.
  refreshAll().catch(() => {});
  return () => {
    isActive = false;
  };
}

export function TableList({ games }: { games?: Schemas["ListedGame"][] }) {
  const [showsAll, setShowsAll] = useState(false);
  const [isEditing, setEditing] = useState(false);
  const [keyToRemove, setKeyToRemove] = useState<string | null>(null);
  const tables = tablesToList();
  useEffect(refresh, [tables.length > 0]);
  useEffect(() => {
    if (games) gameNames.value = Object.fromEntries(games.map(({ id, name }) => [id, name]));
  }, [games]);
  if (tables.length === 0) return null;

  const shown = tables.filter(
    ([key], index) => showsAll || index < SHOWN_AT_FIRST || unsavedWrites(key).length > 0,
  );
  return (
    <section class="stack table-list">
      <div class="table-list-head">
        <h2>{t("your_tables")}</h2>
        <Button onClick={() => setEditing(!isEditing)}>{t(isEditing ? "done" : "edit")}</Button>
      </div>
      {shown.map(([key, table]) => (
        <div key={key} class="inline saved-table" data-game={table.game}>
          <TableRow id={key} table={table} />
          {isEditing && (
            <IconButton
              icon="close"
              label={t("remove_what", { what: namesOf(key, table) })}
              onClick={() => setKeyToRemove(key)}
            />
          )}
        </div>
      ))}
      {shown.length < tables.length && (
        <Button onClick={() => setShowsAll(true)}>
          {t("show_all_tables", { count: tables.length })}
        </Button>
      )}
      {tables.map(
        ([key, table]) =>
          key === keyToRemove && (
            <RemoveTableSheet
              key={key}
              id={key}
              title={namesOf(key, table)}
              table={table}
              onClose={() => setKeyToRemove(null)}
            />
          ),
      )}
    </section>
  );
}

function namesOf(key: string, { names }: SavedTable): string {
  return names?.join(", ") ?? t(isWatchKey(key) ? "unnamed_watch" : "unnamed_table");
}

function formatDay(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language.value, { year, month: "short", day: "numeric" });
}

function TableRow({ id, table }: { id: string; table: SavedTable }) {
  const { game, opened, token, glance, isGone } = table;
  const where = isWatchKey(id)
    ? t("watching")
    : HAS_SERVER && token === THIS_PHONE && t("on_this_phone");
  const status = formatStatus(table);
  const count = unsavedWrites(id).length;
  const isRunning = glance && !glance.result && !isGone && !isClosedCopy(table);
  const rematch = glance?.result && rematchOf(id);
  const next = rematch && rematchKey(rematch, id);
  const isInvited = next && !(next in savedTables.value || removedTables.value.includes(next));
  const note = (
    <>
      <span class="saved-table-status">
        {status && (
          <span class={isRunning ? "saved-table-running" : undefined}>
            {glance?.result?.winners.length ? <Icon name="score" /> : null} {status}
          </span>
        )}{" "}
        {count > 0 && <b class="saved-table-waiting">{t("n_waiting", { count })}</b>}
        {isInvited && <b class="saved-table-invited">{t("invited")}</b>}
      </span>{" "}
      {[game && gameNames.value[game], formatDay(opened), where].filter(Boolean).join(" · ")}
    </>
  );
  return (
    <Row
      lead={game && <Emblem game={game} size={40} />}
      note={note}
      onClick={() => navigate(`/table/${id}`)}
    >
      {namesOf(id, table)}
    </Row>
  );
}
