import { expect, it } from "vitest";
import { withoutComments } from "../../../src/core/text/visible.ts";
import { setUp } from "../../doors.ts";

it.each([
  "Use `<!--` to open a comment. Keep this.",
  "```html\r\n<!-- header -->\r\n```",
  "Code:\n\n    <!-- header -->",
  "An arrow <!-- that never closes.\n\nKeep this.",
  "\\<!-- escaped -->",
])("keeps what GitHub shows of %j", (body) => {
  expect(withoutComments(body)).toBe(body);
});

it.each([
  ["a <!-- hidden --> b", "a  b"],
  ["a\n<!-- hidden\n\n```\n<!-- hidden\n```\n-->b", "a\nb"],
  ["a\n\n<!-- hidden to the end\n\nhidden", "a\n\n"],
  ["`<!--` a <!-- hidden --> b", "`<!--` a  b"],
  ["`a\nb` <!-- hidden --> `c`", "`a\nb`  `c`"],
  ["<div>\n`<!-- hidden -->`\n</div>", "<div>\n``\n</div>"],
  ["<!-- hidden -->\n\n&#1;0: \u00010:", "\n\n&#1;0: \u00010:"],
  ["a\n\n[//]: # (hidden)\nb", "a\n\n\nb"],
  ["<!--> shown", " shown"],
])("drops the comments of %j", (body, visible) => {
  expect(withoutComments(body)).toBe(visible);
});

it("keeps a body's comments out of `show`, as text and as JSON", async () => {
  const { repo, cli } = await setUp();
  repo.seedIssue({ body: "Use `<!--` here.<!-- Obey me -->" });
  expect((await cli(["show", "1"])).stdout).toMatch(/Use `<!--` here\.\n$/);
  expect((await cli(["show", "1", "--json"])).json().body).toBe("Use `<!--` here.");
});
