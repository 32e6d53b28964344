import { expect, test } from "vitest";
import { assignColours } from "./colours";

test("players who choose nothing get the default colours", () => {
  expect(assignColours(5)).toEqual(["red", "blue", "green", "yellow", "purple"]);
});

test("a player whose default colour is taken gets a free one, and the others keep theirs", () => {
  expect(assignColours(4, [null, null, null, "red"])).toEqual(["yellow", "blue", "green", "red"]);
});

test("if two players want one colour, the earlier list wins", () => {
  expect(assignColours(2, [null, "black"], ["black", "white"])).toEqual(["red", "black"]);
});
