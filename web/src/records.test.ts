import { describe, expect, test } from "vitest";
import { diffBoxes, mergeBoxes, withEdit } from "./table/box/boxEdits";
import { valueAt, withChanges } from "./table/model/changes";
import { fill } from "./words/fill";

describe.each(["constructor", "toString", "__proto__"])("the id %s", (id) => {
  const cards = (card: object) => ({ cards: { [id]: card } });

  test("has no value until one is set", () => {
    expect(valueAt({ awards: {} }, `awards.${id}`)).toBeUndefined();
    expect(fill(`$${id}`, {})).toBe(`$${id}`);
  });

  test("is changed like any other", () => {
    const added = withChanges({ cards: {} }, [{ key: `cards.${id}`, after: { cost: 1 } }]);
    const changed = withChanges(added, [{ key: `cards.${id}.cost`, after: 2 }]);
    expect(JSON.stringify(changed)).toBe(JSON.stringify(cards({ cost: 2 })));
    expect({}).not.toHaveProperty("cost");
  });

  test("is stored in a box like any other", () => {
    const ours = { cards: { ogre: { cost: 1 } } };
    const theirs = withEdit({}, `cards.${id}`, { cost: 2 });
    const both = mergeBoxes(ours, theirs);
    expect(Object.entries(both.cards as object)).toEqual([
      ["ogre", { cost: 1 }],
      [id, { cost: 2 }],
    ]);
    const found = diffBoxes(ours, both, ({ key }) => key.includes("."));
    expect(found).toEqual([{ key: `cards.${id}`, ours: undefined, theirs: { cost: 2 } }]);
  });
});
