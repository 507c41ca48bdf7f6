import { expect, test } from "vitest";
import { SHAPES } from "../../bench/bodies.ts";
import { setUp } from "../../doors.ts";
import { linksIn, read } from "./read.ts";

const references = (count) => Array.from({ length: count }, (_, index) => `#${1001 + index}`);

test("500 references are read, however often they are repeated", () => {
  const line = `Blocked by ${references(500).join(", ")}\n\n`;
  expect(read(line + line).overLimit).toBeNull();
  expect(linksIn(line + line)).toEqual({ blockedBy: references(500) });
});

test.each([
  ["one run", `Blocked by ${references(501).join(", ")}`],
  ["a list", `## Tasks\n\n- ${references(501).join("\n- ")}`],
  ["two types of link", `Related to ${references(500).join(" ")}\n\nBlocked by #1`],
])("501 references in %s are past the limit", (_, body) => {
  expect(read(body).overLimit).toBe(500);
});

test("mentions do not count towards the limit", () => {
  expect(read(`Shipped: ${references(2000).join(", ")}`).overLimit).toBeNull();
});

test("past the limit a task stays blocked, and says why", async () => {
  const { repo, warm, cli } = await setUp();
  const task = repo.seedIssue({ body: `Related to ${references(501).join(", ")}` });
  await warm();
  expect(task.labels()).toEqual(["blocked"]);
  expect((await cli(["why", "1"])).stdout).toContain("its body has more than 500 references");
});

test("a range is read whole up to the limit, and a longer one holds the task", () => {
  expect(linksIn("Blocked by #1001-#1500")).toEqual({ blockedBy: references(500) });
  expect(linksIn("Blocked by #1-#999999999")).toEqual({ blockedBy: ["#1", "#999999999"] });
  expect(read("Blocked by #1-#999999999").named).toMatchObject([{ line: "Blocked by #1-#999999999", binding: true }]);
  expect(read("Blocked by T001-T999").named).toMatchObject([{ binding: true }, { binding: true }, { binding: true }]);
  expect(read("Related to #1-#999999999").named).toEqual([]);
});

test.each(["2147483648", "9007199254740993", "9".repeat(400)])("an absurd number keeps its digits (%#)", (digits) => {
  expect(linksIn(`Blocked by #${digits}`)).toEqual({ blockedBy: [`#${digits}`] });
  expect(linksIn(`Blocked by #2-#${digits}`)).toEqual({ blockedBy: ["#2", `#${digits}`] });
});

test.each(["#0", "#007", "#1.5", "#1e9", "#-1"])("%s is no issue", (text) => {
  expect(linksIn(`Blocked by ${text}`)).toEqual({});
});

test("an absurd number blocks its own task and no other", async () => {
  const { repo, warm } = await setUp();
  const tasks = ["Blocked by #2147483648", `Blocked by #${"9".repeat(400)}`, ""].map((body) =>
    repo.seedIssue({ body }),
  );
  await warm();
  expect(tasks.map((task) => task.labels())).toEqual([["blocked"], ["blocked"], ["ready"]]);
});

test("names are bounded in length and in number, and none that blocks is dropped silently", () => {
  const list = (heading, count) =>
    read(
      `## ${heading}\n\n${references(count)
        .map((_, index) => `- Team ${index} ${"and more ".repeat(50)}`)
        .join("\n")}`,
    );
  expect(list("Blocked by", 30).named.map(({ line, name }) => [line.length, name?.text.length])).toEqual(
    Array.from({ length: 30 }, () => [160, 256]),
  );
  expect(list("Dependencies", 60).named).toHaveLength(50);
  expect(list("Blocked by", 501).overLimit).toBe(500);
});

test.each(SHAPES)("the links around 64 KB of $name are read", ({ body }) => {
  const { links } = read(`${body(64 * 1024)}\n\n# End\n\nDuplicate of #7`);
  expect(links.blockedBy[0]).toBe("acme/app#1");
  expect(links.duplicateOf).toEqual(["acme/app#7"]);
});

test("a very long quote stays a quote", () => {
  expect(linksIn(`They wrote:\n\n${"> a\nb\n".repeat(8000)}Blocked by #1`)).toEqual({});
});

test.each([
  ["a chain", "#2 → "],
  ["colon titles", "#2: a title and "],
  ["bare numbers", "#2, 2, "],
  ["strays", "#2 and maybe #3, needs "],
  ["signs", "#2, blocked ("],
])("the links around 64 KB of %s are read", (_, unit) => {
  const body = `Blocked by ${unit.repeat((64 * 1024) / unit.length)}\n\nDuplicate of #7`;
  expect(linksIn(body)).toEqual({ blockedBy: ["#2"], duplicateOf: ["#7"] });
});
