import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

const CLEAR_LINE = "\r\u001b[K";

/** Node has no pseudo-terminal, so the CLI's own pipes are told that they are one. */
function terminal(columns) {
  const source = `for (const stream of [process.stdout, process.stderr]) Object.assign(stream, { isTTY: true, columns: ${columns} })`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(source)}` };
}

async function readyWith(env) {
  const { repo, cli } = await setUp();
  repo.seedIssue({ title: "A title that is longer than a narrow terminal" });
  return cli(["ready"], { env });
}

test("a terminal gets progress, which is wiped, and rows that fit", async () => {
  const { stdout, stderr } = await readyWith(terminal(30));
  expect(stderr.startsWith(`${CLEAR_LINE}Reading`) && stderr.endsWith(CLEAR_LINE), stderr).toBe(true);
  expect(stdout).toBe("TASK  PRI  TITLE\n#1    P2   A title that is l…\n");
});

test("a terminal that cannot wipe a line gets no progress", async () => {
  expect((await readyWith({ ...terminal(80), TERM: "dumb" })).stderr).toBe("");
});

test("a pipe gets whole titles and no progress", async () => {
  expect(await readyWith({})).toMatchObject({ stderr: "", stdout: expect.stringContaining("a narrow terminal\n") });
});
