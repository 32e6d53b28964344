/** This phone's transfers: the shell, connected to the two hosts and the browser's storage. */

import { api, Rejected, unwrap } from "../../api/client";
import { newTableId } from "../../api/ids";
import { THIS_PHONE } from "../../api/transport";
import { importRequest, UPLOAD_MS } from "../../api/upload";
import { removeIncoming } from "../../phone/tableStore";
import { EVERYONE, readStored, savedTables, storedSignal, storeOrThrow } from "../../storage";
import { showError } from "../../ui/ErrorSheet";
import { withHostKey } from "../../ui/HostKey";
import { unsavedWrites } from "../outbox/browserOutboxes";
import { t } from "../words";
import type { Attempt, TableRef } from "./machine";
import { TransferShell, type Transfers } from "./shell";

const RETRY_MS = 3000;
/** Errors that a retry cannot fix. */
const FINAL_ERRORS = ["no_such_table", "creator_only", "transfer_ended"];

export const transfers = storedSignal<Transfers>("transfers", {});

function isOnPhone({ token }: TableRef): boolean {
  return token === THIS_PHONE;
}

function updateTransferState(method: "put" | "delete", { id, from }: Attempt, confirmed?: true) {
  const params = { path: { id: from.table }, query: { transfer: id, confirmed } };
  return unwrap(api(from.token).request(method, "/tables/{id}/departure", { params }));
}

function ignoreIfFinal(error: unknown): void {
  if (!(error instanceof Rejected && FINAL_ERRORS.includes(error.problem.code))) throw error;
}

async function copy({ id, from }: Attempt): Promise<TableRef | null> {
  const request = { params: { path: { id: from.table } }, parseAs: "blob" } as const;
  const file = await unwrap(api(from.token, UPLOAD_MS).GET("/tables/{id}/export", request));
  if (!isOnPhone(from)) {
    const created = await unwrap(importRequest(file, `transfer=${id}`)(THIS_PHONE));
    return { table: created.id, token: THIS_PHONE };
  }
  return withHostKey(async (key) => {
    const created = await unwrap(importRequest(file)(key)).catch((error) => {
      // Do not ask for the host's key for a transfer that was cancelled meanwhile.
      if (transfers.peek()[from.table]?.id === id) throw error;
    });
    return created ? { table: created.id, token: created.token } : null;
  });
}

async function list({ id, from }: Attempt, to: TableRef): Promise<void> {
  if (isOnPhone(to)) await updateTransferState("delete", { id, from: to }).catch(ignoreIfFinal);
  const tables = savedTables.peek();
  const old = tables[from.table];
  const { game, names, glance } = old ?? {};
  const seat = isOnPhone(to) ? EVERYONE : undefined;
  storeOrThrow("tables", {
    [to.table]: { token: to.token, game, names, glance, seat, opened: Date.now() },
    ...tables,
    ...(old && { [from.table]: { ...old, movedTo: to.table } }),
  });
}

const shell = new TransferShell({
  load: async () => readStored<Transfers>("transfers") ?? {},
  save: async (all) => storeOrThrow("transfers", all),
  close: async (attempt) => {
    // Download the rules before closing, so that the others can play meanwhile.
    if (!isOnPhone(attempt.from)) await unwrap(api(THIS_PHONE).GET("/games"));
    await updateTransferState("put", attempt);
  },
  copy,
  list,
  confirm: async (attempt) =>
    void (await updateTransferState("put", attempt, true).catch(ignoreIfFinal)),
  reopen: async (attempt) => {
    // A reload may have come between the storing of a copy and its reply.
    await removeIncoming(attempt.id).catch(console.warn);
    await updateTransferState("delete", attempt).catch(ignoreIfFinal);
  },
  discard: async ({ table, token }) => {
    if (token === THIS_PHONE) return removeIncoming(table);
    await unwrap(api(token).DELETE("/tables/{id}", { params: { path: { id: table } } }));
  },
  report: (error) => {
    showError(
      [error instanceof Error && error.message, t("rolled_back")].filter(Boolean).join(" "),
    );
  },
});

export async function startTransfer(from: TableRef): Promise<void> {
  if (unsavedWrites(from.table).length > 0) throw new Error(t("entries_still_waiting"));
  if (transfers.peek()[from.table]) throw new Error(t("last_transfer_unfinished"));
  // It has the form of a table's id, since a copy on this phone is stored under it.
  const id = newTableId();
  await shell.send(from.table, { type: "start", id, from }).catch(throwStorageError);
}

export function cancelTransfer({ id, from }: Attempt): Promise<void> {
  return shell.send(from.table, { type: "cancel", id }).catch(throwStorageError);
}

function throwStorageError(): never {
  throw new Error(t("storage_refused"));
}

/** Finishes or rolls back every transfer, whichever screen is shown. */
export function resumeTransfers(): void {
  shell.resume("reloaded");
  setInterval(() => shell.resume("retry"), RETRY_MS);
}
