import { expect, test } from "vitest";
import { read } from "./read.ts";

test.each(["close", "closes", "closed", "fix", "fixes", "fixed", "resolve", "resolves", "resolved"])(
  "%s closes an issue",
  (keyword) => {
    expect(read(`This ${keyword} #7.`).closes).toEqual(["acme/app#7"]);
  },
);

test.each([
  ["CLOSES: #7", ["acme/app#7"]],
  ["**Fixes** Acme/Lib#7", ["acme/lib#7"]],
  ["Resolves https://github.com/acme/app/issues/7", ["acme/app#7"]],
  ["Fixes #7, fixes #8, closes #7", ["acme/app#7", "acme/app#8"]],
  ["Fixes #7, #8", ["acme/app#7"]],
  ["Depends on #6, fixes #7", ["acme/app#7"]],
  ["Fixes the crash in #7", []],
  ["Prefixes #7", []],
  ["Fixes #500", []],
  ["`Fixes #7`", []],
  ["<!-- Fixes #7 -->", []],
])("%j closes %j", (body, ids) => {
  expect(read(body).closes).toEqual(ids);
});
