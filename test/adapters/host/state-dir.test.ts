import { isAbsolute, resolve } from "node:path";
import { expect, test } from "vitest";
import { findStateDir } from "../../../src/adapters/host/state-dir.ts";

test("READYQ_STATE_DIR comes first, then XDG_STATE_HOME", () => {
  const XDG_STATE_HOME = resolve("state");
  expect(findStateDir({ READYQ_STATE_DIR: "mine", XDG_STATE_HOME })).toBe(resolve("mine"));
  expect(findStateDir({ READYQ_STATE_DIR: "", XDG_STATE_HOME })).toBe(resolve("state/readyq"));
});

test("otherwise it is a folder of the user's", () => {
  expect(findStateDir({})).toSatisfy(isAbsolute);
  expect(findStateDir({})).toMatch(/readyq(\\Data)?$/);
});
