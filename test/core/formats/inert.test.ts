import { expect, test } from "vitest";
import { defuse, isInert, showsTheSame } from "../../../src/core/formats/inert.ts";

test.each([
  ["@ada and @acme/team.", "`@ada` and `@acme/team`."],
  ["See @lib/web/order_list.ex and @AGENTS.md.", "See `@lib/web/order_list.ex` and `@AGENTS.md`."],
  ["_@ada_", "_`@ada`_"],
  ["PR#12, GH-3, acme/lib#4 and \\#5", "`PR#12`, `GH-3`, `acme/lib#4` and `#5`"],
  ["See https://github.com/a/b/issues/7.", "See `https://github.com/a/b/issues/7`."],
  ["<https://github.com/a/b/pull/7>", "`https://github.com/a/b/pull/7`"],
  ["[bug #7](https://github.com/a/b/issues/7)", "bug `#7` (`https://github.com/a/b/issues/7`)"],
  ["```\n@ada\n```\n@ada", "```\n@ada\n```\n`@ada`"],
  ["`x`@ada, @bob`y` and #1#2", "`x` `@ada`, `@bob` `y` and `#1` `#2`"],
  ["[@ada](/@ada) ![#1](a.png#1)", "[`@ada`](/@ada) ![`#1`](a.png#1)"],
])("%j is defused", (text, defused) => {
  expect(isInert(text)).toBe(false);
  expect(defuse(text)).toBe(defused);
  expect(isInert(defused)).toBe(true);
  expect(showsTheSame(text, defused)).toBe(true);
});

test.each([
  "ada@example.com",
  "`@ada` and ``a ` #1``",
  "    @Override",
  "https://example.com/@ada#12",
  "# 1 and #fff",
  "it&#39;s",
  '[rel](docs/a.md#1-intro), [p](/@scope/pkg "by @ada") and [x](<a (b).md#2>)',
  "[rel]\n\n[rel]: docs/a.md#1-intro",
])("%j is left as it is", (text) => {
  expect(defuse(text)).toBe(text);
  expect(isInert(text)).toBe(true);
});

test.each(["a stray ` before @ada", "<div>\n#12\n</div>", "&#64;ada", "[x][1]\n\n[1]: /a/b/issues/&#49;"])(
  "%j cannot be defused in place, and that is noticed",
  (text) => expect(isInert(defuse(text))).toBe(false),
);
