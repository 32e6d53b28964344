import { expect, test } from "vitest";
import { makeResult } from "../../testing/makeResult";
import { makeResolver, spellingKey } from "./spellings";

const CORPORATIONS = [
  ...["Teractor", "TerraLabs Research", "Valley Trust", "United Nations Mars Initiative"],
  ...["Morning Star Inc.", "Stormcraft Incorporated", "Interplanetary Cinematics", "CrediCor"],
  ...["Ecoline", "EcoTec", "Tharsis Republic", "Cheung Shing MARS"],
];
const sides = CORPORATIONS.map((name): [string, string] => [name, name]);
const LABELS = { mars: { sides, maps: [], expansions: [] } };

function playAs(text: string) {
  const result = makeResult(1, { Ada: 1 }, { map: "ELYSIUM／Draft" });
  return { ...result, players: [{ name: "Ada", won: true, side: { id: text, name: text } }] };
}

test.each(
  Object.entries({
    Terractor: "Teractor",
    Valley: "Valley Trust",
    United: "United Nations Mars Initiative",
    UNMI: "United Nations Mars Initiative",
    MSI: "Morning Star Inc.",
    "Storm Craft Incorporated": "Stormcraft Incorporated",
    "INTERPLAN. CINEMATICS": "Interplanetary Cinematics",
    Cinematics: "Interplanetary Cinematics",
    Tharsis: "Tharsis Republic",
    "Red／Ecoline": "Ecoline",
    Red: "Red",
    Eco: "Eco",
    Arcadian: "Arcadian",
    테랙터: "테랙터",
  }),
)("the corporation %s is stored as %s", (text, id) => {
  const { map, players } = makeResolver(LABELS, new Map()).resolve(playAs(text));
  expect([map, players[0]?.side?.id]).toEqual(["elysium", id]);
});

test("the user's answer replaces a guessed spelling", () => {
  const answers = new Map([
    [spellingKey({ game: "mars", kind: "sides", text: "Valley" }), undefined],
  ]);
  expect(makeResolver(LABELS, answers).resolve(playAs("Valley")).players[0]?.side?.name).toBe(
    "Valley",
  );
});
