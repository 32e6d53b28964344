import { expect, test, vi } from "vitest";
import type { Breach, Move } from "../../api/types";
import { remedyFor } from "./remedies";

vi.mock("./words", () => ({ t: (key: string) => key }));
vi.mock("./expansion", () => ({ expansions: [] }));

const unpaid = { type: "play_card", player: "p1", card: "mine" };
const paid = { ...unpaid, payment: { megacredits: 4 } } as Move;

test.each(["underpaid", "overpaid"])(
  "a move that is now %s is offered without its payment",
  (code) => {
    expect(remedyFor(paid, [{ code } as Breach])?.move).toEqual(unpaid);
  },
);

test("another breach has no remedy", () => {
  expect(remedyFor(paid, [{ code: "out_of_turn" } as Breach])).toBeUndefined();
});
