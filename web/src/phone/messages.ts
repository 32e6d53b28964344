/** The messages between a page and its worker. */

/** The channel that tells every tab of a table's changes. All but a new entry end its streams. */
export const CHANGES_CHANNEL = "tablekeeper.tables";

/** An event on `window`: the page cannot use its databases until it is reloaded. */
export const STORAGE_LOST = "tablekeeper:storagelost";

/** A served table as the page shows it. `state` is JSON text. */
export interface TableSnapshot {
  game: string;
  epoch: string;
  revision: number;
  device: string;
  state: string;
}

export interface WorkerRequest {
  method: string;
  url: string;
  language: string;
  body: ArrayBuffer;
  /** For the table that this request may start. */
  newId: string;
  mirror?: TableSnapshot;
}

export interface Reply {
  status: number;
  media: string;
  body: string;
}

/** Why there is no reply. All but `crashed` and `storage_lost` are sure to have stored nothing. */
export type Failure =
  | "rules_not_fetched"
  | "rules_cannot_run"
  | "rules_killed_page"
  | "storage_refused"
  | "storage_lost"
  | "crashed";

/** Without a `request`, the worker only downloads the rules, and starts them if `start` is set. */
export type ToWorker = {
  request?: WorkerRequest;
  start?: boolean;
  /** No service worker serves the page, so no other release's rules are needed. */
  mayPrune?: boolean;
};

/** A number is the percentage downloaded. */
export type Stage = number | "downloaded" | "starting" | "ready";
