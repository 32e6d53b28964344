import type { Move } from "../../api/types";
import { gameWords, hasTerm, t, term } from "../../words";
import { placeholders, signed } from "../../words/fill";
import { checkOf, type Write } from "../outbox/writes";
import { describeEdit } from "./adjustments";
import type { Session } from "./session";

/** A write in one line: the service's summary, or else its move's label. */
export function writeLabel(session: Session, write: Write): string {
  const { what } = write;
  if (write.kind === "undo") return t("undo_what", { what });
  if (write.kind === "amendment") return term("summary", write.amendment.op, { what });
  if (write.kind === "redo") return what;
  return (checkOf(write) ?? write.preview)?.summary ?? moveLabel(session, write.move);
}

/** Stands in for the summary of a move that no rules have judged yet. It has only the move's fields. */
export function moveLabel(session: Session, move: Move): string {
  const format = (field: string, value: unknown): string => {
    if (typeof value === "number") return field === "by" ? signed(value) : String(value);
    if (typeof value !== "string") {
      const parts = Object.values(value ?? {}).map((part) => format(field, part));
      return parts.join(field === "path" ? "–" : ", ") || "…";
    }
    if (["name", "face", "space", "path"].includes(field)) return value;
    return hasTerm(field, value) ? term(field, value) : session.ui.sourceName(value, session.state);
  };
  // A card that is typed in with its move is not in the box yet.
  const face = "face" in move ? move.face?.name : undefined;
  const fields: Record<string, unknown> = { ...move, face };
  const names = placeholders(term("move", move.type));
  const facts = names.map((name) => [
    name,
    (name === "card" && face) || format(name, fields[name]),
  ]);
  const what = correctionLabel(session, move) ?? term("move", move.type, Object.fromEntries(facts));
  return move.player ? t("who_what", { who: session.nameOf(move.player), what }) : what;
}

function correctionLabel(session: Session, move: Move): string | undefined {
  if (move.type === "house_rule") {
    const code = move.waived === false ? "house_rule_ended" : "house_rule";
    return term("move", code, { rule: ruleName(move.code) });
  }
  if (move.type !== "adjust") return undefined;
  const edits = move.edits.flatMap((edit) => describeEdit(session, edit) ?? []);
  return term("move", "adjust", { what: edits.join(", ") || t("the_books") });
}

/** A rule with no name is shown as its breach's sentence, with the facts left out. */
export function ruleName(code: string): string {
  if (hasTerm("rule", code)) return term("rule", code);
  const blanks = placeholders(gameWords.value[`breach.${code}`] ?? "").map((name) => [name, "…"]);
  return term("breach", code, Object.fromEntries(blanks));
}
