import { execFile, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { bundleAction, bundleCli, bundleLibrary, ROOT } from "../../scripts/bundle.ts";

export const run = promisify(execFile);

/** Commits the working tree, with a fresh `dist/`, to a repository in `folder`, and packs that. */
export async function makeRelease(folder) {
  const cwd = join(folder, "readyq");
  const listed = await run("git", ["ls-files", "-z", "--", ":!dist"], { cwd: ROOT });
  for (const path of listed.stdout.split("\0")) {
    if (path && existsSync(join(ROOT, path))) cpSync(join(ROOT, path), join(cwd, path));
  }
  await bundleAction(join(cwd, "dist"));
  await bundleCli(join(cwd, "dist"));
  await bundleLibrary(join(cwd, "dist"));

  const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"].flatMap((s) => ["-c", s]);
  for (const args of [["init"], ["add", "--all"], ["commit", "--quiet", "--message=Release"]]) {
    await run("git", [...settings, ...args], { cwd });
  }
  const packing = await run("npm", ["pack", "--json", "--pack-destination", folder], { cwd });
  const [packed] = Object.values(JSON.parse(packing.stdout));
  return {
    files: packed.files.map(({ path }) => path),
    tarball: join(folder, packed.filename),
    "git URL": `git+${pathToFileURL(cwd).href}`,
  };
}

/** The first Node of that major version on PATH. */
export function findNode(major) {
  const node = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "node"))
    .find((path) => spawnSync(path, ["--version"], { encoding: "utf8" }).stdout?.startsWith(`v${major}.`));
  if (!node) throw new Error(`No Node ${major} is on PATH. Add its folder to the end of PATH, as .ci/run does.`);
  return node;
}

const SQLITE_BINARY = "lib/node_modules/readyq/node_modules/better-sqlite3/build/Release/better_sqlite3.node";
/** For each Node, the binary that its first install compiled. A second would only take as long again. */
const compiled = new Map();

/** Installs as a user of that Node would. Gives the command, and a PATH on which it starts that Node. */
export async function install(source, node, prefix) {
  const PATH = `${dirname(node)}${delimiter}${process.env.PATH}`;
  // `npm run` hands down this project's settings, which a user does not have.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("npm_"));
  // better-sqlite3 12 would download its binary from github.com. Unoptimised, it compiles in half the time.
  const compiling = { npm_config_build_from_source: "true", CFLAGS: "-O0", CXXFLAGS: "-O0", JOBS: "max" };
  const flags = ["--global", `--prefix=${prefix}`, "--prefer-offline", `--ignore-scripts=${compiled.has(node)}`];
  await run("npm", ["install", ...flags, source], {
    cwd: prefix,
    env: { ...Object.fromEntries(inherited), ...compiling, PATH },
  });

  const binary = join(prefix, SQLITE_BINARY);
  if (compiled.has(node)) {
    mkdirSync(dirname(binary), { recursive: true });
    writeFileSync(binary, compiled.get(node));
  } else if (existsSync(binary)) compiled.set(node, readFileSync(binary));
  return { command: join(prefix, "bin/readyq"), PATH };
}
