import type { Change, Move, Schemas } from "../../api/types";
import { gameWords, hasTerm, type Language, language, t, term } from "../../words";
import { signed } from "../../words/fill";
import { checkOf, type Write } from "../outbox/writes";
import { describeEdit, settingAt } from "./adjustments";
import type { Session } from "./session";

const PLACEHOLDER = /\$(?:\{(\w+)\}|(\w+))/g;
/** Fields that read the same in every language. */
const VERBATIM = ["name", "space", "path"];

interface Told {
  move?: Move | null;
  summary?: string;
  /** Of the summary, if that is kept for longer than a screen keeps it. */
  language?: Language;
}

/** "Ada: Birds", as the rules worded it. A move that they have not seen yet is only named. */
export function describeEntry(session: Session, told: Told): string {
  const { move, summary = "" } = told;
  if (!move || (summary && (told.language ?? language.value) === language.value)) return summary;
  const what = nameMove(session, move);
  return move.player ? t("who_what", { who: session.nameOf(move.player), what }) : what;
}

export function describeWrite(session: Session, write: Write): string {
  const { what } = write;
  if (write.kind === "undo") return t("undo_what", { what });
  if (write.kind === "amendment") return term("summary", write.amendment.op, { what });
  const summary = (checkOf(write) ?? write.preview)?.summary;
  return write.kind === "redo" ? what : describeEntry(session, { move: write.move, summary });
}

/** The rules' own sentence for this type of move, filled in as far as that needs no rules. */
export function nameMove(session: Session, move: Move): string {
  const fields: Record<string, unknown> = { ...move };
  const spoken = (field: string, value: unknown): string => {
    if (typeof value === "number") return field === "by" ? signed(value) : String(value);
    if (typeof value === "string") {
      if (VERBATIM.includes(field)) return value;
      return hasTerm(field, value)
        ? term(field, value)
        : session.ui.sourceName(value, session.state);
    }
    if (!value) return "…";
    if (field === "face") return (value as { name: string }).name;
    const parts = Object.values(value).map((each) => spoken(field, each));
    return parts.join(field === "path" ? "–" : ", ");
  };
  if (move.type === "house_rule") {
    const code = move.waived === false ? "house_rule_ended" : "house_rule";
    return term("move", code, { rule: describeRule(move.code) });
  }
  if (move.type === "adjust") {
    const edits = move.edits.flatMap((edit) => describeEdit(session, edit) ?? []);
    return term("move", "adjust", { what: edits.join(", ") || t("the_books") });
  }
  return term("move", move.type).replace(PLACEHOLDER, (_, braced, bare) => {
    // A card that is typed in with its move is not in the box yet.
    const field = (braced ?? bare) === "card" && fields.face ? "face" : (braced ?? bare);
    return spoken(field, fields[field]);
  });
}

/** A rule by its name if it has one, else by its breach's sentence with the facts left open. */
export function describeRule(code: string): string {
  if (hasTerm("rule", code)) return term("rule", code);
  return gameWords.value[`breach.${code}`]?.replace(PLACEHOLDER, "…") ?? code;
}

export function describeChange(session: Session, change: Change): string | null {
  const { key, after, why } = change;
  if (["tracking", "sheet", "missing_figures"].includes(key)) return null;
  if (/^players\.p\d\.colour$/.test(key)) return term("seat_colour", String(after ?? "–"));
  const isCounter = session.keepsCounters && settingAt(session, key)?.kind === "number";
  const byHand =
    (isCounter || why.code === "adjustment") &&
    describeEdit(session, { op: "set", key, value: after });
  return session.ui.describeChange(change, session.state) ?? (byHand || null);
}

export function describeReason(
  session: Session,
  { code, source }: Change["why"],
  state = session.state,
): string {
  const name = source ? session.ui.sourceName(source, state) : "";
  return hasTerm("reason", code) ? term("reason", code, { source: name }) : name;
}

/** A fact's name is the section that translates it, as in the server's own sentences. */
export function describeWorking(
  session: Session,
  { code, facts }: Schemas["Phrase"],
  state = session.state,
): string | null {
  if (!hasTerm("working", code)) return null;
  const worded = Object.entries(facts).map(([name, value]) => {
    if (typeof value !== "string") return [name, value];
    if (session.players.includes(value)) return [name, session.nameOf(value)];
    return [name, hasTerm(name, value) ? term(name, value) : session.ui.sourceName(value, state)];
  });
  return term("working", code, Object.fromEntries(worded));
}
