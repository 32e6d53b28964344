import { expect, test } from "vitest";
import { inJapaneseOrder } from "./clauseOrder";

const codesInOrder = (...codes: string[]) =>
  inJapaneseOrder(codes.map((code) => ({ code }))).map(({ code }) => code);

test("conditions, counts and costs come before the main clause, and remarks stay after it", () => {
  expect(codesInOrder("bonus", "per_swamps", "vs")).toEqual(["vs", "per_swamps", "bonus"]);
  expect(codesInOrder("limit", "limit_of")).toEqual(["limit_of", "limit"]);
  expect(codesInOrder("receives", "receives_by", "receives_cmp", "cost")).toEqual([
    "receives_by",
    "cost",
    "receives",
    "receives_cmp",
  ]);
});

test("a clause stays in its own sentence", () => {
  const clauses = [
    { code: "lasts", separator: "comma" },
    { code: "bonus", separator: "colon" },
    { code: "vs", separator: "comma" },
  ];
  expect(inJapaneseOrder(clauses)).toEqual([
    { code: "lasts", separator: "comma" },
    { code: "vs", separator: "colon" },
    { code: "bonus", separator: "comma" },
  ]);
});
