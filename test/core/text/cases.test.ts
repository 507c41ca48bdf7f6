import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { shortId } from "../../../src/core/model/id.ts";
import { linksIn, read, SELF } from "./read.ts";

interface Case {
  id: string;
  kind?: "pr";
  part?: "title" | "comment";
  body: string;
  expect: Record<string, string[]>;
  /** The names that block the task even if no issue has them. */
  unlinked?: (string | null)[];
  /** Whether there is any such name. */
  held?: boolean;
}

function casesIn(file: string): Case[] {
  const lines = readFileSync(new URL(`../../cases/${file}.jsonl`, import.meta.url), "utf8").trim();
  return lines.split("\n").map((line) => JSON.parse(line) as Case);
}

const sorted = (ids) => ids.map((id) => shortId(SELF.repo, id)).toSorted();

// The answers in these files are model-labelled.
describe.each(["references", "more-references"])("%s.jsonl", (file) => {
  test.each(casesIn(file))("$id", (example) => {
    expect(linksIn(example.body)).toEqual(example.expect);
  });
});

test.each(casesIn("later-references"))("later-references.jsonl: $id", (example) => {
  const binding = read(example.body).named.filter((link) => link.binding);
  expect(linksIn(example.body)).toEqual(example.expect);
  expect(binding.map(({ name }) => name?.text ?? null)).toEqual(example.unlinked ?? []);
});

test.each(casesIn("field-references"))("field-references.jsonl: $id", (example) => {
  const { links, stackedOn } = read(example.body, { pullRequest: example.kind === "pr" });
  expect(sorted([...links.blockedBy, ...stackedOn])).toEqual((example.expect.blockedBy ?? []).toSorted());
  expect(sorted(links.blocks)).toEqual((example.expect.blocks ?? []).toSorted());
});

test.each(casesIn("prose"))("prose.jsonl: $id", ({ body, kind, part = "body", expect: links, held = false }) => {
  const reading = read(body, { pullRequest: kind === "pr", part });
  const found = { ...reading.links, blockedBy: [...new Set([...reading.links.blockedBy, ...reading.stackedOn])] };
  for (const type of ["blockedBy", "blocks", "parent", "children"]) {
    expect(sorted(found[type]), type).toEqual((links[type] ?? []).toSorted());
  }
  expect(reading.named.some(({ binding }) => binding)).toBe(held);
});
