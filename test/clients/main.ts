// Usage: npm run test:clients [-- VITEST'S ARGUMENTS]
// Installs the real clients, builds readyq, and runs the checks in this folder where there is no network but loopback.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "rolldown";
import { bundleAction, bundleCli, ROOT } from "../../scripts/bundle.ts";

const PACKAGES = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@openai/codex": "0.177.3",
  "@google/gemini-cli": "0.72.0",
  "@github/copilot": "1.0.102",
  "opencode-ai": "1.19.5",
  "@actions/workflow-parser": "0.3.61",
};
const ACT = "0.2.87";

const TOOLS = join(ROOT, ".tools/clients");
const MODULES = join(TOOLS, "node_modules");
const PROGRAMS = [
  process.execPath,
  join(MODULES, `@anthropic-ai/claude-code-linux-${process.arch}/claude`),
  join(MODULES, ".bin/codex"),
  join(MODULES, ".bin/gemini"),
  join(MODULES, `@github/copilot-linux-${process.arch}/copilot`),
  join(MODULES, `opencode-linux-${process.arch}/bin/opencode`),
  join(TOOLS, `act-${ACT}/bin/act`),
];

/** Clients keep sockets in /tmp, where they would meet the user's own. This checkout may be there too, and must stay. */
const INSIDE = `ip link set lo up
mount -t tmpfs none /tmp
case $PWD in /tmp/*) mkdir -p "$PWD" && mount --no-canonicalize --rbind . "$PWD" && cd "$PWD";; esac
node "$@" || exit`;

function run(program: string, args: string[]): number {
  const { error, status } = spawnSync(program, args, { cwd: ROOT, stdio: "inherit" });
  if (error) throw new Error(`These tests need ${program}, which did not start: ${error.message}`);
  return status ?? 1;
}

function must(program: string, args: string[]): void {
  if (run(program, args) !== 0) throw new Error(`${program} ${args.join(" ")} failed.`);
}

function install(): void {
  const [stamp, wanted] = [join(MODULES, ".versions"), JSON.stringify({ dependencies: PACKAGES })];
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== wanted) {
    mkdirSync(TOOLS, { recursive: true });
    writeFileSync(join(TOOLS, "package.json"), wanted);
    must("npm", ["install", "--prefix", TOOLS, "--ignore-scripts", "--no-audit", "--no-fund"]);
    writeFileSync(stamp, wanted);
  }
  const prefix = join(TOOLS, `act-${ACT}`);
  if (!existsSync(join(prefix, "bin/act")))
    must("micromamba", ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", `act=${ACT}`]);
}

/** `bin/` with every program, `readyq/` as a checkout of the Action, and GitHub's parser. */
async function buildInto(folder: string): Promise<void> {
  const dist = join(folder, "readyq/dist");
  await Promise.all([bundleAction(dist), bundleCli(dist)]);
  cpSync(join(ROOT, "action.yml"), join(folder, "readyq/action.yml"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  mkdirSync(join(folder, "bin"));
  symlinkSync(join(dist, "cli/index.js"), join(folder, "bin/readyq"));
  const npm = spawnSync("sh", ["-c", "command -v npm"], { encoding: "utf8" }).stdout.trim();
  for (const program of [...PROGRAMS, npm]) symlinkSync(program, join(folder, "bin", basename(program)));
  // It imports JSON in a way that only a bundler accepts.
  const input = join(MODULES, "@actions/workflow-parser/dist/index.js");
  await build({ input, platform: "node", output: { file: join(folder, "workflow-parser.mjs") } });
}

if (process.platform !== "linux") throw new Error("These tests need Linux, for its network namespaces.");
install();
// Codex's sandbox may write anywhere in /tmp, and under the real home a client would find the real user's files.
const folder = mkdtempSync("/var/tmp/readyq-clients-");
try {
  await buildInto(folder);
  const asRoot = process.getuid!() === 0 ? [] : ["--user", "--map-root-user"];
  const kept = ["CI", "NO_COLOR", "RECORD"].flatMap((name) =>
    name in process.env ? `${name}=${process.env[name]}` : [],
  );
  const env = [
    `PATH=${folder}/bin:/usr/sbin:/usr/bin:/sbin:/bin`,
    `HOME=${folder}`,
    `BUILT=${folder}`,
    "TZ=UTC",
    ...kept,
  ];
  const vitest = [join(ROOT, "node_modules/vitest/vitest.mjs"), "run", "--config", "test/clients/vitest.config.ts"];
  // With a namespace for processes too, nothing that a client has left running outlives the tests.
  const apart = "--net --pid --fork --kill-child --mount-proc env -i".split(" ");
  const script = ["sh", "-ec", INSIDE, "sh"];
  process.exitCode = run("unshare", [...asRoot, ...apart, ...env, ...script, ...vitest, ...process.argv.slice(2)]);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
