import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as z from "zod";
import { parseSettings } from "../../../src/core/settings/parse-settings.ts";
import { settingsSchema } from "../../../src/core/settings/schema.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/settings/settings.ts";

const docs = readFileSync(new URL("../../../docs/settings.md", import.meta.url), "utf8");
const [documentedDefaults, example] = Array.from(docs.matchAll(/```yaml\n(.*?)```/gs), (match) => match[1]!);
const labels = (changed: object) => ({ labels: { ...DEFAULT_SETTINGS.labels, ...changed } });

test.each([
  ["an empty file", ""],
  ["only comments", "# nothing yet\n\n# settle: 1m\n"],
  ["an empty document", "---\n"],
  ["keys left empty", "labels:\n  # ready: go\nhold-labels:\nsettle: ~\nclaims:\n  lease: # as it comes\n"],
  ["the documented defaults", documentedDefaults!],
  ["a byte order mark and CRLF", `\uFEFF${documentedDefaults!.replaceAll("\n", "\r\n")}`],
])("%s gives the defaults", (_, text) => {
  expect(parseSettings(text)).toEqual(DEFAULT_SETTINGS);
});

test.each<[string, object]>([
  ["labels: { ready: go }", labels({ ready: ["go"] })],
  ["labels: { in-progress: [Ready, taken] }", labels({ "in-progress": ["Ready", "taken"] })],
  ["labels: { blocked: [] }", labels({ blocked: [] })],
  ["labels: { blocked: off }", labels({ blocked: [] })],
  [`labels: { ready: ${"🔥".repeat(50)} }`, labels({ ready: ["🔥".repeat(50)] })],
  [
    "labels: { ready: ready-for-agent }\naccept: { labels: accepted, required-for: Everyone }",
    { ...labels({ ready: ["ready-for-agent"] }), accept: { labels: ["accepted"], requiredFor: "everyone" } },
  ],
  ["adopt: yes", { adopt: true }],
  ["adopt:\ttrue", { adopt: true }],
  ['{ "adopt": true, "ready-limit": 20 }', { adopt: true, readyLimit: 20 }],
  [
    "pull-requests: { handoff: Off, status: on }",
    { pullRequests: { ...DEFAULT_SETTINGS.pullRequests, handoff: false, status: true } },
  ],
  ["hold-labels: paused", { holdLabels: ["paused"] }],
  ["hold-labels: [1.10, 007, no, Later, later]", { holdLabels: ["1.10", "007", "no", "Later"] }],
  ["hold-labels:\n  - paused\n  -\n", { holdLabels: ["paused"] }],
  ['ignore-labels: ["a, b", won’t do]', { ignoreLabels: ["a, b", "won’t do"] }],
  ["hold-labels: &same [later]\nignore-labels: *same", { holdLabels: ["later"], ignoreLabels: ["later"] }],
  ["epic-labels: none", { epicLabels: [] }],
  ['trusted: [@Octocat, "@mona_acme", app/renovate]', { trusted: ["octocat", "mona_acme", "renovate[bot]"] }],
  ["runs-as: My-App[bot]", { runsAs: ["my-app[bot]"] }],
  ["assigned: ready\nnot-planned: blocks", { assigned: "ready", notPlanned: "blocks" }],
  ["comments: off", { comments: "none" }],
  ["settle: 0", { settle: 0 }],
  ["settle: 5 minutes", { settle: 300_000 }],
  ["claims: { lease: 1.5h }", { claims: { ...DEFAULT_SETTINGS.claims, lease: 5_400_000 } }],
  ["briefing: off", { briefing: { issue: "off", tokens: 1500 } }],
  ["briefing: { issue: false }", { briefing: { issue: "off", tokens: 1500 } }],
  ['briefing: { issue: "#12", tokens: 300 }', { briefing: { issue: 12, tokens: 300 } }],
  ["briefing:\n  issue: 12 #13 before", { briefing: { issue: 12, tokens: 1500 } }],
  ["phrases: { blockedBy: bloqué par, blocks: }", { phrases: { blockedBy: ["bloqué par"] } }],
  [
    "projects:\n  web:\n    label: area/web\n    paths: apps/{web,ui}\n  api: { label: api }",
    { projects: { web: { label: "area/web", paths: ["apps/{web,ui}"] }, api: { label: "api", paths: [] } } },
  ],
])("%j changes only what it names", (text, changed) => {
  expect(parseSettings(text)).toEqual({ ...DEFAULT_SETTINGS, ...changed });
});

test("the documented example is read as the page says", () => {
  const settings = parseSettings(example!);
  expect(settings.labels).toMatchObject({ ready: ["status: ready"], blocked: ["blocked"] });
  expect(settings).toMatchObject({ holdLabels: ["legal", "needs-human"], plainLabels: ["support"] });
});

test("changing the result leaves the defaults alone", () => {
  parseSettings("").labels.ready.push("mine");
  expect(DEFAULT_SETTINGS.labels.ready).toEqual(["ready"]);
});

test("the schema converts to a JSON Schema in which every key is described, optional and in the docs", () => {
  const { properties, required } = z.toJSONSchema(settingsSchema, { io: "input" });
  expect(required).toBeUndefined();
  expect(Object.keys(properties!)).toHaveLength(Object.keys(DEFAULT_SETTINGS).length);
  for (const [key, property] of Object.entries(properties!)) {
    expect(property).toHaveProperty("description");
    expect(docs).toContain(`| \`${key}`);
  }
});

test("reads an agent's command as a list or as a line, and refuses one that needs a shell", () => {
  const { agents } = parseSettings(`agents:\n  a: [aider, --yes, 1]\n  b: my-agent -m "Do {briefing}" $HOME *.md`);
  expect(agents).toEqual({ a: ["aider", "--yes", "1"], b: ["my-agent", "-m", "Do {briefing}", "$HOME", "*.md"] });
  expect(() => parseSettings("agents: { a: 'one && two' }")).toThrow(/agents.a is .* Expected a program/);
});
