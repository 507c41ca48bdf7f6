import { execFile } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { styleText } from "node:util";
import { runAction, type FakeGitHub, type FakeItem } from "../fake-github/index.ts";
import { seedShop } from "./backlog.ts";

export interface Built {
  /** The folder that holds `action.yml` and `dist/`. */
  actionDir: string;
  cliPath: string;
}

export type Stage = ReturnType<typeof setStage>;

/** What scenes act on, and their ways of showing it. All that is shown is read back from the fake GitHub. */
export function setStage(
  github: FakeGitHub,
  { actionDir, cliPath }: Built,
  scratch: string,
  print: (text: string) => void,
) {
  const repo = github.createRepo("acme/shop");
  const shownLabels = new Map<number, string>();
  const show = (heading: string, text: string) =>
    print(`${styleText("bold", heading)}\n${text.trim().replace(/^/gm, "  │ ").replace(/ +$/gm, "")}\n`);

  function labelLine(item: FakeItem): string {
    const label = item.labels().find((name) => name === "ready" || name === "blocked") ?? "-";
    const before = shownLabels.get(item.number) ?? label;
    shownLabels.set(item.number, label);
    const name = `#${item.number}${item.kind === "pr" ? " PR" : ""}`;
    return `${name.padEnd(7)} ${label.padEnd(8)} ${item.title}${before === label ? "" : `  ← was ${before}`}`;
  }

  return {
    github,
    repo,
    ...seedShop(repo),
    queueIssue: () => repo.item(repo.labelled("readyq")[0]!),

    /** Runs the Action as one job of the example workflow. */
    async run(event: string, payload = {}) {
      github.reset();
      const { exitCode, log, outputs } = await runAction({ actionDir, github, repo, event, payload });
      if (exitCode !== 0) throw new Error(`The Action failed:\n${log}`);
      const { requests, writes } = github.counters;
      const named = ["ready", "newly-ready", "next"].map((name) => `${name}=${outputs[name]}`);
      show(`The Action runs on "${event}"`, `${requests} requests, ${writes} writes\nOutputs: ${named.join(" ")}`);
    },

    /** Runs the CLI as an agent. Each has a folder and a mirror of its own, and all share one login. */
    async agent(name: string, ...args: string[]) {
      const cwd = join(scratch, name);
      mkdirSync(cwd, { recursive: true });
      const env = {
        ...github.env(github.userToken("maintainer"), repo),
        READYQ_AGENT: name,
        READYQ_STATE_DIR: cwd,
        NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      };
      const output = await new Promise<string>((resolve) => {
        execFile(process.execPath, [cliPath, ...args], { cwd, env }, (error, stdout, stderr) =>
          resolve(`${stdout}${stderr}${error ? `(exit code ${error.code})` : ""}`),
        );
      });
      show(`${name}$ readyq ${args.map((arg) => (/\s/.test(arg) ? JSON.stringify(arg) : arg)).join(" ")}`, output);
    },

    showLabels() {
      const tasks = repo.items().filter((item) => item.state === "open" && !item.labels().includes("readyq"));
      show("Labels (none on what is taken, held, awaiting triage or an epic)", tasks.map(labelLine).join("\n"));
    },

    /** GitHub does not display a comment's marker, so it is left out here too. */
    showComment(heading: string, item: FakeItem) {
      const comment = item.comments().findLast(({ author }) => author === "github-actions[bot]");
      if (!comment) throw new Error(`readyq left no comment on #${item.number}`);
      show(`${heading}, a comment on #${item.number}`, comment.body.replace(/^<!--.*-->\n/, ""));
    },
  };
}
