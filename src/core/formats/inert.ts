// Text from another tracker means nothing by `@name` or `#12`, but GitHub would notify that person and link that issue.
import type { Token } from "markdown-it";
import { verbatim } from "../briefing/echo.ts";
import { changeInline, changeProse, commonMark, type ProseChange } from "./prose.ts";

const ISSUE_PATH = /\/(?:issues|pull|discussions)\/\d/i;

const ADDRESS = String.raw`<https?://[^\s<>]+>|(?:https?://|www\.)[^\s<>()\x60]*[^\s<>()\x60.,;:!?*_~]`;
/** It takes in the rest of a path such as `@docs/api.md`, which a code span would otherwise cut in two. */
const MENTION = String.raw`(?<![a-z\d])\\?@[a-z\d][a-z\d-]*(?:[./_]{1,2}[a-z\d-]+)*`;
const REFERENCE = String.raw`(?:\b[a-z\d][\w.-]{0,38}(?:/[\w.-]{1,100})?)?(?<!&|\]\()\\?#\d+\b|(?<![a-z\d])gh-\d+\b`;
const BARE_PATH = String.raw`\b(?:[\w.-]{1,100}/){2,3}(?:issues|pull)/\d+`;
const CANDIDATE = new RegExp(`(${ADDRESS})|${MENTION}|${BARE_PATH}|${REFERENCE}`, "gi");

const DEFUSING: ProseChange = {
  prose(text) {
    let lastEnd = -1;
    return text.replace(CANDIDATE, (whole, address: string | undefined, at: number) => {
      if (!isLive(whole, address)) return whole;
      const gap = at === lastEnd ? " " : "";
      lastEnd = at + whole.length;
      return `${gap}\`${whole.replace(/\\|^<|>$/g, "")}\``;
    });
  },
  link({ opening, words, closing }) {
    const defused = changeInline(words, DEFUSING);
    const isToIssue = opening === "[" && closing.startsWith("](") && ISSUE_PATH.test(closing);
    return isToIssue ? `${defused} (\`${closing.slice(2, -1)}\`)` : opening + defused + closing;
  },
};

/** Puts mentions, references and issues' addresses in code spans. `isInert` tells whether that was enough. */
export function defuse(text: string): string {
  return changeProse(text, DEFUSING);
}

/** Whether both show the same characters and lead to the same places, but for links to issues that are spelled out. */
export function showsTheSame(text: string, defused: string): boolean {
  const [before, after] = [text, defused].map((one) => shownBy(commonMark().parse(one, {})).replace(/\s/g, ""));
  return before === after;
}

function shownBy(tokens: readonly Token[]): string {
  let address = "";
  const shown = tokens.map((token) => {
    if (token.type === "link_open") address = token.markup === "autolink" ? "" : `(${token.attrGet("href")})`;
    if (token.type === "link_close") return address;
    return token.children ? shownBy(token.children) + String(token.attrGet("src") ?? "") : token.content;
  });
  return shown.join("");
}

export function isInert(text: string): boolean {
  const tokens = commonMark()
    .parse(text, {})
    .flatMap((token) => token.children ?? token);
  return tokens.every((token) => {
    if (token.type === "link_open") return !ISSUE_PATH.test(String(token.attrGet("href")));
    if (!["text", "html_block", "html_inline"].includes(token.type)) return true;
    const shown = commonMark().utils.unescapeAll(token.content);
    return [...shown.matchAll(CANDIDATE)].every(([whole, address]) => !isLive(whole, address));
  });
}

function isLive(candidate: string, address: string | undefined): boolean {
  return address === undefined || ISSUE_PATH.test(candidate);
}

/** Each costs several readings of the whole text. */
const MOST_LINES_SET_APART = 30;

/**
 * Quotes the lines that make the text `state` something, such as "Depends on Task 3", so that the rest stays as it
 * is. A line that counts even as a quote goes in a code block. Where neither helps, it gives the text back.
 */
export function withLinesSetApart(text: string, states: (text: string) => boolean): string {
  const given = text.split("\n");
  const lines = [...given];
  const upTo = (end: number): string => lines.slice(0, end + 1).join("\n");
  for (let count = 0; states(upTo(lines.length)); count++) {
    let [first, last] = [0, lines.length - 1];
    while (first < last) {
      const middle = (first + last) >> 1;
      if (states(upTo(middle))) last = middle;
      else first = middle + 1;
    }
    const line = given[first]!;
    if (count === MOST_LINES_SET_APART || lines[first]!.includes("\n")) return text;
    lines[first] = lines[first] === line ? line.replace(/^\s*/, "$&> ") : verbatim(line);
  }
  return lines.join("\n");
}
