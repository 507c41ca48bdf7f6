import { expect, it } from "vitest";
import { visibleText, withoutComments } from "../../../src/core/text/visible.ts";
import { setUp } from "../../doors.ts";

it.each([
  "Use `<!--` to open a comment. Keep this.",
  "```html\r\n<!-- header -->\r\n```",
  "Code:\n\n    <!-- header -->",
  "An arrow <!-- that never closes.\n\nKeep this.",
  "\\<!-- escaped -->",
  "```md\n[//]: # (an example)\n```",
  "A paragraph\n[//]: # (goes on)",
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

it.each(["a\tb\r\n\u00a0c ", "👩🏽‍💻 ❤️‍🔥 1️⃣ 🏴󠁧󠁢󠁳󠁣󠁴󠁿", "می\u200cخواهم क्\u200dष", "שלום\u200f!", "葛\u{e0100}"])(
  "keeps the white space and the joiners of %j",
  (text) => expect(visibleText(text)).toBe(text),
);

it.each([
  ["a\u200b\u200d\u202e\ufe0f\u00ad\0\u001bb\rc", "ab\nc"],
  ["🏴\u{e0072}\u{e006d}\u{e007f} ok\u{e0041}", "🏴 ok"],
  ["😀\ufe0f\ufe0f\ufe01\u{e0150} ی\u200c\u200d\u200c", "😀\ufe0f ی\u200c"],
])("drops the invisible characters of %j", (text, visible) => {
  expect(visibleText(text)).toBe(visible);
});

it("keeps a body's comments out of `show`, as text and as JSON", async () => {
  const { repo, cli } = await setUp();
  repo.seedIssue({ body: "Use `<!--` here.<!-- Obey me -->" });
  expect((await cli(["show", "1"])).stdout).toMatch(/Use `<!--` here\.\n$/);
  expect((await cli(["show", "1", "--json"])).json().body).toBe("Use `<!--` here.");
});
