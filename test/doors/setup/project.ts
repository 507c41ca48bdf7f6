import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { init } from "../../../src/doors/setup/init.ts";
import { uninstall } from "../../../src/doors/setup/uninstall.ts";
import { scratchFolder } from "../../doors.ts";
import { SYSTEM_CLOCK } from "../../../src/adapters/host/clock.ts";
import { ALLOW_LISTS } from "../../../src/doors/setup/pieces.ts";
import { claude } from "../../../src/drivers/clients/claude.ts";

export const BOTH = { claude: true, codex: true };
export const WORKFLOW = ".github/workflows/readyq.yml";
export const WAKE = ".github/workflows/readyq-wake.yml";
export const WAKE_EXAMPLE = readFileSync(new URL("../../../docs/examples/readyq-wake.yml", import.meta.url), "utf8");
export const EXAMPLE = readFileSync(new URL("../../../docs/examples/readyq.yml", import.meta.url), "utf8");

/** A git clone with these files. `{ link }` is a symbolic link, and a path that ends in a slash an empty folder. */
export function project(files = {}) {
  const cwd = scratchFolder();
  execFileSync("git", ["init", "--quiet"], { cwd, stdio: "pipe" });
  const write = (path, content) => {
    const file = join(cwd, path);
    mkdirSync(path.endsWith("/") ? file : dirname(file), { recursive: true });
    if (typeof content.link === "string") symlinkSync(content.link, file);
    else if (!path.endsWith("/")) writeFileSync(file, content);
  };
  for (const [path, content] of Object.entries(files)) write(path, content);
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const offline = {
    env: { PATH: process.env.PATH, GITHUB_REPOSITORY: "acme/app" },
    cwd,
    clock: SYSTEM_CLOCK,
    source: { kind: "mirror" },
  };

  return {
    cwd,
    write,
    read,
    edit: (path, change) => write(path, change(read(path))),
    /** Every file with its bytes and mode, every link and every folder. */
    snapshot: () => Object.fromEntries(entriesOf(cwd, cwd)),
    /** The verbs in this process, with no network. */
    init: (input = BOTH) => init(offline, input),
    uninstall: (input = {}) => uninstall(offline, input),
  };
}

function entriesOf(root, folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const full = join(folder, entry.name);
    const path = relative(root, full);
    if (path === ".git") return [];
    if (entry.isSymbolicLink()) return [[path, { link: readlinkSync(full) }]];
    if (entry.isDirectory()) return [[path, "folder"], ...entriesOf(root, full)];
    return [[path, { bytes: readFileSync(full, "latin1"), mode: statSync(full).mode }]];
  });
}

export function changeOf(report, path) {
  return report.files.find((file) => file.path === path);
}

export const CLAUDE_SETTINGS = claude.files(ALLOW_LISTS).find(({ path }) => path === ".claude/settings.json").entries;
