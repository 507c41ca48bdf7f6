// Usage: node test/released/record.ts FOLDER [BUILT]. Run it once for each release that stores something new. BUILT holds
// action.yml and a fresh dist/, and is this checkout by default.
import { execFile } from "node:child_process";
import { constants, copyFileSync, mkdirSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../scripts/bundle.ts";
import { runAction, startFakeGitHub } from "../fake-github/index.ts";

const SETTINGS = "settle: 0\npull-requests: { stack: 5 }\n";

const [folder, built = ROOT] = process.argv.slice(2) as [string, string?];
await using github = await startFakeGitHub({ limits: false, now: "2026-03-02T09:00:00Z" });
using state = mkdtempDisposableSync(join(tmpdir(), "readyq-record-"));
const repo = github.createRepo("acme/app", { files: { ".github/readyq.yml": SETTINGS } });
const env = { ...github.env(github.userToken("maintainer"), repo), READYQ_STATE_DIR: state.path, PATH: state.path };

async function readyq(...args: string[]) {
  github.clock.advance(60_000);
  const command = [join(built, "dist/cli/index.js"), "--json", ...args];
  return JSON.parse((await promisify(execFile)(process.execPath, command, { env, cwd: state.path })).stdout);
}
const action = () => runAction({ actionDir: built, github, repo, inputs: { "writes-per-minute": 0 } });

await readyq("create", "--title", "Design the schema", "--key", "schema");
await readyq("create", "--title", "Write the importer", "--blocked-by", "1", "--metadata", "team=data");
await readyq("create", "--title", "Document the importer", "--blocked-by", "2");
await action();
await readyq("sync");
await readyq("claim", "1", "--agent", "first");
await readyq("close", "1", "--agent", "first", "--body", "Two tables.", "--decision", "Ids are text.");
await action();
await readyq("claim", "2", "--agent", "first");
await readyq("plan", "2", "--agent", "first", "--body", "- Parse\n- Store");
await readyq("check", "2", "1", "--agent", "first");
await readyq("note", "2", "--agent", "first", "--body", "The parser is lenient.");
await readyq("handoff", "2", "--agent", "first", "--body", "Storing is left.");
await readyq("claim", "2", "--agent", "second");
await readyq("release", "2", "--agent", "second", "--failed", "--body", "Out of quota.");
await readyq("claim", "2", "--agent", "third");
repo.item(3).comment("/prime");
repo.openPull({ title: "Add the guide", body: "Blocked by #2" });
await action();

/** What an item's view does not give back. */
const seeds = new Map<number, object>();
const create = async (title: string, ...flags: string[]): Promise<string> =>
  String((await readyq("create", "--title", title, ...flags)).number);
async function deliver(task: string, check: "success" | "failure") {
  await readyq("claim", task, "--agent", "builder");
  const seed = { branch: `readyq/${task}`, closes: [Number(task)] };
  const pull = repo.openPull({ ...seed, title: `Work on ${task}`, body: `Closes #${task}` }).setCheck("test", check);
  seeds.set(pull.number, { ...seed, check, head: pull.headSha });
  await action();
  return pull;
}

const asked = await create("Retry the uploads");
repo.item(Number(asked)).setMilestone("Spring");
seeds.set(Number(asked), { milestone: "Spring" });
await readyq("claim", asked, "--agent", "curious");
await readyq("ask", asked, "--agent", "curious", "--body", "Should POST be retried too?");

const answered = await create("Name the columns");
await readyq("claim", answered, "--agent", "curious");
await readyq("ask", answered, "--agent", "curious", "--body", "Singular or plural?");
await readyq("answer", answered, "--body", "Singular, always.");

const result = {
  type: "result",
  session_id: "s1",
  usage: { input_tokens: 900, output_tokens: 100 },
  total_cost_usd: 1.5,
};
writeFileSync(join(state.path, "claude"), `#!/bin/sh\necho '${JSON.stringify(result)}'\n`, { mode: 0o755 });
await readyq("run", await create("Time the parser"), "--agent", "runner", "--", "claude", "-p", "{briefing}");

const reworked = await create("Fix the rounding");
(await deliver(reworked, "failure")).review("request-changes", "Round half to even.", { by: "teammate" });
await readyq("claim", reworked, "--agent", "mender");

const lower = await create("Add the table");
const upper = await create("Fill the table", "--blocked-by", lower);
await deliver(lower, "success");
await readyq("claim", upper, "--agent", "stacker");

const rejected = await create("Cache the totals");
github.clock.advance(60_000);
(await deliver(rejected, "success")).close({ by: "teammate" });
await readyq("claim", rejected, "--agent", "afresh");

writeFileSync(join(state.path, "tasks.md"), "# Tasks: Shop\n\n- [ ] T001 Open the door\n- [ ] T002 Sweep the floor\n");
await readyq("import", "tasks.md", "--yes");
await action();
const { mirror } = await readyq("sync");

const items = repo.items().map((item) => {
  const { number, kind, title, body, author, state: status } = item;
  const comments = item.comments().map(({ id, author: by, createdAt: at, body: text }) => ({ id, by, at, text }));
  const blockedBy = item.blockers().map((blocker) => blocker.number);
  const labels = item.labels();
  return { number, kind, title, body, author, state: status, labels, blockedBy, comments, ...seeds.get(number) };
});
mkdirSync(folder, { recursive: true });
copyFileSync(mirror, join(folder, "mirror.sqlite"), constants.COPYFILE_EXCL);
writeFileSync(join(folder, "threads.json"), `${JSON.stringify(items, null, 2)}\n`);
