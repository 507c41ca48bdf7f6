import * as fc from "fast-check";
import { expect, it } from "vitest";
import { asTyped, forPosting } from "../../../src/core/text/record/inert.ts";
import { withoutComments } from "../../../src/core/text/visible.ts";
import { CLOSING_KEYWORD, hostileText, rendered } from "../briefing/hostile-text.ts";
import { description } from "../briefing/markdown-text.ts";

it("leaves no mention or closing keyword live, and can be undone", async () => {
  const texts = fc.oneof(
    hostileText,
    description.map(({ typed }) => typed),
  );
  await fc.assert(
    fc.property(texts, (text) => {
      const posted = forPosting(text);
      if (text.lastIndexOf("<!--") <= text.lastIndexOf("-->"))
        expect(asTyped(posted)).toBe(withoutComments(asTyped(text)));
      // GitHub finds no mention in an address or after a letter.
      const live = rendered(posted).live.replace(/https?:\/\/\S+/g, "·");
      expect(live).not.toMatch(/(?<![a-z\d])@(?:victim|someone)/i);
      expect(live).not.toMatch(CLOSING_KEYWORD);
    }),
    { numRuns: 300 },
  );
});

it.each([
  ["cc @ada, @acme/web and \\@bo", "cc @|ada, @|acme/web and \\@|bo"],
  ["Fixes: #9, as #8 asks", "Fixes|: #9, as #8 asks"],
  ["<details>\n`@ada`\n</details>", "<details>\n`@|ada`\n</details>"],
  ["One<!-- hidden -->\n<!-- never closed\nTwo", "One\n\\<!-- never closed\nTwo"],
  ["`npm i @a/b`\n```\n@cache\n```", null],
  ["me@example.com, https://example.com/@ada and [it](./@types/a.ts)", null],
])("posts %j with a break at each bar", (text, posted) => {
  expect(forPosting(text).replaceAll("\u200b", "|")).toBe(posted ?? text);
});
