// A question from an agent that nobody watches.
import { expect, it } from "vitest";
import { MINUTE } from "../../../src/core/model/time.ts";
import { writeFiles } from "../../git-project.ts";
import { kindsOn } from "../../verbs/work/agents.ts";
import { setUpDelivery } from "../delivery/work.ts";
import { attemptsOn, EDIT, setUpNight } from "./night.ts";

it("run keeps the asker's work as a draft, goes on to another task, and comes back with the answer", async () => {
  const { repo, start, pulls, shared, clock, project } = await setUpNight({ settings: "claims: { attempts: 1 }" });
  const [task] = [repo.seedIssue(), repo.seedIssue()];
  const script = `${EDIT}; cp "$READYQ_BRIEFING_FILE" "$SHARED/told-$READYQ_TASK"
    [ "$READYQ_TASK" = 2 ] || grep -q Never "$READYQ_BRIEFING_FILE" || readyq ask 1 --body "Retry POST too?"`;
  const night = () => start("--loop", "--pr", "--", "sh", "-c", script).ended;

  const first = await night();
  expect([first.exitCode, first.runs.map(({ ending }) => ending)]).toEqual([0, ["asked", "finished"]]);
  expect(first.stderr).toContain("#1 has a question, and waits for the answer.");
  expect([task.labels(), kindsOn(task), pulls()[0].draft]).toEqual([["needs-answer"], ["claim", "handoff"], true]);

  clock.advance(2 * MINUTE);
  task.comment("Never.");
  await night();
  expect(shared("told-1")).toMatch(/It answers the question below\.\n\n.*\nNever\.[^]*Retry POST too\?/);
  expect(attemptsOn(task).map(({ ending }) => ending)).toEqual(["asked", "finished"]);
  expect(pulls().map(({ draft }) => draft)).toEqual([false, false]);
  expect(project.read("readyq/1", "task-1.txt").trim().split("\n")).toHaveLength(2);
});

it("a dispatched job that asks leaves a draft, and the answer's run dispatches the task again", async () => {
  const { github, repo, project, action, cli, task, pulls } = await setUpDelivery();
  const token = github.actionsToken(repo, {
    permissions: { contents: "write", issues: "write", "pull-requests": "write" },
  });
  const before = (workspace) => project.git(workspace, "clone", `file://${project.origin}`, ".");
  const dispatch = async () => JSON.parse((await action({ inputs: { claim: 1 } })).outputs.claimed);

  const [{ agent }] = await dispatch();
  const job = await action({ inputs: { task: 1, agent, pr: true }, token, before, post: false });
  writeFiles(job.workspace, { "a.txt": "a" });
  await cli(["ask", 1, "--body", "Retry POST too?"], { token, env: { READYQ_AGENT: agent } });
  expect((await job.runPost()).log).toContain("The agent asked a question on #1, which waits for the answer.");
  expect([task.labels(), pulls().map(({ draft }) => draft), await dispatch()]).toEqual([["needs-answer"], [true], []]);

  github.clock.advance(2 * MINUTE);
  task.comment("Never.");
  expect(await dispatch()).toMatchObject([{ number: 1 }]);
  expect(task.labels()).toEqual([]);
});
