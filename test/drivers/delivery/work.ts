import { join } from "node:path";
import { deliver } from "../../../src/drivers/delivery/deliver.ts";
import { prepareWork } from "../../../src/drivers/delivery/prepare.ts";
import { endAttempt } from "../../../src/engine/claims/end-attempt.ts";
import { take } from "../../../src/verbs/work/take.ts";
import { scratchFolder, setUp } from "../../doors.ts";
import { gitProject, writeFiles } from "../../git-project.ts";

/** A task, real git, and machines on which the test itself plays the agent between the start and the delivery. */
export async function setUpDelivery({ seed = {}, settings = "", ...options } = {}) {
  const doors = await setUp({ settings: `claims: { attempts: 9, cool-down: 0 }\n${settings}`, ...options });
  const { github, repo } = doors;
  const project = gitProject(repo);
  const task = repo.seedIssue({ title: "Add the parser", ...seed });
  const token = github.userToken("maintainer");
  let agents = 0;

  function machine(clone = project.clone(), variables = {}) {
    const stateDir = scratchFolder();
    const notices = [];
    const env = { PATH: process.env.PATH, ...github.env(token, repo), ...variables };
    const at = (cwd) => doors.context({ token, cwd, stateDir, env, notice: (text) => notices.push(String(text)) });
    const begin = async ({ number } = task) => {
      const agent = `agent-${++agents}`;
      const cwd = join(stateDir, String(number));
      const { start } = await take(at(clone), { task: `#${number}`, agent });
      const { branch, notes } = await prepareWork(at(clone), start, cwd);
      const git = (...args) => project.git(cwd, ...args);
      return {
        cwd,
        branch,
        notes: notes.join("\n"),
        notices,
        git,
        files: () => git("ls-files", "--deduplicate").split("\n"),
        write: (files) => writeFiles(cwd, files),
        commit: (files, message) => project.commit(cwd, files, message),
        deliver: (more = {}) => deliver(at(cwd), { task: `#${number}`, agent, branch, finished: true, ...more }),
        hitLimit: () =>
          endAttempt(at(cwd), {
            task: `#${number}`,
            agent,
            exit: "limit",
            text: () => "At a limit.",
            spent: { seconds: 1 },
          }),
        handOff: () => doors.cli(["handoff", number, "--agent", agent, "--body", "Half done"], { cwd }),
      };
    };
    return { clone, begin };
  }

  const here = machine();
  const pulls = () => repo.items().filter(({ kind }) => kind === "pr");
  /** A finished attempt at the task. Gives its pull request. */
  const finish = async (files, item = task) => {
    const work = await here.begin(item);
    work.write(files);
    return repo.item((await work.deliver()).pull.number);
  };
  return { ...doors, project, task, machine, ...here, pulls, finish };
}
