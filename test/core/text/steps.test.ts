import { expect, test } from "vitest";
import { read } from "./read.ts";

test("checkboxes are steps, in order and without their markup", () => {
  const body = "- [x] Add the **table**\r\n  * [X] Index `id`\r\n\r\n1. [ ] Write the [guide](https://example.com)";
  expect(read(body).steps).toEqual([
    { text: "Add the table", done: true },
    { text: "Index id", done: true },
    { text: "Write the guide", done: false },
  ]);
});

test("a checkbox that is a link is no step, but one that mentions an issue is", () => {
  const body = "- [ ] depends on: #3\n\n## Tasks\n\n- [ ] #4\n- [ ] Remove the shim from #5";
  expect(read(body).steps).toEqual([{ text: "Remove the shim from #5", done: false }]);
});

test.each([
  "```\n- [ ] In code\n```",
  "<!--\n- [ ] In a comment\n-->",
  "They wrote:\n\n> - [ ] In a quote",
  "- [ ] ~~Dropped~~",
  "- [ ]",
  "[ ] Outside a list",
  "- [x](https://example.com) is a link",
])("%j has no steps", (body) => {
  expect(read(body).steps).toEqual([]);
});
