import { expect, test } from "vitest";
import { assignColours } from "./colours";

test("players who choose nothing have their seats' colours", () => {
  expect(assignColours(5)).toEqual(["red", "blue", "green", "yellow", "purple"]);
});

test("a player whose seat's colour is taken gets a free one, and disturbs nobody else", () => {
  expect(assignColours(4, [null, null, null, "red"])).toEqual(["yellow", "blue", "green", "red"]);
});

test("of two wishes for one colour, the earlier round's is granted", () => {
  expect(assignColours(2, [null, "black"], ["black", "white"])).toEqual(["red", "black"]);
});
