import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { settingsJsonSchema } from "../../../src/core/settings/json-schema.ts";
import { parseSettings } from "../../../src/core/settings/parse-settings.ts";

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), "utf8");
const committed = JSON.parse(read("docs/settings.schema.json"));
const validate = new Ajv({ allowUnionTypes: true }).compile(committed);
const examples = Array.from(read("docs/settings.md").matchAll(/```yaml\n(.*?)```/gs), (match) => match[1]);

test("the committed schema is current", () => {
  expect(committed, "Run: node scripts/node24.js scripts/settings-schema.ts").toEqual(settingsJsonSchema());
});

test("every key has a description for the editor to show", () => {
  const keys = [];
  JSON.stringify(committed, (name, value) => {
    if (name === "properties") keys.push(...Object.entries(value));
    return value;
  });
  expect(keys.length).toBeGreaterThan(40);
  expect(keys.filter(([, { description }]) => !description)).toEqual([]);
});

test.each([
  ...examples,
  "# nothing yet",
  "labels:",
  "labels: { ready: 1.10, held: [paused, 2026] }",
  "adopt: yes",
  "trusted: octocat",
  "hold-labels: false",
  "hold-labels: [no, true]",
  "comments: off",
  "briefing: off",
  "briefing: false",
  "briefing: 12",
  "settle: 0",
  "claims: { lease: 1.5 hours }",
  "projects: { web: { label: 2026 } }",
])("readyq and the schema both accept %j", (text) => {
  expect(() => parseSettings(text)).not.toThrow();
  expect(validate(parse(text)), JSON.stringify(validate.errors)).toBe(true);
});

test.each([
  "lables: {}",
  "labels: { redy: go }",
  "adopt: maybe",
  "trusted: true",
  "comments: some",
  "briefing: { tokens: 10 }",
  "briefing: later",
  "settle: 30",
  "claims: { lease: soon }",
  "claims: { lease: 0 }",
  "ready-limit: -1",
  "projects: { web: { paths: apps/web } }",
  "[ready]",
])("readyq and the schema both refuse %j", (text) => {
  expect(() => parseSettings(text)).toThrow(/line 1/);
  expect(validate(parse(text))).toBe(false);
});
