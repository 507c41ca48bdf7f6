import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { echo, plain, prose } from "../../../src/core/briefing/echo.ts";
import { CLOSING_KEYWORD, hostileText, INVISIBLE, markdown, rendered } from "./hostile-text.ts";

describe("echo", () => {
  it("renders any text as one code span and nothing else", async () => {
    await fc.assert(
      fc.property(hostileText, (text) => {
        const span = echo(text);
        expect(markdown.render(`a ${span} b ${span}`)).toMatch(
          /^<p>a <code>[^<]+<\/code> b <code>[^<]+<\/code><\/p>\n$/,
        );
        expect(span).not.toMatch(INVISIBLE);
        expect(span).not.toMatch(CLOSING_KEYWORD);
        expect(span).not.toMatch(/<!--|-->/);
        expect(span.length).toBeLessThanOrEqual(82);
      }),
      { numRuns: 2000 },
    );
  });

  it.each([
    ["Accept string | null in <Input>", "`Accept string | null in <Input>`"],
    ["Rename `sync`\r\n to pull ", "`Rename 'sync' to pull`"],
    ["Fixes #12", "`Fixes issue #12`"],
    ["safe\u202etxt.exe", "`safetxt.exe`"],
    ["\u200b", "`…`"],
  ])("echoes %j as %s", (text, expected) => {
    expect(echo(text)).toBe(expected);
  });

  it("shortens at a word, and never inside a number", () => {
    expect(echo("Move the billing tables to the new cluster", 30)).toBe("`Move the billing tables to…`");
    expect(echo("regression-of-#123456", 19)).toBe("`regression-of-…`");
  });
});

describe("plain", () => {
  it("renders any text as a line of words, with nothing live", async () => {
    await fc.assert(
      fc.property(hostileText, (text) => {
        const line = plain(text, 1000);
        const { kinds, live } = rendered(line);
        expect(markdown.render(`${line}\n${line}`)).toMatch(/^<p>.*\n.*<\/p>\n$/);
        expect(["code_inline", "text"]).toEqual(expect.arrayContaining(kinds));
        expect(live).not.toMatch(/@\w|#\d|gh-\d|www\.\w|\B:[a-z]+:|\$.*\$/i);
        expect(line).not.toMatch(CLOSING_KEYWORD);
        expect(line).not.toMatch(/<!--|-->/);
      }),
      { numRuns: 2000 },
    );
  });

  it.each([
    ["Accept string | null in <Input>", "Accept string | null in &lt;Input&gt;"],
    ["Rename `sync` to __pull__ in snake_case", "Rename <code>sync</code> to __pull__ in snake_case"],
    ["Fixes #12 (ask @ada)", "Fixes <code>#12</code> (ask <code>@ada</code>)"],
    ["1. [WIP] a*b*c &amp; C# ", "1. [WIP] a*b*c &amp;amp; C#"],
    ["Strip <!-- comments --> for $5", "Strip &lt;!-- comments --&gt; for $5"],
    ["Greet 👩‍💻 with ❤️", "Greet 👩‍💻 with ❤️"],
  ])("shows %j as it was typed", (text, html) => {
    expect(markdown.renderInline(plain(text))).toBe(html);
  });
});

describe("prose", () => {
  it("leaves nothing live but references within the repository", async () => {
    await fc.assert(
      fc.property(hostileText, (text) => {
        const sentence = prose(text);
        const { kinds, live } = rendered(sentence);
        expect(markdown.render(sentence)).toMatch(/^(?:<p>.*<\/p>\n)?$/);
        expect(["code_inline", "text"]).toEqual(expect.arrayContaining(kinds));
        expect(live).not.toMatch(/@\w|\w#\d|gh-\d|www\.\w|\B:[a-z]+:|\$.*\$/i);
        expect(sentence).not.toMatch(CLOSING_KEYWORD);
      }),
      { numRuns: 2000 },
    );
  });

  it("keeps an ordinary sentence as it is", () => {
    const sentence = 'Blocked by #7 (open), so it isn\'t ready: it has the label "on-hold" until 2027-01-05.';
    expect(prose(sentence)).toBe(sentence);
  });

  it("puts mentions and other repositories in code spans", () => {
    expect(prose("Assigned to @ada, waits on acme/lib#3.")).toBe("Assigned to `@ada`, waits on `acme/lib#3`.");
  });
});
