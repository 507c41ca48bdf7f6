import MarkdownIt from "markdown-it";
import type { Reading } from "../../graph/facts.ts";
import { shortId, type Id } from "../../model/id.ts";
import { LINK_TYPES, type LinkType } from "../../settings/settings.ts";
import { withoutMarker } from "../marker.ts";

/** The item whose body is being edited. Every edit is checked by reading its result. */
export interface Page {
  repo: string;
  read: (body: string) => Reading;
}

export interface TextLink {
  type: LinkType;
  id: Id;
}

const PHRASES: Record<LinkType, string> = {
  blockedBy: "Blocked by ",
  blocks: "Blocks ",
  parent: "Part of ",
  children: "Sub-issues:\n- ",
  related: "Related to ",
  duplicateOf: "Duplicate of ",
  discoveredFrom: "Discovered from ",
};

/** How many gaps between paragraphs are tried when neither end of a body will do. */
const MOST_GAPS = 10;

export function linkLine(repo: string, { type, id }: TextLink): string {
  return `${PHRASES[type]}${shortId(repo, id)}`;
}

export function linksIn({ links }: Reading): TextLink[] {
  return LINK_TYPES.flatMap((type) => links[type].map((id) => ({ type, id })));
}

/** Whether two readings agree on everything that bears on a state. */
export function sameMeaning(a: Reading, b: Reading): boolean {
  const gist = ({ links, closes, named, stackedOn, order, ...rest }: Reading): string =>
    JSON.stringify([
      LINK_TYPES.map((type) => links[type].toSorted()),
      [closes.toSorted(), stackedOn.toSorted()],
      [...new Set(named.map(({ type, name, binding }) => `${type} ${binding} ${name?.text ?? ""}`))].toSorted(),
      order.map(({ blocked, blocker }) => `${blocked} ${blocker}`).toSorted(),
      [rest.lifts, rest.priority, rest.size, String(rest.deferredUntil), rest.overLimit],
    ]);
  return gist(a) === gist(b);
}

/** The body with a line that gives the link, unless it gives it already. Null if no place for the line will do. */
export function withLink(page: Page, body: string, link: TextLink, suffix = ""): string | null {
  const before = page.read(body);
  const present = before.links[link.type];
  if (present.includes(link.id)) return body;
  const wanted = { ...before, links: { ...before.links, [link.type]: [...present, link.id] } };
  return withLine(body, linkLine(page.repo, link) + suffix, (edited) => sameMeaning(page.read(edited), wanted));
}

/**
 * Adds a paragraph at the first place where it `works`: the end, else the start (an unclosed fence or comment swallows
 * the end), else between two paragraphs (a quoted banner counts only while it comes first).
 */
export function withLine(body: string, line: string, works: (edited: string) => boolean): string | null {
  const text = withoutMarker(body);
  const marker = body.slice(0, body.length - text.length).replace(/(?<=>)$/, "\n");
  const gaps = [...text.matchAll(/\n[ \t\r]*\n/g)].slice(0, MOST_GAPS).map((gap) => gap.index + gap[0].length);
  const start = /^[\r\n]*/.exec(text)![0].length;
  const places = [
    text.trim() === "" ? `${marker && "\n"}${line}` : `${text}${text.endsWith("\n") ? "" : "\n"}\n${line}`,
    ...[start, ...gaps].map((at) => `${text.slice(0, at)}${line}\n\n${text.slice(at)}`),
  ];
  // The reader takes text after an unclosed fence as text, but GitHub shows it as code.
  const copies = (edited: string): number => findLines(edited, (other) => other === line.split("\n")[0]).length;
  const shows = (edited: string): boolean => copies(edited) > copies(body);
  return places.map((edited) => marker + edited).find((edited) => shows(edited) && works(edited)) ?? null;
}

/** The indexes of the lines that are `meant`. One in a code block is somebody's example, whatever it says. */
export function findLines(body: string, isMeant: (line: string) => boolean): number[] {
  const lines = body.split("\n");
  const found = lines.flatMap((line, at) => (isMeant(line.trimEnd()) ? [at] : []));
  if (found.length === 0) return found;
  // markdown-it would count a lone carriage return as a line.
  const tokens = new MarkdownIt({ html: true }).parse(body.replaceAll("\r", ""), {});
  const fences = tokens.filter(({ type }) => type === "fence").map(({ map }) => map!);
  return found.filter((at) => !fences.some(([start, end]) => start <= at && at < end));
}

/** Takes out whole lines, each with the blank line that `withLine` put beside it. */
export function withoutLines(body: string, isMeant: (line: string) => boolean): string {
  const lines = body.split("\n");
  const isBlank = (at: number): boolean => lines[at]?.trim() === "";
  for (const at of findLines(body, isMeant).toReversed()) {
    if (isBlank(at + 1) && (at === 0 || isBlank(at - 1))) lines.splice(at, 2);
    else if (at === lines.length - 1 && isBlank(at - 1)) lines.splice(at - 1, 2);
    else lines.splice(at, 1);
  }
  return lines.join("\n");
}
