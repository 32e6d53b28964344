import { expect, test, vi } from "vitest";
import { makeResult } from "../testing/makeResult";
import { toCsvRows } from "./csvLayout";

// The words need a browser, so each text is its key here.
vi.mock("../../words", () => ({
  t: String,
  translator: () => String,
  term: (_: string, id: string) => id.toUpperCase(),
}));

test("the released columns come first, and unknown details are blank", () => {
  const details = { map: "hellas", expansions: ["prelude", "venus"], rounds: 9, seconds: 5400 };
  const player = {
    name: "Ada",
    total: 80,
    won: true,
    side: { id: "helion" },
    parts: { cards: 80 },
  };
  const unknown = { isDateUnknown: true, isSeatOrderUnknown: true, expansions: [] };
  const results = [
    makeResult(0, {}, { ...details, players: [player] }),
    makeResult(1, { Ben: undefined }, unknown),
  ];
  const rows = toCsvRows("mars", results, {
    sides: [["helion", "Helion"]],
    maps: [["hellas", "Hellas"]],
    expansions: [["venus", "Venus Next"]],
  });
  expect(rows[0]?.map((_, column) => rows.map((row) => row[column]))).toEqual([
    ["game", 1, 2],
    ["date", new Date(0), ""],
    ["players", 1, 1],
    ["player", "Ada", "Ben"],
    ["side", "Helion", ""],
    ["score", 80, ""],
    ["outcome", "won", "lost"],
    ["label_seat [seat]", 1, ""],
    ["label_map [map]", "Hellas", ""],
    ["label_expansions [expansions]", "prelude + Venus Next", ""],
    ["label_rounds [rounds]", 9, ""],
    ["label_minutes [minutes]", 90, ""],
    ["CARDS [part.cards]", 80, ""],
    ["game_id", "mars", "mars"],
    ["result_id", "0", "1"],
    ["began", "1970-01-01T00:00:00.000Z", ""],
    ["side_id", "helion", ""],
    ["map_id", "hellas", ""],
    ["expansion_ids", "prelude + venus", "none"],
  ]);
});
