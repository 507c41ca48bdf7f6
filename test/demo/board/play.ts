import { execFile } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { deliver, startFakeGitHub } from "../../fake-github/index.ts";
import { workOnce, type Workplace } from "./agent.ts";
import { fileFeature, seedBusyShop } from "./backlog.ts";
import { seedNight, seedQuestion } from "./night.ts";
import { startServer } from "./serve.ts";

const AGENTS = ["claude-1", "claude-2", "codex-1"];
const SECRET = "demo";
const REFUSED = 3;
/** The fake has no limits, and the demo may run for hours. */
const UNPACED = ["--writes-per-minute", "0", "--max-writes", "1000000"];

interface Options {
  cliPath: string;
  print: (text: string) => void;
  /** Ends the demo. */
  signal: AbortSignal;
  /** The milliseconds that the agents' pauses are counted in. */
  beat?: number;
}

/** Serves the board on a fake GitHub, where agents work the queue with the CLI. */
export async function playBoard({ cliPath, print, signal, beat = 2500 }: Options): Promise<void> {
  await using github = await startFakeGitHub({ limits: false });
  using scratch = mkdtempDisposableSync(join(tmpdir(), "readyq-demo-"));
  // The server writes as a person, since a bot cannot answer a question.
  const settings = "settle: 0s\nruns-as: [maintainer]\n";
  const repo = github.createRepo("acme/shop", { files: { ".github/readyq.yml": settings } });
  seedBusyShop(repo);
  seedNight(repo, { attempts: 24 });
  seedQuestion(repo.seedIssue({ title: "Expire old baskets" }), "After how many days?", { agent: "claude-2" });
  await using server = await startServer(
    cliPath,
    {
      ...github.env(github.userToken("maintainer"), repo),
      READYQ_STATE_DIR: join(scratch.path, "server"),
      READYQ_WEBHOOK_SECRET: SECRET,
    },
    UNPACED,
  );
  print(
    `The board is at ${server.url}\nIt shows a fake GitHub on this machine, so change what you like. Ctrl-C ends it.\n`,
  );

  const workplace: Workplace = {
    repo,
    print,
    pause: (beats) => sleep(beats * beat, undefined, { signal }),
    async announce(item) {
      const { webhooks } = github;
      const delivery = item.kind === "pr" ? webhooks.pullRequest("edited", item) : webhooks.issues("edited", item);
      await deliver(`${server.url}/webhook`, SECRET, delivery);
    },
    async readyq(agent, ...args) {
      const cwd = join(scratch.path, agent);
      mkdirSync(cwd, { recursive: true });
      const env = {
        ...github.env(github.userToken("maintainer"), repo),
        READYQ_AGENT: agent,
        READYQ_STATE_DIR: cwd,
        NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE,
      };
      try {
        return JSON.parse(
          (await promisify(execFile)(process.execPath, [cliPath, ...args, "--json"], { cwd, env })).stdout,
        );
      } catch (error) {
        if (error.code === REFUSED) return null;
        throw error;
      }
    },
  };

  let features = 1;
  async function work(agent: string, at: number) {
    await workplace.pause(1 + at);
    for (;;) {
      if (!(await workOnce(workplace, agent)) && at === 0) {
        const epic = fileFeature(repo, features++);
        print(`maintainer filed #${epic.number} ${epic.title}`);
        await workplace.announce(epic);
      }
      await workplace.pause(1);
    }
  }

  // An agent that fails leaves its claim, as a real one would, and the board stays up.
  const report = (agent: string, error: Error) => signal.aborted || print(`${agent} stopped: ${error.message}`);
  await Promise.all(AGENTS.map((agent, at) => work(agent, at).catch((error) => report(agent, error))));
}
