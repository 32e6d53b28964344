import { expect, test } from "vitest";
import { isBetterMatch, search } from "./search";

const CARDS = [
  { names: ["Big Asteroid"], number: "011" },
  { names: ["Asteroid", "アステロイド"], number: "009" },
  { names: ["Inventors' Guild"], number: "006" },
  { names: ["Rad-Suits"], number: "186" },
  { names: ["Business Network"], number: "110" },
];
const found = (typed: string) => search(CARDS, typed, (card) => card).map((card) => card.number);

test("a name that starts with the text comes before one that contains it", () => {
  expect(found("ast")).toEqual(["009", "011"]);
});

test("a number needs no leading zeros, and comes before longer ones", () => {
  expect(found("11")).toEqual(["011", "110"]);
});

test("case, width, accents and punctuation do not matter", () => {
  expect(found("ＲＡＤ ｓúits")).toEqual(["186"]);
  expect(found("inventors g")).toEqual(["006"]);
  expect(found("１８６")).toEqual(["186"]);
});

test("hiragana finds katakana", () => {
  expect(found("あすてろ")).toEqual(["009"]);
});

test("an empty query finds nothing", () => {
  expect(found("  ")).toEqual([]);
});

test("typos still match", () => {
  expect(found("astreoid")).toEqual(["011", "009"]);
  expect(found("busness")).toEqual(["110"]);
  expect(found("netwprk")).toEqual(["110"]);
  expect(found("xyz")).toEqual([]);
});

test("four letters may have one typo of any kind, and nine may have two", () => {
  for (const typed of ["guixd", "guiild", "gild", "giuld", "uild", "inevntorz"]) {
    expect(found(typed)).toEqual(["006"]);
  }
  for (const typed of ["gxi", "gxixd", "inevntoz", "inevmtorz"]) expect(found(typed)).toEqual([]);
});

test("the letters that an IME has not yet turned into kana are ignored", () => {
  expect(found("あすｔ")).toEqual(["009"]);
});

test("an exact name comes before longer ones that begin with it", () => {
  const names = ["Asteroid Mining", "Research Outpost", "Asteroid", "Research"];
  const first = (typed: string) => search(names, typed, (name) => ({ names: [name] }))[0];
  expect([first("Asteroid"), first("research")]).toEqual(["Asteroid", "Research"]);
});

test("a number needs no letter prefix, and comes before longer ones", () => {
  const numbers = ["600", "P16", "P06", "006"];
  const ranked = (typed: string) => search(numbers, typed, (number) => ({ names: [], number }));
  expect(ranked("6")).toEqual(["006", "P06", "600"]);
  expect(ranked("p6")).toEqual(["P06"]);
});

test("an exact name is a better match than a longer one, and a tie is not", () => {
  const [exact, longer] = [{ names: ["Mine"] }, { names: ["Mineral Deposit"] }];
  expect(isBetterMatch(exact, longer, "mine")).toBe(true);
  expect(isBetterMatch(longer, exact, "mine")).toBe(false);
  expect(isBetterMatch(exact, longer, "min")).toBe(false);
});
