import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { linksIn, withLink } from "../../../src/core/text/edit/lines.ts";
import { struckOut } from "../../../src/core/text/edit/strike.ts";
import { createBodyReader } from "../../../src/core/text/read-body.ts";

const reader = createBodyReader({ phrases: {}, host: "github.com" });
const pageOf = (number = 500) => ({
  repo: "acme/app",
  read: (body) => ({ ...reader(body, { repo: "acme/app", number }), order: [] }),
});
const blocker = (number) => ({ type: "blockedBy", id: `acme/app#${number}` });
const withoutLink = (page, body, { type, id }) =>
  struckOut(page, body, (reading) => ({
    ...reading,
    links: { ...reading.links, [type]: reading.links[type].filter((other) => other !== id) },
  }));
const names = (reading) => linksIn(reading).map(({ type, id }) => `${type} ${id}`);

const cases = ["references", "more-references", "field-references"].flatMap((name) =>
  readFileSync(new URL(`../../cases/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line)),
);

test("striking a link of a sample body leaves its other links and all its text", () => {
  const wrong = [];
  const refused = [];
  let tried = 0;
  for (const { body, number } of cases) {
    const page = pageOf(number);
    const before = page.read(body ?? "");
    for (const link of linksIn(before)) {
      tried++;
      const edited = withoutLink(page, body, link);
      if (edited === null) {
        refused.push(link.id);
        continue;
      }
      const others = names(before).filter((name) => name !== `${link.type} ${link.id}`);
      const bare = (text) => text.replace(/~|<\/?del>/g, "");
      const kept = bare(edited).includes(bare(body));
      if (!kept || String(names(page.read(edited)).sort()) !== String(others.sort()))
        wrong.push({ body, link, edited });
    }
  }
  expect(wrong).toEqual([]);
  expect(refused).toEqual([]);
  expect(tried).toBeGreaterThan(500);
});

test("a link can be added to every sample body, and the others stay", () => {
  for (const { body, number } of cases) {
    const page = pageOf(number);
    const edited = withLink(page, body ?? "", blocker(4321));
    expect(names(page.read(edited)).sort(), body).toEqual(
      [...names(page.read(body ?? "")), "blockedBy acme/app#4321"].sort(),
    );
  }
});

test.each([
  ["```js\nopen", "Blocked by #7\n\n```js\nopen"],
  ["<!-- open", "Blocked by #7\n\n<!-- open"],
  ["> ⚠️ Needs #1\n\n```", "> ⚠️ Needs #1\n\nBlocked by #7\n\n```"],
  ['<!-- readyq:issue v1 {"key":"k"} -->\n\n```', '<!-- readyq:issue v1 {"key":"k"} -->\n\nBlocked by #7\n\n```'],
])("the line goes where it is read in %j", (body, expected) => {
  expect(withLink(pageOf(), body, blocker(7))).toBe(expected);
});

test.each([
  ["Needs #7. Unlike `#7` or #70, see #7.", "Needs ~~#7~~. Unlike `#7` or #70, see #7."],
  ["Needs #7 and acme/lib#7\r\nDepends on GH-7", "Needs ~~#7~~ and acme/lib#7\r\nDepends on ~~GH-7~~"],
  ["Needs [it](https://github.com/acme/app/issues/7).", "Needs ~~[it](https://github.com/acme/app/issues/7)~~."],
  ["Needs #6-#8", "Needs ~~#6-#8~~\n\nBlocked by #6\n\nBlocked by #8"],
  ["Blocked by ~~#7~~\n\nBlocked by #7", "Blocked by ~~#7~~\n\nBlocked by ~~#7~~"],
])("only what gives the link is struck in %j", (body, expected) => {
  expect(withoutLink(pageOf(), body, blocker(7))).toBe(expected);
});
