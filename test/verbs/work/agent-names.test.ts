import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { cliFor, scratchFolder } from "../../doors.ts";
import { checkout } from "./checkout.ts";
import { eventually, setUpPaced } from "../../drivers/run/stand-in.ts";

/** util-linux's, which runs a command in a terminal of its own. */
const HAS_SCRIPT = process.platform === "linux" && spawnSync("script", ["--version"]).status === 0;

async function inWorktree() {
  const doors = await setUpPaced();
  const { github, repo, paceEnv, stateDir } = doors;
  for (let count = 0; count < 3; count++) repo.seedIssue();
  const { cwd } = checkout();
  const env = {
    PATH: process.env.PATH,
    ...github.env(github.userToken("maintainer"), repo),
    ...paceEnv,
    READYQ_STATE_DIR: stateDir,
  };
  const readyq = `'${process.execPath}' '${cliFor(env)}'`;
  return { ...doors, cwd, env, readyq };
}

it.runIf(HAS_SCRIPT)(
  "gives each open terminal in a worktree a name that lasts, and a closed one's to the next",
  async () => {
    const { cwd, env, readyq } = await inWorktree();
    function terminal() {
      const shell = spawn("script", ["-qec", "sh", "/dev/null"], {
        cwd,
        env,
        detached: true,
        stdio: ["pipe", "ignore", "ignore"],
      });
      onTestFinished(() => void shell.kill("SIGKILL"));
      return {
        /** `wrap` starts the command as an agent's shell tool might. */
        async json(words, wrap = (command) => command) {
          const file = join(scratchFolder(), "reply");
          shell.stdin.write(`${wrap(`${readyq} ${words} --json >${file}`)} </dev/null; touch ${file}.done\n`);
          await eventually(() => expect(existsSync(`${file}.done`)).toBe(true));
          return JSON.parse(readFileSync(file, "utf8"));
        },
        close: () => (shell.stdin.write("exit\n"), once(shell, "exit")),
      };
    }

    const [first, second] = [terminal(), terminal()];
    const { claim } = await first.json("claim 1");
    expect((await second.json("claim 1")).error.code).toBe("already-claimed");
    const other = (await second.json("claim 2")).claim;
    for (const wrap of [
      (command) => `setsid -w sh -c "${command}"`,
      (command) => `script -qec "${command}" /dev/null`,
    ]) {
      expect((await first.json("claim 1", wrap)).claim).toEqual(claim);
      expect((await second.json("claim 2", wrap)).claim).toEqual(other);
    }
    await first.close();
    expect((await second.json("claim 2")).claim).toEqual(other);
    expect((await terminal().json("claim 1")).claim).toEqual(claim);
  },
);

it.runIf(process.platform !== "win32")("says that a name cannot be written, and makes one once it can", async () => {
  const { cwd, env, readyq, cli } = await inWorktree();
  // A limit on the size of files fails a write as a full disk does: after the file is made.
  const full = spawn("sh", ["-c", `ulimit -f 0; ${readyq} claim 1 2>&1`], { cwd, env });
  let output = "";
  full.stdout.on("data", (text) => (output += text));
  expect(await once(full, "close")).toEqual([2, null]);
  expect(output).toMatch(/^readyq: This agent's name cannot be kept in .*--agent or READYQ_AGENT\.\n$/);
  expect((await cli(["claim", "1", "--json"], { cwd })).json().claim.agent).toMatch(/^agent-[\da-f]{8}/);
});

it("goes on with a name that is kept already", async () => {
  const { cwd, cli } = await inWorktree();
  writeFileSync(join(cwd, ".git", "readyq-agent"), "agent-0badcafe\n");
  expect((await cli(["claim", "1", "--json"], { cwd })).json().claim.agent).toBe("agent-0badcafe");
});
