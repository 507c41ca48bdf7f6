import * as fc from "fast-check";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { table } from "../../../src/doors/cli/table.ts";

const HEADER = ["TASK", "TITLE", "WHO"];

test("columns line up by what a terminal shows", () => {
  const rows = [
    ["#1", "設計", "a"],
    ["#2", "👨‍👩‍👧 e\u0301", "b"],
    ["#30", "plain", ""],
  ];
  expect(table(HEADER, rows, Infinity).split("\n")).toEqual([
    "TASK  TITLE  WHO",
    "#1    設計   a",
    "#2    👨‍👩‍👧 e\u0301   b",
    "#30   plain",
  ]);
});

test("a title cannot colour, break or reorder its row", () => {
  const title = "\u001b[31mred\u001b[0m one\rtwo\nthree\tfour\u2028\u202efive\u0007\u009b";
  expect(table(["TITLE"], [[title]], Infinity)).toBe("TITLE\nred one two three four five");
});

test("a narrow terminal cuts the title and never the task's name", () => {
  const row = ["project-7e7ddffa.12.3", "A title that is much too long", "maintainer"];
  expect(table(HEADER, [row], 50).split("\n")[1]).toBe("project-7e7ddffa.12.3  A title that …  maintainer");
  expect(table(HEADER, [row], 10).split("\n")[1]).toBe("project-7e7ddffa.12.3  A title…  maintai…");
});

test("every row fits a terminal of 30 columns or more", async () => {
  const text = fc.string({
    unit: fc.constantFrom("a", " ", "設", "👍🏽", "e\u0301", "\n", "\u001b"),
    maxLength: 90,
    size: "max",
  });
  const rows = fc.array(fc.tuple(fc.constant("#1234"), text, text), { maxLength: 4 });
  await fc.assert(
    fc.property(rows, fc.integer({ min: 30, max: 120 }), (cells, columns) => {
      for (const line of table(HEADER, cells, columns).split("\n")) expect(stringWidth(line)).toBeLessThan(columns);
    }),
    { seed: 1, numRuns: 50 },
  );
});
