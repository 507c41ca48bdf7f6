import { expect, it } from "vitest";
import { asPlan, planSteps } from "../../../../src/core/text/record/steps.ts";
import { readSummary } from "../../../../src/core/text/record/summary.ts";

it.each([
  ["checkboxes", "- [ ] Add it\n- [ ] Test it"],
  [
    "checkboxes among notes",
    "## Plan\n\n- an aside\n\n* [ ] Add it\n  - a detail\n* [ ] Test it\n\n```\n- [ ] code\n```",
  ],
  ["boxes typed in haste", "-[] Add it\n[ ] Test it"],
  ["no-break spaces", "-\u00a0[\u00a0]\u00a0Add it\n-\u00a0[ ] Test it"],
  ["ballot boxes", "☐ Add it\n☐ Test it"],
  ["bullets", "The plan:\n\n- Add it\n  - a detail\n- Test it"],
  ["pasted bullets", "• Add it\n• Test it"],
  ["numbers", "1. Add it\n2) Test it"],
  ["bare lines", "# Plan\nSteps:\nAdd it\n\nTest it"],
  ["an indented here-document", "      - [ ] Add it\n      - [ ] Test it"],
])("reads a plan written as %s", (_, text) => {
  expect(planSteps(asPlan(text))).toEqual([
    { text: "Add it", done: false },
    { text: "Test it", done: false },
  ]);
});

it("keeps what is already done, and a step that begins with a link or a reference", () => {
  expect(
    planSteps(asPlan("- [X] One\n- [ ] #12\n- [ ] [Docs](https://example.invalid)")).map(({ done }) => done),
  ).toEqual([true, false, false]);
  expect(planSteps(asPlan("- [x](https://example.invalid) marks it"))).toMatchObject([{ done: false }]);
});

it("refuses a plan that is all code", () => {
  expect(() => asPlan("```\n- [ ] One\n```")).toThrow("no steps");
});

it.each([
  "Built.\n## Decisions\n- UTC\n## Unverified\n- Load",
  "Built.\n**Key decisions:**\n- UTC\n**Not tested**\n- Load",
  "Summary: Built.\nDecision: UTC\nUnverified: Load",
  "- Decision: UTC\n- Built.\n- **Unverified:** Load",
])("finds the parts of the summary %j", (text) => {
  expect(readSummary(text)).toEqual({
    built: [expect.stringContaining("Built.")],
    decisions: ["- UTC"],
    unverified: ["- Load"],
    followUps: [],
  });
});
