import type { Change, Entry, Move, Schemas } from "../../api/types";
import { gameWords, hasTerm, t, term } from "../../words";
import { signed } from "../../words/fill";
import { describeEdit, settingAt } from "./adjustments";
import type { Session } from "./session";

/** A stored move may be of a type or shape that this release no longer has. Its type then stands. */
function describeGameMove({ ui, state }: Session, move: Move): string {
  try {
    return ui.describeMove(move, state) ?? move.type;
  } catch {
    return move.type;
  }
}

function describeMove(session: Session, move: Move): string {
  if (move.type === "house_rule") {
    return t(move.waived === false ? "checked_again" : "not_checked", {
      rule: describeRule(move.code),
    });
  }
  if (move.type === "count") return `${term("counter", move.counter)} ${signed(move.by)}`;
  if (move.type === "hand_in_sheet") return t("handed_in");
  if (move.type === "set_tracking") return t(`now_${move.tracking}`);
  if (move.type !== "adjust") return describeGameMove(session, move);
  const edits = move.edits.map((edit) => {
    const after = edit.op === "set" ? edit.value : null;
    const piece = {
      key: edit.key,
      before: null,
      after,
      why: { code: "", source: null },
      shortfall: 0,
    };
    return describeEdit(session, edit) ?? session.ui.describeChange(piece, session.state);
  });
  const what = edits.filter(Boolean).join(", ") || t("the_books");
  return t("corrected", { what: move.note ? `${what} (${move.note})` : what });
}

/** "Ada: Birds". */
export function describeEntry(
  session: Session,
  entry: Pick<Entry, "move"> & Partial<Entry>,
): string {
  const { move, amended } = entry;
  if (!move) return "";
  const what = describeMove(session, move);
  const text = move.player ? t("who_what", { who: session.nameOf(move.player), what }) : what;
  return amended?.[0] ? t(`amended_${amended[0].op}`, { what: text }) : text;
}

/** As `describeEntry`, and an undo or a redo by the entry that it acted on. */
export async function describeDeed(session: Session, entry: Entry): Promise<string> {
  if (entry.kind !== "undo" && entry.kind !== "redo") return describeEntry(session, entry);
  const target = await session.entry(entry.target ?? 0);
  return t(`${entry.kind}ne`, { what: target ? describeEntry(session, target) : "" });
}

/** A rule by its name if it has one, else by its breach's sentence with the facts left open. */
export function describeRule(code: string): string {
  if (hasTerm("rule", code)) return term("rule", code);
  return gameWords.value[`breach.${code}`]?.replace(/\$(\{\w+\}|\w+)/g, "…") ?? code;
}

export function describeChange(session: Session, change: Change): string | null {
  const { key, after, why } = change;
  if (key === "tracking" || key === "sheet") return null;
  const isCounter = session.keepsCounters && settingAt(session, key)?.kind === "number";
  const byHand =
    (isCounter || why.code === "adjustment") &&
    describeEdit(session, { op: "set", key, value: after });
  return session.ui.describeChange(change, session.state) ?? (byHand || null);
}

export function describeReason(session: Session, { code, source }: Change["why"]): string {
  const name = source ? session.ui.sourceName(source, session.state) : "";
  return hasTerm("reason", code) ? term("reason", code, { source: name }) : name;
}

/** A fact's name is the section that translates it, as in the server's own sentences. */
export function describeWorking(
  session: Session,
  { code, facts }: Schemas["Phrase"],
): string | null {
  if (!hasTerm("working", code)) return null;
  const worded = Object.entries(facts).map(([name, value]) => {
    if (typeof value !== "string") return [name, value];
    if (value in session.state.players) return [name, session.nameOf(value)];
    return [
      name,
      hasTerm(name, value) ? term(name, value) : session.ui.sourceName(value, session.state),
    ];
  });
  return term("working", code, Object.fromEntries(worded));
}
