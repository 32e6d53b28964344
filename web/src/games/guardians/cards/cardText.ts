import type { Schemas } from "../../../api/types";
import { hasTerm, term } from "../../../words";
import { capitalised, signed } from "../../../words/fill";
import { type Card, cardName, printed } from "../model";
import { t } from "../words";

type Text = Schemas["GuardiansCardText"];
type Clause = Text["does"][number]["body"][number];

/** A typed card has the text of the card that it is like, or else of the one it is typed over. */
export function textOf(id: string, card: Card | undefined): Text | undefined {
  return printed.texts[card?.abilities ? (card.abilities.like ?? "") : id];
}

/** One sentence for each ability. */
export function abilitiesOf(id: string, card: Card): string[] {
  const listed = (textOf(id, card)?.does ?? []).map(({ head, body }) =>
    [head, body]
      .filter((clauses) => clauses.length > 0)
      .map((clauses) => clauses.map(worded).join(term("gist", "comma")))
      .join(term("gist", "colon")),
  );
  return [...listed, ...typedAbilities(card)].map(capitalised);
}

export function reminderOf(id: string, card: Card | undefined): string | undefined {
  const reminder = textOf(id, card)?.reminder;
  return reminder ? term("reminder", reminder.code) : undefined;
}

function worded({ code, blanks }: Clause): string {
  const filled = Object.entries(blanks).map(([name, words]) => [name, joined(words)]);
  return term("gist", code, Object.fromEntries(filled));
}

function joined(words: string[]): string {
  const runOn = (before: string, key: string) =>
    term("gist", "run_on", { words: before, word: word(key) });
  return words.reduce(runOn, "").trim().replaceAll(" )", ")");
}

function word(key: string): string {
  const [section = "", id] = key.split(".");
  if (id === undefined) return key;
  return hasTerm(section, id) ? term(section, id) : cardName(id, null);
}

export function foeName(foe: string): string {
  const isVice = (printed.vices as string[]).includes(foe);
  const isClass = (printed.classes as string[]).includes(foe);
  const words = [`trait.${foe}`, "who.creatures"];
  return joined(isClass ? words.slice(0, 1) : isVice ? words.toReversed() : words);
}

function typedAbilities({ abilities: own }: Card): string[] {
  if (!own) return [];
  const against = (foe?: string | null) => foe && term("gist", "vs", { who: foeName(foe) });
  const element = (code: string, id?: string | null) =>
    id && term("gist", code, { element: term("element", id) });
  const sentences = [
    own.bonus && [signed(own.bonus), against(own.bonus_against)],
    own.command_bonus && [`${t("command_bonus")} ${signed(own.command_bonus)}`],
    own.destroys && [term("gist", "destroys"), against(own.destroys)],
    own.attack && [element("attack", own.attack)],
    own.area && [
      term("gist", "area", { amount: own.area }),
      element("area_element", own.area_element),
    ],
    own.bars_channeling && [t("bars_channeling")],
    ...(own.immune_to ?? []).map((id) => [term("gist", "immune_harm", { harm: term("harm", id) })]),
  ];
  return sentences.flatMap((each) =>
    each ? each.filter(Boolean).join(term("gist", "comma")) : [],
  );
}
