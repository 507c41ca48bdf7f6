// What `create` and `update` keep in a body besides links: the first line's data, external references and a deferral.
import type { Time } from "../../model/item.ts";
import { readMarker, withoutMarker } from "../marker.ts";
import { readIssueData, withIssueData, type IssueData } from "../record/issue-data.ts";
import { findLines, withLine, withoutLines, type Page } from "./lines.ts";
import { withoutDeferral } from "./strike.ts";

const OWN_DEFERRAL = /^Deferred until: \d{4}-\d\d-\d\d(?: [\d:]{5,8} UTC)?$/;

/** The body without its first line of data. */
export function textOf(body: string): string {
  return readMarker(body)?.kind === "issue" ? withoutMarker(body).replace(/^\r?\n/, "") : body;
}

export function withData(body: string, { metadata = {}, ...rest }: IssueData): string {
  const data = Object.keys(metadata).length > 0 ? { ...rest, metadata } : rest;
  if (JSON.stringify(data) === JSON.stringify(readIssueData(body))) return body;
  return Object.keys(data).length > 0 ? withIssueData(textOf(body), data) : textOf(body);
}

export function withMetadata(body: string, set: Record<string, unknown>, unset: readonly string[]): string {
  const data = readIssueData(body);
  const kept = Object.entries({ ...data.metadata, ...set }).filter(([key]) => !unset.includes(key));
  return withData(body, { ...data, metadata: Object.fromEntries(kept) });
}

export function externalRefsOf(body: string): string[] {
  const refs = readIssueData(body).metadata?.externalRefs;
  return Array.isArray(refs) ? refs.filter((ref) => typeof ref === "string") : [];
}

/** In the metadata for programs, and in the text for people and for GitHub's search. */
export function withExternalRefs(page: Page, body: string, add: readonly string[], remove: readonly string[]): string {
  if (add.length + remove.length === 0) return body;
  const lineOf = (ref: string): string => `External reference: \`${ref}\``;
  let edited = withoutLines(body, (line) => remove.some((ref) => lineOf(ref) === line));
  for (const line of add.map(lineOf)) {
    // The reader takes no notice of such a line, so a checkbox in its place tells whether it would show.
    const steps = page.read(edited).steps.length;
    const own = (text: string): number | undefined => findLines(text, (other) => other === line)[0];
    const shows = (text: string): boolean => {
      const at = own(text);
      return at !== undefined && page.read(text.split("\n").with(at, "- [ ] step").join("\n")).steps.length > steps;
    };
    if (own(edited) === undefined) edited = withLine(edited, line, shows) ?? edited;
  }
  const refs = [...new Set([...externalRefsOf(body), ...add])].filter((ref) => !remove.includes(ref));
  return withMetadata(edited, { externalRefs: refs }, refs.length === 0 ? ["externalRefs"] : []);
}

/** `until` is null to end a deferral. A person's wording is struck through. Null if the body will not read so. */
export function withDeferral(page: Page, body: string, until: Time | null): string | null {
  const before = page.read(body).deferredUntil;
  if (before === until) return body;
  const cleared = withoutDeferral(page, before === null ? body : withoutLines(body, (line) => OWN_DEFERRAL.test(line)));
  return cleared === null || until === null ? cleared : withLaterDeferral(page, cleared, until);
}

/** Only adds a line, since the latest date counts. Null if the body has a later one, or no place for the line. */
export function withLaterDeferral(page: Page, body: string, until: Time): string | null {
  if (page.read(body).deferredUntil === until) return body;
  const [day, clock] = new Date(until).toISOString().slice(0, 19).split("T") as [string, string];
  const line = `Deferred until: ${clock === "00:00:00" ? day : `${day} ${clock.replace(/:00$/, "")} UTC`}`;
  return withLine(body, line, (edited) => page.read(edited).deferredUntil === until);
}
