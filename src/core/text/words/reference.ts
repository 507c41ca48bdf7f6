import type { Id } from "../../model/id.ts";

/** Where a body was written, which decides what its references mean. */
export interface Place {
  /** In lower case. */
  repo: string;
  hosts: ReadonlySet<string>;
}

export interface Reference {
  /** Null for what only looks like one: another site's address, `#007`, `#12-B`. */
  id: Id | null;
  end: number;
  /** `#12` and `GH-12` are short. `name#12` is owner-only, and so is "PKCS#11". "Issue 12" is bare. */
  form: "short" | "owner-only" | "full" | "bare";
}

// Every repeat before the first certain character is bounded, so that a failed match costs a constant.
const HASH = /(?:([a-z\d][\w-]{0,38})(?:\/([\w.-]{1,100}))?)?#(\d+)(\w+|\.\d+|-[a-z]\d?(?![\w#/-]))?/iy;
const TICKET = /gh-(\d+)(?!\w)/iy;
const ADDRESS =
  /(?:https?:\/\/(?:\[::1\])?|www\.|(?:[\w.:-]{1,100}\/){2,3}(?:issues|pull)\/(?=\d))[\w\-.~:/?#@!$&+=%]*/iy;
const ISSUE_PATH =
  /^(?:(?:https?:)?\/\/)?(?:([\w.:[\]-]{1,260})\/|\/)??([a-z\d][\w-]{0,38})\/([\w.-]{1,100})\/(?:issues|pull)\/([1-9]\d{0,99})(?:$|[/?#])/i;
/** Whoever writes `[the schema](#12)` means the issue, though GitHub looks for an anchor. */
const RELATIVE_PATH = /^(?:(?:\.\.\/){1,2}(?:issues|pull)\/|#)([1-9]\d{0,99})(?:$|[/?#])/;
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;

/** Words that people run into the number, as in "PR#12". They are not owners. */
const NOT_AN_OWNER =
  /^(?:[a-z]|issues?|prs?|pull|bug|task|epic|ticket|gh|by|on|of|to|for|and|needs|requires|blocks|parent|(?:fix|close|resolve)(?:e?[sd])?|.*-(?:by|on))$/i;

/** The hosts whose issue addresses count. A loopback address stands in for github.com. */
export function hostsOf(host: string): Set<string> {
  const own = plainHost(host);
  return new Set(LOOPBACK.test(own) ? [own, "github.com"] : [own]);
}

function plainHost(host: string): string {
  return host.toLowerCase().replace(/^www\.|:(?:443|80)$/g, "");
}

/** The issue or pull request that an address leads to. */
export function idOfAddress(address: string, place: Place): Id | null {
  const relative = RELATIVE_PATH.exec(address);
  if (relative) return `${place.repo}#${relative[1]}`;
  const match = ISSUE_PATH.exec(address);
  if (!match) return null;
  const [, host, owner, name, number] = match;
  const known = host ? place.hosts.has(plainHost(host)) : !/^(?:https?:)?\/\//i.test(address);
  return known ? `${owner}/${name}#${number}`.toLowerCase() : null;
}

/** The reference that starts exactly at `at`. Its digits stay as text, because a number may be too large to hold. */
export function referenceAt(text: string, at: number, place: Place): Reference | null {
  const hash = matchAt(HASH, text, at);
  if (hash) {
    const [whole, owner, name, number, suffix] = hash;
    if (owner && !name && NOT_AN_OWNER.test(owner)) {
      return owner.length === 1 ? { id: null, end: at + whole.length, form: "short" } : null;
    }
    const repo = owner ? `${owner}/${name ?? place.repo.split("/")[1]}`.toLowerCase() : place.repo;
    const id = suffix || number!.startsWith("0") ? null : `${repo}#${number}`;
    return { id, end: at + whole.length, form: name ? "full" : owner ? "owner-only" : "short" };
  }

  const ticket = matchAt(TICKET, text, at);
  if (ticket) {
    const id = ticket[1]!.startsWith("0") ? null : `${place.repo}#${ticket[1]}`;
    return { id, end: at + ticket[0].length, form: "short" };
  }

  const address = matchAt(ADDRESS, text, at);
  if (!address) return null;
  let end = at + address[0].length;
  while (".:!?~_".includes(text[end - 1]!)) end--;
  return { id: idOfAddress(text.slice(at, end), place), end, form: "full" };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
