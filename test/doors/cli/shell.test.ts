import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { createProgram } from "../../../src/doors/cli/program.ts";
import { cliFor, compileCache, runCli, scratchFolder, setUp } from "../../doors.ts";

async function backlog() {
  const doors = await setUp();
  doors.repo.seedIssue({ title: "Parse dates", labels: ["area: web", "$(touch hit)"], milestone: "Spring" });
  doors.repo.seedIssue({ title: "A stranger's words", author: "stranger" });
  await doors.cli(["sync"]);
  doors.github.reset();
  return doors;
}

describe("completion", () => {
  it.each([
    [["wh"], ["why", "what-if"]],
    [["--repo", "acme/app", "help", "rea"], ["ready"]],
    [["ready", "--ex"], ["--exclude-label"]],
    [["ready", "--ag"], ["--agent"]],
    [
      ["list", "--state", "in-"],
      ["in-progress", "in-review"],
    ],
    [["list", "--state=bl"], ["blocked"]],
    [["list", "--state", "=", "bl"], ["blocked"]],
    [
      ["show", ""],
      ["1", "2"],
    ],
    [["show", "1", ""], []],
    [["link", "2", "--blocked-by", "1"], ["1"]],
    [["ready", "-l", "ar"], ["area: web"]],
    [["next", "--milestone", ""], ["Spring"]],
    [["ready", "--from", ""], []],
    [["run", "--", "cla"], []],
    [["completion", "z"], ["zsh"]],
  ])("of %j offers %j, with no request", async (words, values) => {
    const { cli, github } = await backlog();
    const { stdout } = await cli(["completion", "--of", "--", ...words]);
    expect(stdout.match(/^[^\t\n]+/gm) ?? []).toEqual(values);
    expect(stdout).not.toContain("stranger's");
    expect(github.requests).toEqual([]);
  });

  it("names the shells that it knows", async () => {
    expect(await runCli(["completion", "tcsh"])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Give bash, zsh or fish."),
    });
  });

  const SHELLS = {
    bash: [
      'eval "$(readyq completion bash)"; COMP_WORDS=(readyq ready -l ""); COMP_CWORD=3; _readyq; printf "%s\\n" "${COMPREPLY[@]}"',
      ["area:\\ web", "\\$\\(touch\\ hit\\)"],
    ],
    zsh: [
      `zmodload zsh/zpty; zpty z zsh -f; zpty -w z 'autoload -U compinit; compinit -u -D; eval "$(readyq completion zsh)"'
       zpty -w z $'readyq ready -l ar\\t\\C-aprint -r -- GOT \\C-eE\\\\ND'; zpty -r z out '*GOT readyq*END*'; print -r -- \${\${out##*GOT }%%END*}`,
      ["readyq ready -l area: web"],
    ],
    fish: [
      "readyq completion fish | source; complete -C 'readyq show 1'; complete -C 'readyq list --state=bl'",
      ["1\tParse dates", "--state=blocked"],
    ],
  };
  // CI has all three.
  const installed = (shell) => process.env.PATH.split(delimiter).some((folder) => existsSync(join(folder, shell)));

  it.each(Object.keys(SHELLS).filter(installed))("works in %s", async (shell) => {
    const { github, repo, stateDir } = await backlog();
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "readyq"), `#!/bin/sh\nexec "${process.execPath}" "${cliFor({})}" "$@"\n`, { mode: 0o755 });
    const env = {
      ...github.env(github.userToken("maintainer"), repo),
      ...compileCache(),
      HOME: cwd,
      TERM: "xterm",
      PATH: `${cwd}${delimiter}${process.env.PATH}`,
      READYQ_STATE_DIR: stateDir,
    };
    const [script, lines] = SHELLS[shell];
    const { stdout } = await promisify(execFile)(shell, ["-c", script], { cwd, env });
    expect(stdout.trim().split("\n").toSorted()).toEqual(lines.toSorted());
    expect(existsSync(join(cwd, "hit"))).toBe(false);
  });
});

describe("the global flags", () => {
  it("are taken by every command", async () => {
    for (const command of (await createProgram()).commands) {
      const { exitCode, stdout } = await runCli([command.name(), "--agent", "ada", "--json", "-R", "a/b", "--help"], {
        spawned: false,
      });
      expect([command.name(), exitCode, stdout.match(/^ {2}--agent /gm)?.length]).toEqual([command.name(), 0, 1]);
    }
  });

  it("may stand before the command, or after one that has no use for them", async () => {
    const { cli } = await backlog();
    expect((await cli(["ready", "--agent", "ada", "--json"])).json()).toMatchObject({ total: 1 });
    const claimed = await cli(["--agent", "ada", "--force", "--json", "claim", "1"]);
    expect(claimed.json()).toMatchObject({ claim: { agent: "ada" } });
    expect((await cli(["note", "1", "--body", "Half done", "--agent=ada"])).exitCode).toBe(0);
  });
});
