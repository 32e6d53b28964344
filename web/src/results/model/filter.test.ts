import { expect, test } from "vitest";
import { makeResult } from "../testing/makeResult";
import { type Filter, filterResults, WITHOUT_EXPANSIONS } from "./filter";

const two = { Ada: 1, Ben: 2 };
const results = [
  makeResult(Date.parse("2025-12-31T23:59"), two, { id: "a", map: "hellas", expansions: [] }),
  makeResult(Date.parse("2026-01-01T00:00"), two, { id: "b", expansions: ["prelude", "venus"] }),
  makeResult(Date.parse("2026-01-02T12:00"), { ...two, Cho: 3 }, { id: "c", map: "hellas" }),
  makeResult(Date.parse("2026-01-02T12:00"), two, { id: "d", isDateUnknown: true }),
];

test.each<[Filter, string]>([
  [{}, "abcd"],
  [{ playerCount: 3 }, "c"],
  [{ map: "hellas" }, "ac"],
  [{ map: "hellas", playerCount: 2 }, "a"],
  [{ expansion: "venus" }, "b"],
  [{ expansion: WITHOUT_EXPANSIONS }, "a"],
  [{ to: "2025-12-31" }, "a"],
  [{ from: "2026-01-01" }, "bc"],
  [{ from: "2026-01-01", to: "2026-01-01" }, "b"],
])("%j matches %s", (filter, ids) => {
  expect(filterResults(results, filter).map(({ id }) => id)).toEqual([...ids]);
});
