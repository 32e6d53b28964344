import { expect, test, vi } from "vitest";
import type { Schemas } from "../../api/types";
import { stubStorage } from "../../stubStorage";
import type { Box } from "./boxEdits";

vi.mock("../../api/client", () => ({}));
vi.mock("../outbox/browserOutboxes", () => ({}));

/** The box of a new phone that has opened these tables, in this order. */
async function boxAfterOpening(...tables: { box: Box; entries?: object[] }[]): Promise<Box> {
  stubStorage({});
  const { boxes, mergeIntoPhoneBox } = await import("./savedBoxes");
  for (const table of tables)
    mergeIntoPhoneBox({ game: "insecta", entries: [], ...table } as Schemas["RecoveredBox"]);
  return boxes.value.insecta ?? {};
}

test("an edit and a removal reach a phone through a later table, and outlast an old one", async () => {
  const old = { box: { fragments: { 1: 1, 2: 3, 3: 5 } } };
  const changes = [
    { key: "box.fragments.2", before: 3, after: 4 },
    { key: "box.fragments.3", before: 5, after: null },
  ];
  const entries = [{ kind: "move", revision: 1, at: "2026-01-01T12:00:00Z", changes }];
  const bens = await boxAfterOpening(old, { box: { fragments: { 1: 1, 2: 4 } }, entries });
  expect(bens.fragments).toEqual({ 1: 1, 2: 4 });

  // Cho never opens the table with the edits, only one that began with Ben's box.
  const chos = await boxAfterOpening(old, { box: bens }, old);
  expect(chos.fragments).toEqual({ 1: 1, 2: 4 });
});
