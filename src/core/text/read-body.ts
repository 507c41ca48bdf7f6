import type { Reading } from "../graph/facts.ts";
import { toId } from "../model/id.ts";
import type { Settings } from "../settings/settings.ts";
import { clean, withLineBreaks } from "./markdown/characters.ts";
import { emptyReading, Findings } from "./prose/findings.ts";
import type { Block, Line } from "./markdown/line.ts";
import { createMarkdown } from "./markdown/markdown.ts";
import { outline } from "./markdown/outline.ts";
import { type BodyContext, toPassage } from "./words/passage.ts";
import { compilePhrases, phraseAt } from "./words/phrases.ts";
import { hostsOf } from "./words/reference.ts";
import { mayReferToIssue, Sections } from "./sections/sections.ts";
import { readStacks } from "./sections/stack.ts";

export { REFERENCE_LIMIT } from "./prose/findings.ts";

export const EMPTY_READING: Reading = emptyReading();

const CHECKBOX = /\[[ xX]\]/;
const BANNER_WORDS = /^(?:(?:note|warning|important|status)\s*:|this (?:pr|pull request|issue|task)\b)/i;

/** The item that a text belongs to, and which of its texts it is. The default is the body of an issue. */
export interface TextOwner {
  repo: string;
  number: number;
  pullRequest?: boolean;
  part?: "body" | "title" | "comment";
}

export type BodyReader = (text: string, self: TextOwner) => Reading;

/** `host` is `github.com`, or an Enterprise Server's host with its port if it has one. */
export function createBodyReader(options: { phrases: Settings["phrases"]; host: string }): BodyReader {
  const markdown = createMarkdown();
  const phrases = compilePhrases(options.phrases);
  const hosts = hostsOf(options.host);

  return (body, self) => {
    const { part = "body", pullRequest = false } = self;
    const text = part === "title" ? clean(body) : withLineBreaks(clean(body));
    if (part !== "comment" && !mayReferToIssue(text) && !CHECKBOX.test(text) && !phrases.cue.test(text))
      return emptyReading();

    const findings = new Findings(toId(self.repo, self.number));
    const place = { repo: self.repo.toLowerCase(), hosts };
    const context: BodyContext = { phrases, findings, place, part, pullRequest };
    const sections = new Sections(context);
    const blocks = withoutQuotedReply(context, outline(markdown, text));
    for (const block of blocks) {
      sections.read(block);
      if (findings.reading.overLimit !== null) break;
    }
    sections.finish();
    if (pullRequest && part === "body") readStacks(context, blocks);
    const reading = findings.finish(pullRequest);
    return part === "body" ? reading : onlyBlockers(reading);
  };
}

/** A title or a comment can say what waits for what, and nothing else. */
function onlyBlockers(reading: Reading): Reading {
  const { links, closes, order, steps, priority, size, deferredUntil } = emptyReading();
  const { blockedBy, blocks } = reading.links;
  return { ...reading, links: { ...links, blockedBy, blocks }, closes, order, steps, priority, size, deferredUntil };
}

/** A quote that opens a body is either its author's banner or someone else's words. */
function withoutQuotedReply(context: BodyContext, blocks: Block[]): Block[] {
  const first = blocks[0];
  if (first?.kind !== "line" || first.quote !== "opening" || (context.part === "body" && isBanner(context, first)))
    return blocks;
  return blocks.filter((block) => !("quote" in block) || block.quote !== "opening");
}

/** A banner starts as a notice does: with an emoji, bold type, a heading, "Note:" or a phrase. */
function isBanner(context: BodyContext, line: Line): boolean {
  const { words } = toPassage(context, line);
  if (/\b(?:wrote|said):$/.test(line.text)) return false;
  if (line.heading > 0 || line.bold?.start === 0 || words[0]?.after === "symbol") return true;
  return BANNER_WORDS.test(line.text) || phraseAt(context.phrases, words, 0) !== null;
}
