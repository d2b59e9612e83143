import { expect, it } from "vitest";
import { readBirthDate } from "./birth-date.ts";

it.each([
  ["2012年11月25日", "2012-11-25"],
  ["20121125", "2012-11-25"],
  ["25/11/2012", "2012-11-25"],
  ["11/25/2012", "2012-11-25"],
  ["25.11.2012", "2012-11-25"],
  ["25 Nov 2012", "2012-11-25"],
  ["November 25, 2012", "2012-11-25"],
  ["41238", "2012-11-25"],
  ["03/04/2012", "2012-04-03"],
  ["2012.3", "2012-03-31"],
  ["25/25/2012", undefined],
  ["不详", undefined],
  ["", undefined],
])("reads the date of birth %j as %s", (cell, day) => {
  expect(readBirthDate(cell)?.toISOString().slice(0, 10)).toBe(day);
});
