import { expect, test } from "vitest";
import { dayOf } from "../../model/days";
import { findDateOrders, parseDate } from "./dates";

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
