import { describe, expect, it } from "vitest";
import { fit, section, type Section } from "../../../src/core/briefing/budget.ts";

function lines(heading: string, count: number): Section {
  const numbers = Array.from({ length: count }, (_, index) => index);
  return section(heading, numbers, (number) => ({ id: `${heading}-${number}`, line: "a line of an ordinary length" }));
}

function shown(sections: Section[]): number[] {
  const { ids } = fit({ opening: [], sections }, 1000);
  return sections.map(({ heading }) => ids.filter((id) => id.startsWith(heading)).length);
}

describe("fit", () => {
  it("gives long sections equal shares", () => {
    const [first, second, third] = shown([lines("A", 900), lines("B", 900), lines("C", 900)]);
    expect(second).toBeGreaterThan(30);
    expect(third).toBe(second);
    expect(first! - second!).toBeLessThanOrEqual(2);
  });

  it("passes an unused share to the first section that wants it", () => {
    const [first, second, third] = shown([lines("A", 900), lines("B", 1), lines("C", 900)]);
    expect(second).toBe(1);
    expect(first).toBeGreaterThan(third! * 1.8);
  });

  it("states each true total and leaves out empty sections", () => {
    const { text, ids } = fit({ opening: [], sections: [lines("A", 2), lines("B", 0), lines("C", 1200)] }, 300);
    expect(text.match(/^## .*/gm)).toEqual(["## A (2)", `## C (${ids.length - 2} of 1,200)`]);
  });

  it("renders at most one entry more than fits", () => {
    let calls = 0;
    const long = section("A", Array.from({ length: 5000 }), () => ({ id: `${calls++}`, line: "a line" }));
    const { ids } = fit({ opening: [], sections: [long] }, 300);
    expect(calls).toBe(ids.length + 1);
  });
});
