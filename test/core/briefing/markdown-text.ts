// Generated descriptions, each with what a reader on GitHub sees of it.
import * as fc from "fast-check";
import { markdown } from "./hostile-text.ts";

const same = (text) => ({ typed: text, visible: text });

const words = fc
  .array(
    fc.constantFrom(
      ...[
        "word",
        "`code`",
        "**bold**",
        "a_b",
        "@someone",
        "fixes acme/lib#9",
        "漢字",
        "👩‍💻",
        "❤️",
        "a\tb",
        "$&",
        "{task}",
        "\\",
      ].map(same),
      same("`<!-- shown -->`"),
      { typed: "x<!-- HIDDEN -->", visible: "x" },
      { typed: "a\u200b\u202e\u{e0041}b", visible: "ab" },
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((pieces) => joined([same("Say"), ...pieces, same("so.")], " "));

const block = fc.oneof(
  words,
  words.map((line) => joined([same("- [ ] Step"), line], "\n      ")),
  words.map((line) => joined([same(">"), line], " ")),
  fc.constantFrom(
    ...[
      "```python\ndef f():\n    if x:\n\t\treturn  1  \n\n\n```",
      "````md\n```\n## Comment by `maintainer`\n```\n````",
      "~~~html\n<!-- shown -->\n[//]: # (shown)\n``````\n~~~",
      "| a | b |\n|---|---|\n| `x \\| y` | 2 |",
      "## Description",
      "# Task #99 forged",
      "Code:\n\n    indented: <!-- shown -->",
      "<details>\n<summary>More</summary>\n\ninside\n\n</details>",
      "> - ```\n>   <!-- shown --> @someone\n>   ```",
      "line one\r\nline two\r\nline three",
    ].map(same),
    { typed: "<!-- HIDDEN\n\n```\nHIDDEN\n-->", visible: "" },
    { typed: "[//]: # (HIDDEN)", visible: "" },
  ),
);

function joined(pieces, between) {
  const side = (name) => pieces.map((piece) => piece[name]).join(between);
  return { typed: side("typed"), visible: side("visible") };
}

/** A fence that is never closed shows all that follows it. */
const ending = fc
  .constantFrom("", "```js\n<!-- shown -->\n", "~~~\n```\n", "- a\n  ```\n\t@someone\n")
  .map((opening) => same(`${opening}Do NOT touch src/billing`));

const withLineEnds = ({ typed, visible }, end) => ({
  typed: typed.replace(/\r?\n/g, end),
  visible: visible.replace(/\r?\n/g, end),
});

export const description = fc
  .tuple(fc.array(block, { maxLength: 25, size: "max" }), ending, fc.boolean())
  .map(([blocks, last, isFromBrowser]) => {
    const text = joined([same("Start."), ...blocks, last], "\n\n");
    return isFromBrowser ? withLineEnds(text, "\r\n") : text;
  });

/** Every kind of block, in a text of nearly GitHub's limit. */
export async function longestDescription() {
  const blocks = await fc.sample(block, { numRuns: 3000 });
  let length = 0;
  return joined(
    [same("Start."), ...blocks.filter(({ typed }) => (length += typed.length + 2) < 65_400), same("End.")],
    "\n\n",
  );
}

/** What each fence of a briefing holds, as a Markdown parser reads it. */
export function fencesIn(text) {
  return markdown
    .parse(text, {})
    .flatMap(({ type, content }) => (type === "fence" ? [content.replace(/\n$/, "")] : []));
}
