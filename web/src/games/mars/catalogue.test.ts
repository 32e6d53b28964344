/** The app's logic on the real cards and words, which the service supplies. */

import "../../stubBrowser";
import type { ComponentChildren, VNode } from "preact";
import { beforeAll, describe, expect, test } from "vitest";
import { Service } from "../../../simulation/service";
import type { Schemas } from "../../api/types";
import { gameWords, term } from "../../words";
import { placeholders } from "../../words/fill";
import { ui } from ".";
import { bestMatches, searchCandidates } from "./cards/matchingCards";
import type { Phrase } from "./icons/elements";
import { Pictures } from "./icons/Pictures";
import { picturesOfCard } from "./icons/phrases";
import { Token } from "./icons/Token";
import { cardsIn } from "./inPlay";
import { type Card, type MarsState, printed, setCatalogue } from "./model";

const PLAYERS = { p1: { cards: { tardigrades: {}, regolith_eaters: {} } } };
const BASE = { players: PLAYERS, solo_goal: "terraforming" } as unknown as MarsState;
const EXPANSIONS = { prelude: true, prelude_2: true, promos: true, venus: 0, turmoil: {} };
const EVERYTHING = { ...BASE, ...EXPANSIONS, colonies: { luna: {} } } as unknown as MarsState;

beforeAll(async () => {
  const service = new Service();
  const cards = await service.request<Schemas["MarsCatalogue"]>({ url: "/games/mars/cards" });
  const words = await service.request<Schemas["Words"]>({ url: "/games/mars/words" });
  service.stop();
  setCatalogue(cards.json);
  gameWords.value = words.json.words;
}, 60_000);

describe("the card search", () => {
  function searchIn(cards: Card[]) {
    const candidates = searchCandidates(cards, BASE);
    return (query: string) => bestMatches(candidates, query).map(({ card }) => card);
  }

  test.each([
    ["letters", 12, (card: Card) => card.name.replace(/[^\p{L}\p{N}]/gu, "")],
    ["kana", 16, (card: Card) => card.japanese_reading ?? card.japanese_name],
  ])(
    "three %s find every project in the first %i rows",
    (_, rows, nameOf) => {
      const find = searchIn(cardsIn(EVERYTHING, ...printed.project_kinds));
      const projects = [...printed.cards.values()].filter(({ kind }) =>
        ["automated", "active", "event"].includes(kind),
      );
      // A promo that replaces a card has that card's name.
      const isFound = (card: Card) =>
        find(nameOf(card).slice(0, 3))
          .slice(0, rows)
          .some(({ name }) => name.includes(card.name));
      expect(projects).not.toEqual([]);
      expect(projects.filter((card) => !isFound(card)).map(({ id }) => id)).toEqual([]);
    },
    60_000,
  );

  test("an exact name or number comes first", () => {
    const find = searchIn(cardsIn(BASE, ...printed.project_kinds));
    const firsts = ["Asteroid", "research", "6"].map((query) => find(query)[0]?.number);
    expect(firsts).toEqual(["009", "090", "006"]);
    expect(searchIn(cardsIn(EVERYTHING, "prelude"))("6")[0]?.number).toBe("P06");
  });
});

describe("a card's icons", () => {
  type Element = VNode<{ children?: ComponentChildren; class?: string; of?: string }>;

  /** Small amounts of these are drawn as repeated icons, with no number. */
  const REPEATED = /^(raise_(temperature|oxygen|venus)|has_tags|min_cities|send_delegates)/;

  function elementsIn(node: ComponentChildren): Element[] {
    if (Array.isArray(node)) return node.flatMap(elementsIn);
    if (typeof node !== "object" || !node) return [];
    return [node as Element, ...elementsIn((node as Element).props.children)];
  }

  function readIcons(card: Card) {
    const elements = elementsIn(Pictures({ of: picturesOfCard(card.gist, card.holds) }));
    const withClass = (name: string) => elements.filter(({ props }) => props.class === name);
    const textOf = (some: Element[]) =>
      some.flatMap(({ props }) => (typeof props.children === "string" ? props.children : []));
    return {
      tokens: elements.filter(({ type }) => type === Token).map(({ props }) => props.of),
      hasMoney: withClass("picture-money").length > 0,
      text: textOf(elements).join(" "),
      words: textOf(withClass("picture-words")).join(" "),
    };
  }

  function factsInText(fact: unknown, code = "", name = ""): [string, string, string][] {
    if (Array.isArray(fact)) return fact.flatMap((each) => factsInText(each));
    if (typeof fact !== "object") return [[code, name, String(fact)]];
    const phrase = fact as Phrase;
    return placeholders(term("gist", phrase.code)).flatMap((placeholder) =>
      factsInText(phrase.facts[placeholder], phrase.code, placeholder),
    );
  }

  function factsMissingFromIcons(card: Card): string[] {
    const { tokens, hasMoney, text, words } = readIcons(card);
    const figures: string[] = text.match(/\d+/g) ?? [];
    const isShown = (code: string, name: string, fact: string) => {
      if (!["resource", "tag", "tile"].includes(name))
        return (
          !/\d$/.test(fact) || REPEATED.test(code) || figures.includes(fact.replace(/^[+−]/, ""))
        );
      const isDrawn = fact === "megacredits" ? hasMoney : tokens.includes(fact);
      return isDrawn || words.includes(term(name, fact));
    };
    return factsInText(card.gist).flatMap(([code, name, fact]) =>
      isShown(code, name, fact) ? [] : `${card.id}: ${fact}`,
    );
  }

  test("show every figure, resource, tag and tile of its text", () => {
    expect([...printed.cards.values()].flatMap(factsMissingFromIcons)).toEqual([]);
  });

  test("have no missing value", () => {
    const hasGap = (card: Card) => /undefined|NaN|\$/.test(JSON.stringify(readIcons(card)));
    expect([...printed.cards.values()].filter(hasGap).map(({ id }) => id)).toEqual([]);
  });

  test("need no words on two thirds of the cards", () => {
    const inIcons = [...printed.cards.values()].filter((card) => !readIcons(card).words);
    expect(inIcons.length).toBeGreaterThan((printed.cards.size * 2) / 3);
  });
});

test("the solo goal in a result names Venus only if it is in play", () => {
  const names = [BASE, EVERYTHING].map((state) => ui.factName?.("solo_goal", state));
  expect(names).toEqual(["Terraform Mars", "Terraform Mars and Venus"]);
});
