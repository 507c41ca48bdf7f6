import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shownText, withCommentsOf } from "../../../src/core/text/edit/hidden.ts";
import { mergeEdits } from "../../../src/core/text/edit/merge.ts";

test.each([
  ["apart", "a\nb\nc", "A\nb\nc", "a\nb\nC", "A\nb\nC"],
  ["on neighbouring lines", "- [ ] a\n- [ ] b", "- [x] a\n- [ ] b", "- [ ] a\n- [x] b", "- [x] a\n- [x] b"],
  ["of the last line and after it", "a", "A", "a\n\nBlocked by #2", "A\n\nBlocked by #2"],
  ["that both add at the end", "a", "a\nmine", "a\ntheirs", "a\ntheirs\nmine"],
  ["of which one holds the other", "a", "A", "A\nmore", "A\nmore"],
  ["with a browser's line ends", "a\nb", "A\nb", "a\r\nB", "A\r\nB"],
  ["of an empty text", "", "mine", "theirs", "theirs\nmine"],
])("two edits %s are joined", (_, base, mine, theirs, text) => {
  expect(mergeEdits(base, mine, theirs)).toEqual({ text, conflicts: [] });
});

test.each([
  ["one line", "a\nb c\nd", "a\nB c\nd", "a\nb C\nd", { mine: "B c", theirs: "b C" }],
  ["a line that the other removes", "a\nb\nc", "a\nc", "a\nB\nc", { mine: "", theirs: "B" }],
])("two edits of %s conflict", (_, base, mine, theirs, conflict) => {
  expect(mergeEdits(base, mine, theirs).conflicts).toEqual([conflict]);
});

test("no line that either side wrote is lost, and merging again doubles none", async () => {
  const base = ["one", "", "two", "three", "", "four"];
  const edit = (tag) =>
    fc
      .array(fc.constantFrom("keep", "keep", "drop", "change", "add"), { minLength: 6, maxLength: 6 })
      .map((moves) =>
        base.flatMap((line, at) => ({ keep: [line], drop: [], change: [tag + at], add: [line, tag + at] })[moves[at]]),
      );
  const property = fc.property(edit("m"), edit("t"), (mine, theirs) => {
    const { text, conflicts } = mergeEdits(base.join("\n"), mine.join("\n"), theirs.join("\n"));
    const written = (lines) => lines.filter((line) => !base.includes(line)).toSorted((a, b) => a.localeCompare(b));
    expect(written(text.split("\n"))).toEqual(written([...mine, ...theirs]));
    const again = mergeEdits(base.join("\n"), mine.join("\n"), text);
    if (conflicts.length + again.conflicts.length === 0)
      expect(again.text.match(/[mt]\d/g)).toEqual(text.match(/[mt]\d/g));
  });
  await fc.assert(property, { seed: 12, numRuns: 2000 });
});

test.each([
  "<!-- template -->\nDo the old thing.\n\n<!-- bot: 7 -->\n\nMore.\n<!-- end -->\n",
  "Do the <!-- why --> old thing. <!-- id: 4 -->",
  "<!--\nlong\n\nnote\n-->\r\n".replace(/(?<!\r)\n/g, "\r\n") + "Do the old thing.\r\n",
  "[//]: # (hidden)\n\n| a | old <!-- x --> |\n|---|---|\n\n`<!-- shown -->`",
  "Do the old thing.\n\n<!-- never closed",
])("one changed word changes nothing else in %j", (body) => {
  expect(withCommentsOf(body, shownText(body).replace("old", "new"))).toBe(body.replace("old", "new"));
});

test.each(["All new.", "```\ncode\ncode\ncode\ncode\n```", "```\nnever closed", "One\n\nTwo <!-- b -->"])(
  "comments outlive a wholly new text, once each and still hidden: %j",
  (text) => {
    const edited = withCommentsOf("First.\n<!-- a -->\nSecond <!-- b --> line.\n\nThird.", text);
    expect(edited.match(/<!-- \w -->/g).sort()).toEqual(["<!-- a -->", "<!-- b -->"]);
    expect(shownText(edited).split(/\s+/)).toEqual(shownText(text).split(/\s+/));
  },
);
