import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

async function setUpParse(options = {}) {
  const doors = await setUp(options);
  return { ...doors, parse: (input, ...args) => doors.cli(["parse", ...args], { input }) };
}

test("prints a body's links and hints as JSON, with no request", async () => {
  const { parse, github } = await setUpParse();
  const body = "\ufeffBlocked by #7, #12, acme/app#8 and acme/lib#9\r\nPart of #3\r\nWaiting on legal";
  const result = await parse(body, "--number", "12", "--json");
  expect(result.json()).toEqual({ blockedBy: ["#7", "#8", "acme/lib#9"], parent: ["#3"], hints: ["Waiting on legal"] });
  expect(result.exitCode).toBe(0);
  expect(github.counters.requests).toBe(0);
});

test("--number says which side of a sentence the issue is on", async () => {
  const { parse } = await setUpParse();
  const linksOf = async (number) => (await parse("#12 is blocked by #13.", "--number", number, "--json")).json();
  expect(await linksOf("12")).toEqual({ blockedBy: ["#13"], hints: [] });
  expect(await linksOf("13")).toEqual({ blocks: ["#12"], hints: [] });
  expect(await linksOf("14")).toEqual({ hints: [] });
});

test("prints plain lines for people", async () => {
  const { parse } = await setUpParse();
  expect((await parse("Depends on #7 and #8", "--number", "12")).stdout).toBe("blockedBy: #7, #8\n");
  expect((await parse("", "--number", "12")).stdout).toBe("No links.\n");
});

test("says what a blocker without a reference does", async () => {
  const { parse } = await setUpParse();
  const { stdout } = await parse("Blocked on legal review.\n\n## Dependencies\n\n- Node 22", "--number", "12");
  expect(stdout).toMatch(/blocks the task until[^]*- Blocked on legal review\n$/);
});

test("--pull-request also gives what the body is built on", async () => {
  const { parse } = await setUpParse();
  const linksOf = async (...flags) => (await parse("Based on #7.", "--number", "12", "--json", ...flags)).json();
  expect(await linksOf("--pull-request")).toEqual({ blockedBy: ["#7"], hints: [] });
  expect(await linksOf()).toEqual({ hints: [] });
});

test("uses the repository's phrases once it has been synced", async () => {
  const { parse, cli } = await setUpParse({ settings: "phrases:\n  blockedBy: [ขึ้นอยู่กับ]\n" });
  await cli(["sync"]);
  expect((await parse("ขึ้นอยู่กับ #7", "--number", "12", "--json")).json()).toEqual({ blockedBy: ["#7"], hints: [] });
});

test.each([
  ["a number that is none", "", "twelve", "twelve"],
  [
    "too many references",
    `Blocked by ${Array.from({ length: 501 }, (_, at) => `#${at + 20}`).join(" ")}`,
    "12",
    "more than 500 references",
  ],
  ["more text than a body can hold", "a".repeat(300_000), "12", "256"],
])("refuses %s", async (_, body, number, cause) => {
  const { parse } = await setUpParse();
  const result = await parse(body, "--number", number);
  expect(result.stderr).toContain(cause);
  expect(result.stdout).toBe("");
  expect(result.exitCode).not.toBe(0);
});
