import { expect, it } from "vitest";
import { scratchFolder } from "../../doors.ts";
import { writeFiles } from "../../git-project.ts";
import { setUpDelivery } from "../delivery/work.ts";

it("two supervisors and dispatch share one queue, and each task is worked once", async () => {
  const { repo, github, project, cli, cold, action, pulls } = await setUpDelivery({
    repo: { collaborators: { colleague: "write" } },
  });
  const numbers = [1, ...[2, 3, 4, 5].map(() => repo.seedIssue().number)];
  await cold();
  const supervise = async (login) => {
    const { json } = await cli(
      ["run", "--jobs", "2", "--pr", "--json", "--", "sh", "-c", 'echo done > "$READYQ_TASK.txt"'],
      {
        token: github.userToken(login),
        cwd: project.clone(),
        env: { READYQ_STATE_DIR: scratchFolder() },
      },
    );
    return json().runs.map(({ task }) => task.number);
  };
  const dispatch = async () => {
    const [{ number, agent }] = (await cold({ claim: 1 })).claimed;
    const before = (workspace) => project.git(workspace, "clone", project.origin, ".");
    const job = await action({ inputs: { task: number, agent, pr: true }, before, post: false });
    writeFiles(job.workspace, { [`${number}.txt`]: "done\n" });
    await job.runPost();
    return [number];
  };

  const worked = await Promise.all([dispatch(), supervise("maintainer"), supervise("colleague")]);
  expect(worked.flat().toSorted((a, b) => a - b)).toEqual(numbers);
  for (const pull of pulls()) pull.merge();
  expect(project.files("main")).toEqual([...numbers.map((number) => `${number}.txt`), "README.md"]);
  expect([pulls().length, numbers.map((number) => repo.item(number).state)]).toEqual([5, numbers.map(() => "closed")]);
}, 180_000);
