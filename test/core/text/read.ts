import type { Reading } from "../../../src/core/graph/facts.ts";
import { shortId } from "../../../src/core/model/id.ts";
import { createBodyReader, type TextOwner } from "../../../src/core/text/read-body.ts";

export const SELF = { repo: "acme/app", number: 500 };

const defaultReader = createBodyReader({ phrases: {}, host: "github.com" });

export function read(body: string, source: Partial<TextOwner> = {}): Reading {
  return defaultReader(body, { ...SELF, ...source });
}

/** A body's links as the case files write them: short ids, and no empty lists. */
export function linksIn(body: string, reader = defaultReader): Record<string, string[]> {
  const filled = Object.entries(reader(body, SELF).links).filter(([, ids]) => ids.length > 0);
  return Object.fromEntries(filled.map(([type, ids]) => [type, ids.map((id) => shortId(SELF.repo, id))]));
}
