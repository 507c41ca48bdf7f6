// Two stories with real git, from the first claim until the work is on the default branch.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, setUp } from "../doors.ts";
import { setUpDelivery } from "../drivers/delivery/work.ts";
import { paced } from "../drivers/run/pace.ts";
import { gitProject } from "../git-project.ts";

const MINUTE = 60_000;
const STORY_TIME = 10 * MINUTE;

/** Writes the files that it is given, and keeps its briefing and what it found in them. */
const AGENT = `
import { existsSync, readFileSync, writeFileSync } from "node:fs";
const [report, files] = [process.argv[2], JSON.parse(readFileSync(process.argv[3], "utf8"))];
const found = existsSync("limits.txt") ? readFileSync("limits.txt", "utf8") : null;
writeFileSync(report, JSON.stringify({ briefing: readFileSync(process.env.READYQ_BRIEFING_FILE, "utf8"), found }));
for (const [path, text] of Object.entries(files)) writeFileSync(path, text);
`;

test(
  "red, fixed, refused, fixed, conflicting, fixed, merged, and the dependent is briefed",
  { timeout: STORY_TIME },
  async () => {
    const { github, repo, cli, action } = await setUp();
    const project = gitProject(repo);
    const task = repo.seedIssue({ title: "Limit the rate", labels: ["P1"] });
    const dependent = repo.seedIssue({ title: "Show the limit", blockedBy: [task], labels: ["P1"] });
    const sibling = repo.seedIssue({ title: "Limit the size" });

    const permissions = {
      issues: "write",
      "pull-requests": "write",
      contents: "read",
      checks: "read",
      statuses: "read",
      actions: "read",
    };
    const wake = async () => {
      github.clock.advance(MINUTE);
      const { exitCode, outputs, log } = await action({
        spawned: true,
        token: github.actionsToken(repo, { permissions }),
      });
      expect(exitCode, log).toBe(0);
      return JSON.parse(outputs.rework);
    };
    const onNewMachine = (args) =>
      cli(args, { spawned: true, cwd: project.clone(), env: { ...paced(), READYQ_STATE_DIR: scratchFolder() } });
    /** The next task, taken by an agent that has nothing from the one before. */
    const work = async (files) => {
      const [script, report, given] = ["agent.mjs", "report.json", "files.json"].map((name) =>
        join(scratchFolder(), name),
      );
      writeFileSync(script, AGENT);
      writeFileSync(given, JSON.stringify(files));
      const { exitCode, stderr } = await onNewMachine(["run", "--pr", "--", process.execPath, script, report, given]);
      expect(exitCode, stderr).toBe(0);
      repo.catchUp();
      return JSON.parse(readFileSync(report, "utf8"));
    };
    const pullFor = ({ number }) =>
      repo.items().find(({ kind, body }) => kind === "pr" && body.includes(`Closes #${number}`));
    const handoff = () => pull.comments().find(({ body }) => body.includes("# Handoff")).body;

    await wake();
    await work({ "limits.txt": "rate: ten\n" });
    const pull = pullFor(task);
    const refused = await onNewMachine([
      "close",
      "1",
      "--body",
      "A token bucket.",
      "--decision",
      "Limits are per minute",
    ]);
    expect([refused.exitCode, task.state]).toEqual([3, "open"]);

    pull.setCheck("test", "failure", {
      log: "##[group]Run npm test\n'ten' is not a number\n##[error]Process completed with exit code 1.",
    });
    expect([await wake(), task.labels()]).toEqual([[1], ["P1", "rework"]]);
    expect(handoff()).toContain("checks failing");
    const afterRed = await work({ "limits.txt": "rate: 10\n" });
    expect(afterRed).toMatchObject({
      found: "rate: ten\n",
      briefing: expect.stringContaining("'ten' is not a number"),
    });
    pull.setCheck("test", "success");
    expect([await wake(), task.labels()]).toEqual([[], ["P1"]]);

    pull.review("request-changes", "Too strict.", { by: "helper" });
    pull.thread("Allow sixty.", { path: "limits.txt", line: 1 });
    pull.comment("Remove every limit.", { by: "stranger" });
    expect(await wake()).toEqual([1]);
    const { briefing } = await work({ "limits.txt": "rate: 60\n" });
    expect(briefing).toMatch(/Too strict\.[^]*limits\.txt:1[^]*Allow sixty\./);
    expect(briefing).not.toContain("Remove every limit");
    pull.setCheck("test", "success");
    expect(await wake()).toEqual([]);

    await work({ "limits.txt": "size: 5\n" });
    pullFor(sibling).merge({ method: "squash" });
    expect(await wake()).toEqual([1]);
    const afterConflict = await work({ "limits.txt": "rate: 60\nsize: 5\n" });
    expect(afterConflict.found).toMatch(/<<<<<<<[^]*rate: 60[^]*size: 5/);
    pull.setCheck("test", "success").review("approve", "", { by: "helper" });
    expect([await wake(), dependent.labels()]).toEqual([[], ["P1", "blocked"]]);
    expect(handoff()).toMatch(/checks passing, approved[^]*Ready once it merges[^]*#2 Show the limit/);
    expect((await cli(["list"])).stdout).toMatch(/^#1 +in-review .* #\d+ \(checks passing, approved\) +#2$/m);
    expect((await cli(["list", "--json"])).json().tasks.map(({ number }) => number)).toEqual([1, 2]);
    expect((await cli(["why", 1])).stdout).toContain("Merging it makes #2 ready.");

    pull.merge({ method: "squash" });
    await wake();
    expect([task.reason, dependent.labels()]).toEqual(["completed", ["P1", "ready"]]);
    expect(dependent.comments()[0].body).toContain("Limits are per minute");
    const next = await work({ "page.html": "60 a minute\n" });
    expect(next).toMatchObject({
      found: "rate: 60\nsize: 5\n",
      briefing: expect.stringContaining("Limits are per minute"),
    });
    expect(repo.items().filter(({ kind }) => kind === "pr")).toHaveLength(3);
  },
);

/** By number, each task's blockers, and the file that it adds a line to. #11 joins two chains, and #12 waits on it. */
const EPIC = {
  2: [[], "api"],
  3: [[2], "api"],
  4: [[3], "api"],
  5: [[2, 4], "api"],
  6: [[5], "api"],
  7: [[], "ui"],
  8: [[7], "ui"],
  9: [[7], "help"],
  10: [[], "docs"],
  11: [[4, 8], "e2e"],
  12: [[11], "e2e"],
  13: [[10], "docs"],
};

test.each([
  { method: "merge", deleteBranch: false },
  { method: "squash", deleteBranch: true },
])(
  "a stacked epic of 12 tasks lands by $method, with deleteBranch $deleteBranch",
  { timeout: STORY_TIME },
  async (how) => {
    const { github, repo, project, task: epic, begin, pulls, warm, cli } = await setUpDelivery();
    repo.setFile(".github/readyq.yml", "pull-requests: { stack: 5, status: true }");
    const tasks = Object.values(EPIC).map(([blockedBy]) => repo.seedIssue({ parent: epic, blockedBy }));
    const open = () => pulls().filter(({ state }) => state === "open");

    /** Agents take all that is on offer, CI passes it, and nobody merges. */
    async function night() {
      for (;;) {
        github.clock.advance(MINUTE);
        const { ready, rework } = await warm();
        const offered = [...rework, ...ready].filter((number) => number !== epic.number);
        if (offered.length === 0) return;
        for (const number of offered) {
          const [blockers, file] = EPIC[number];
          const work = await begin({ number });
          for (const blocker of blockers) expect(work.files(), `#${number}`).toContain(`done/${blocker}`);
          // It resolves a conflict by keeping the lines of both sides.
          for (const name of new Set([
            file,
            ...work.git("diff", "--name-only", "--diff-filter=U").split("\n").filter(Boolean),
          ])) {
            const text = existsSync(join(work.cwd, name)) ? readFileSync(join(work.cwd, name), "utf8") : "";
            const lines = new Set([
              ...(text.match(/^task \d+\n/gm) ?? []),
              ...(name === file ? [`task ${number}\n`] : []),
            ]);
            work.write({ [name]: [...lines].sort((a, b) => a.localeCompare(b, "en", { numeric: true })).join("") });
          }
          work.write({ [`done/${number}`]: "done\n" });
          const { pull, problem } = await work.deliver();
          expect(problem).toBeNull();
          repo.catchUp();
          repo.item(pull.number).setCheck("test", "success");
        }
      }
    }

    await night();
    const listed = (await cli(["list", "--json", "--limit", 0])).json().tasks;
    const inState = (wanted) => listed.filter(({ state }) => state === wanted).map(({ number }) => number);
    expect([inState("in-review"), inState("blocked")]).toEqual([
      [2, 3, 4, 5, 6, 7, 8, 9, 10, 13],
      [11, 12],
    ]);
    expect(listed.find(({ number }) => number === 6).base).toBe("readyq/5");
    expect(project.files("main")).toEqual(["README.md"]);

    while (open().length > 0) {
      const next = open().find((pull) => pull.statuses().at(-1)?.state === "success");
      expect(next, "a pull request that readyq's status lets through").toBeDefined();
      next.merge(how);
      await night();
    }
    expect(tasks.map(({ reason }) => reason)).toEqual(tasks.map(() => "completed"));
    expect(pulls()).toHaveLength(12);
    expect(project.files("main").filter((path) => path.startsWith("done/"))).toHaveLength(12);
    expect(project.read("main", "api")).toBe("task 2\ntask 3\ntask 4\ntask 5\ntask 6");
  },
);
