import { expect, test } from "vitest";
import { dayOf } from "../../model/days";
import { makeResult } from "../../model/makeResult";
import { findDateOrders, parseDate } from "./dates";
import { parseNumber } from "./scores";
import { makeResolver, spellingKey } from "./spellings";

test.each([
  ...["2024-09-07", "2024/9/7 20:15", "2024.09.07", "2024-09-07T20:15:44", "20240907", "45542"],
  ...["7 Sept 2024", "Saturday, September 7th, 2024", "07-Sep-24", "07.09.2024", "7/9/24"],
  ...["２０２４年９月７日(土)", "令和6年9月7日", "R6.9.7", `${new Date(2024, 8, 7, 20).getTime()}`],
])("%s is 7 September 2024", (text) => {
  expect(dayOf(parseDate(text) ?? 0)).toBe("2024-09-07");
});

test.each(["", "7 Sep", "9/7", "2024-02-30", "2024", "Mars 7 2024 x", "87"])(
  "%s is no date",
  (text) => {
    expect(parseDate(text)).toBeUndefined();
  },
);

test.each([
  [
    ["01/02/2024", "2024-03-04"],
    ["dmy", "mdy"],
  ],
  [["01/02/2024", "13/02/2024"], ["dmy"]],
  [["01/02/2024", "02/13/2024", "soon"], ["mdy"]],
  [
    ["13/02/2024", "02/13/2024"],
    ["dmy", "mdy"],
  ],
  [["02/02/2024"], ["dmy"]],
  [["24/09/07"], ["dmy", "ymd"]],
])("%j leaves open %j", (cells, orders) => {
  expect(findDateOrders(cells).orders).toEqual(orders);
});

test.each(
  Object.entries({ "41+5-2": 44, "44+9+": 53, "−4": -4, "7,5": 7.5, "0.1+0.2": 0.3, "87 VP": 87 }),
)("%s is %d points", (text, points) => expect(parseNumber(text)).toBe(points));

test.each(["", "1,234", "1.2.3", "2*3", "8 7", "1e3", "12345678"])("%s is no score", (text) => {
  expect(parseNumber(text)).toBeUndefined();
});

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
