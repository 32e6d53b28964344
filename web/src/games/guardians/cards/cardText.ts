import { api, unwrap } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { useLoaded } from "../../../ui/useLoaded";
import { hasTerm, language, term } from "../../../words";
import { capitalised } from "../../../words/fill";
import { type Card, cardName, cardOf, type GuardiansState, printed } from "../model";
import { inJapaneseOrder } from "./clauseOrder";

type Text = Schemas["GuardiansCardText"];
type Clause = Text["does"][number]["body"][number];

/** A typed card uses the text of the card named by `like`, or else of the card it replaces. */
export function textOf(id: string, card: Card | undefined): Text | undefined {
  return printed.texts[card?.abilities ? (card.abilities.like ?? "") : id];
}

/** One sentence for each ability. The host describes a typed card's abilities. */
export function useAbilityTexts(id: string, card: Card): string[] {
  const { abilities } = card;
  const typed = useLoaded(
    async () =>
      abilities && unwrap(api().POST("/games/guardians/card-descriptions", { body: abilities })),
    [JSON.stringify(abilities)],
  );
  const sentences = ((typed.value ?? textOf(id, card))?.does ?? []).map(({ head, body }) =>
    [head, body]
      .filter((clauses) => clauses.length > 0)
      .map((clauses) => (language.value === "ja" ? inJapaneseOrder(clauses) : clauses))
      .map((clauses) => clauses.reduce(appendClause, ""))
      .join(term("gist", "colon")),
  );
  return sentences.map(capitalised);
}

export function usesOlderTexts(state: GuardiansState): boolean {
  return state.turn <= (state.older_texts_until ?? 0);
}

/** The reminder that applies at this table now. */
export function currentReminder(id: string, state: GuardiansState): Text["reminder"] | undefined {
  const text = textOf(id, cardOf(id, state));
  return usesOlderTexts(state) ? text?.older_reminder : text?.reminder;
}

export function abilityLabel(id: string, state: GuardiansState): string {
  const label = textOf(id, cardOf(id, state))?.optional?.label ?? "use";
  return term("button", label, { card: cardName(id, state) });
}

function appendClause(before: string, clause: Clause): string {
  const { separator = "comma" } = clause;
  const text = formatClause(clause);
  if (!before) return text;
  // A Japanese remark in brackets needs no comma, and two such remarks share their brackets.
  if (text.startsWith("（")) {
    return before.endsWith("）") ? `${before.slice(0, -1)}、${text.slice(1)}` : before + text;
  }
  // A clause that gives our reading of a rule already ends with a full stop.
  const start = before.replace(/[.。]$/, "");
  return start + term("gist", separator) + (separator === "stop" ? capitalised(text) : text);
}

function formatClause({ code, blanks }: Clause): string {
  const filled = Object.entries(blanks).map(([name, words]) => [name, joinWords(words)]);
  return term("gist", code, Object.fromEntries(filled));
}

function joinWords(words: string[]): string {
  const append = (before: string, key: string) =>
    term("gist", "run_on", { words: before, word: translateWord(key) });
  // Japanese adjectives that are joined by "or" share the last one's の.
  return words.reduce(append, "").trim().replaceAll(" )", ")").replaceAll("のか", "か");
}

function translateWord(key: string): string {
  const [section = "", id] = key.split(".");
  if (id === undefined) return key;
  return hasTerm(section, id) ? term(section, id) : cardName(id, null);
}

export function describeFoe(foe: string): string {
  const isVice = (printed.vices as string[]).includes(foe);
  const isClass = (printed.classes as string[]).includes(foe);
  const words = [`trait.${foe}`, "who.creatures"];
  return joinWords(isClass ? words.slice(0, 1) : isVice ? words.toReversed() : words);
}
