import { expect, test } from "vitest";
import { requireFittingSqlite } from "../../src/adapters/mirror/sqlite.ts";

test("a better-sqlite3 that would crash this Node is refused with the remedy", () => {
  const check = (node, napi, installed) => () => requireFittingSqlite({ node, napi }, () => installed);
  expect(check("20.20.2", "9", "13.2.0")).toThrow(/newer Node than this one, 20\.20\.2/);
  expect(check("20.20.2", "9", "12.6.2")).not.toThrow();
  expect(check("24.1.0", "10", "13.2.0")).not.toThrow();
});
