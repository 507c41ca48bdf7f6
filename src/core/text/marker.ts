// The hidden HTML comments in which readyq keeps data in the texts that it posts.
/** The version of the comment formats that this release writes. */
const FORMAT_VERSION = 1;

/** The first line of everything readyq posts: `<!-- readyq:KIND v1 {"optional":"data"} -->`. */
interface Marker {
  kind: string;
  version: number;
  data: Record<string, unknown>;
}

const MARKER = /^<!-- readyq:([a-z-]+) v(\d+)(?: (\{.*\}))? -->[ \t]*(?:\r?\n|$)/;

export function withMarker(kind: string, text: string, data?: Record<string, unknown>): string {
  // Escaped so that no value can end the HTML comment early.
  const json =
    data &&
    JSON.stringify(data).replace(/[<>\u2028\u2029]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `<!-- readyq:${kind} v${FORMAT_VERSION}${json ? ` ${json}` : ""} -->\n${text}`;
}

/** The marker on the first line. Anyone can paste one, so the caller must check the author. */
export function readMarker(body: string): Marker | null {
  const match = MARKER.exec(body);
  if (!match) return null;
  try {
    return { kind: match[1]!, version: Number(match[2]), data: JSON.parse(match[3] ?? "{}") as Marker["data"] };
  } catch {
    return null;
  }
}

export function withoutMarker(body: string): string {
  return body.replace(MARKER, "");
}

/** A marker with the text around it, whose line ends are plain. */
interface FoundMarker extends Marker {
  before: string;
  after: string;
}

const FENCE = /^ {0,3}(`{3,}|~{3,})/;
/** Not in a quotation, an indented block or a code span. */
const MARKER_IN_LINE = /^(?! {4}|\t|\s*>)([^`]*?)(<!-- readyq:[^>]* -->)(.*)$/;

/** The first marker that is not quoted, wherever an edit has left it. */
export function findMarker(body: string): FoundMarker | null {
  if (!body.includes("<!-- readyq:")) return null;
  // An edit in the browser turns every line end into CRLF.
  const lines = body.split(/\r?\n/);
  let fence: string | undefined;
  for (const [at, line] of lines.entries()) {
    const run = FENCE.exec(line)?.[1];
    if (fence === undefined) fence = run;
    else if (run?.startsWith(fence)) fence = undefined;
    const [, lead, text, tail] = (fence === undefined && MARKER_IN_LINE.exec(line)) || [];
    if (text === undefined) continue;
    const marker = readMarker(text);
    const before = [...lines.slice(0, at), lead];
    const after = [...(tail!.trim() ? [tail] : []), ...lines.slice(at + 1)];
    return marker && { ...marker, before: before.join("\n"), after: after.join("\n") };
  }
  return null;
}
