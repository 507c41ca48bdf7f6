import { expect, test } from "vitest";
import { readScope } from "../../../src/core/text/scope/read-scope.ts";

test.each([
  ["## File scope\n- src/a.ts\n- `docs/my notes.md` (new)\n## Steps\n- b/c.ts", ["src/a.ts", "docs/my notes.md"]],
  ["### FILE\u00a0SCOPE:\r\n\r\n* .\\src\\a.ts:12\r\n* /lib/\r\n", ["src/a.ts", "lib/"]],
  ["**File scope:** src/**/*.ts, pkg/__init__.py and Makefile", ["src/**/*.ts", "pkg/__init__.py", "Makefile"]],
  ["File scope: **/*.{ts,tsx}, **/test/**", ["**/*.{ts,tsx}", "**/test/**"]],
  ["**File scope**\n- [ ] Modify `a.ts` - call `b.run`\n- **lib/b.ts**\n\nSee c/d.ts too.", ["a.ts", "lib/b.ts"]],
  ["## 📁 Files to change\n```\nsrc/a.ts  # the parser\ndocs\n```", ["src/a.ts", "docs"]],
  ["## File scope\n| Path | Change |\n|---|---|\n| `a.ts` | uses b/c |", ["a.ts"]],
  ["| Key | Value |\n|---|---|\n| **File scope** | a.ts, b.ts |", ["a.ts", "b.ts"]],
  ["- File scope:\n  - a.ts\n- Other\n  - b.ts", ["a.ts"]],
  ["## File scope\n- [src/a.ts](https://x.test/a)\n- ~~b.ts~~\n- Not c.ts\n\nDo not touch:\n- d.ts", ["src/a.ts"]],
  ["## File scope\n- no-cache.ts\n- not-found.tsx", ["no-cache.ts", "not-found.tsx"]],
  ["### File scope\n\n_No response_", []],
  ["## File scope\n- a.ts (new), app/(auth)/b.ts (see c.ts)\n- Read / write code", ["a.ts", "app/(auth)/b.ts"]],
  ["File scope: N/A", []],
  ["## File scope\n<!-- such as\n\nsrc/a.ts -->\nTBD", []],
  ["> File scope: a.ts\n\n```\nFile scope: b.ts\n```\nThe file scope of c.ts is wrong", []],
])("the file scope of %j", (body, files) => {
  expect(readScope(body).files).toEqual(files);
});

test("too many paths are widened to their folders", () => {
  const paths = Array.from({ length: 500 }, (_, at) => `- src/part${at % 2}/file${at}.ts`);
  expect(readScope(`## File scope\n${paths.join("\n")}`).files).toEqual(["src/part0", "src/part1"]);
});

test.each([
  ["## Review Level: 2 (Plan and Code)", 2],
  ["**Review level:** 0", 0],
  ["### Review level\n\nThorough\n\n### Size", "thorough"],
  ["Review level: 0 / 1 / 2", null],
  ["### Review level\n\n_No response_", null],
])("the review level of %j", (body, level) => {
  expect(readScope(body).reviewLevel).toBe(level);
});
