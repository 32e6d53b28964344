import type { Amendment, Change, Check, Move } from "../../api/types";
import type { Language } from "../../words";

interface Unsettled {
  /** The same however often it is sent, so that it can only count once. */
  id: string;
  /** The revision on show when the player began, and its epoch. */
  seen: number;
  epoch: string;
  /** In words, for the screens that have no table open. */
  what?: string;
  /** The server cannot have stored it: it has not been sent, or was refused. */
  unsent?: boolean;
  /** It was entered a while ago, so the player may no longer have it in mind. */
  waited?: boolean;
  /** The server's question, cautions or breaches, or its preview of an unconfirmed move. */
  check?: Check;
  /** Why the server would not judge it at all. */
  problem?: { code: string; detail: string };
}

/** A move on its way in. It is sent again, fuller each time, until the server takes it. */
export interface Draft extends Unsettled {
  kind?: undefined;
  move: Move;
  anyway: string[];
  /** Until the player confirms, the move is only checked. */
  confirmed: boolean;
  /** The player has read its cautions, and gone on. */
  heeded?: boolean;
  previous?: Draft;
  /** That of the summary in `check` or `foreseen`. */
  language?: Language;
  /** What this phone's rules made of it while the server was out of reach, as the player saw it. */
  foreseen?: Pick<Check, "move" | "summary" | "changes" | "workings" | "breaches">;
  /** This phone's rules are not to judge it: they may not know of the others' moves. */
  deferred?: boolean;
  /** What it did on the server, if that is not what was foreseen. */
  stored?: Change[];
}

/** A withdrawal takes back a discarded write, in case it was stored. `target` is its revision. */
export type Rewrite = Unsettled &
  (
    | { kind: "undo" | "redo" }
    | { kind: "amendment"; amendment: Amendment }
    | { kind: "withdrawal"; of: string; target?: number }
  );

/** Whatever adds an entry to a table's log. Phones keep these, so their shape is a stored format. */
export type Write = Draft | Rewrite;

export function isDraft(write: Write): write is Draft {
  return write.kind === undefined;
}

export function isConfirmed(write: Write): boolean {
  return !isDraft(write) || write.confirmed;
}

/** The server has answered, and the player has to. */
export function isHeld(write: Write): boolean {
  return Boolean(write.check ?? write.problem ?? (isDraft(write) && write.stored));
}

/** It was sent and no reply has come, so it may or may not be in the log. */
export function isInDoubt(write: Write): boolean {
  return isConfirmed(write) && !isHeld(write) && !write.unsent;
}

/** Also one in doubt that this phone's own rules hold up, and one that came out otherwise. */
export function mayBeStored(write: Write): boolean {
  return isInDoubt(write) || write.unsent === false || Boolean(isDraft(write) && write.stored);
}
