import { hash } from "node:crypto";
import { chmod, cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type BuildOptions, type OutputOptions, type Plugin } from "rolldown";
import { licensePlugin } from "rolldown-license-plugin";

export const ROOT = join(import.meta.dirname, "..");

/** The package's main file loads its parts in a way that a bundler cannot follow, and Node cannot load its ES build. */
export const ALIASES = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

/** Writes `action/` into `dist`. It runs with no node_modules, so SQLite's binaries go with it. */
export async function bundleAction(dist: string): Promise<void> {
  await bundle(
    "action",
    dist,
    {
      input: {
        index: "src/doors/action/bin.ts",
        post: "src/doors/action/post.ts",
        keeper: "src/doors/action/keeper.ts",
      },
      // better-sqlite3 looks for its binary in `__dirname/../prebuilds`. From a chunk of its own, that is our copy.
      transform: { target: "node24", define: { __dirname: "import.meta.dirname" } },
    },
    { codeSplitting: { groups: [{ name: "better-sqlite3", test: /node_modules[\\/]better-sqlite3[\\/]/ }] } },
  );
  await cp(join(ROOT, "node_modules/better-sqlite3/prebuilds"), join(dist, "action/prebuilds"), { recursive: true });
}

/** Writes `cli/` into `dist`. better-sqlite3 stays outside, so that npm can pick the one that fits the user's Node. */
export async function bundleCli(dist: string): Promise<void> {
  await bundle(
    "cli",
    dist,
    { input: { index: "src/doors/cli/bin.ts" }, external: ["better-sqlite3"], transform: { target: "node20.19" } },
    { postBanner: (chunk) => (chunk.isEntry ? "#!/usr/bin/env node" : "") },
  );
  await chmod(join(dist, "cli/index.js"), 0o755);
  await bundleBoard(dist);
}

/** Writes `library/` into `dist`. It shares no chunk with the CLI, whose start would pay for the extra files. */
export async function bundleLibrary(dist: string): Promise<void> {
  await bundle(
    "library",
    dist,
    {
      input: { index: "src/doors/library/index.ts" },
      external: ["better-sqlite3"],
      transform: { target: "node20.19" },
      plugins: [licenceNotices(), ownGlobals()],
    },
    {},
  );
  const { libraryTypes } = await import("./library-types.ts");
  await writeFile(join(dist, "library/index.d.ts"), await libraryTypes());
}

/** On loading, undici would make its own dispatcher the host's, and zod would share its settings with the host's copy. */
function ownGlobals(): Plugin {
  return {
    name: "own-globals",
    transform: {
      filter: { id: /node_modules[\\/](undici[\\/]lib[\\/]global|zod[\\/]v4[\\/]core[\\/](core|registries))\.js$/ },
      handler: (code) => `const ownGlobals = {};\n${code.replaceAll("globalThis", "ownGlobals")}`,
    },
  };
}

/** Writes `cli/board/`, the flat folder that `readyq serve` hands to browsers. */
async function bundleBoard(dist: string): Promise<void> {
  const [source, dir] = [join(ROOT, "src/doors/board"), join(dist, "cli/board")];
  await bundle(
    "board",
    dist,
    { input: { board: "src/doors/board/main.tsx" }, platform: "browser", tsconfig: join(source, "tsconfig.json") },
    { dir },
  );
  for (const name of ["index.html", "icon.svg"]) await cp(join(source, name), join(dir, name));
  // The sheets' names give their order in the cascade.
  const names = (await readdir(join(source, "styles"))).filter((name) => name.endsWith(".css")).toSorted();
  const sheets = await Promise.all(names.map((name) => readFile(join(source, "styles", name), "utf8")));
  await writeFile(join(dir, "board.css"), sheets.join("\n"));
}

async function bundle(name: string, dist: string, options: BuildOptions, output: OutputOptions): Promise<void> {
  await build({
    cwd: ROOT,
    platform: "node",
    // A linked node_modules would otherwise put its real path into the output's comments.
    resolve: { symlinks: false, alias: ALIASES },
    plugins: [licenceNotices()],
    onLog(level, log, print) {
      // Only a warning by default, yet the bundle would fail as it starts.
      print(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log);
    },
    ...options,
    transform: { ...options.transform, define: { ...options.transform?.define, READYQ_BUILD: `"${await buildId()}"` } },
    output: { dir: join(dist, name), format: "esm", chunkFileNames: "chunks/[name].js", ...output },
  });
  await writeFile(join(dist, "package.json"), '{ "type": "module" }\n');
}

/** A digest of the source and its dependencies' versions, whatever the checkout's path and line endings. */
async function buildId(): Promise<string> {
  const sources = (await readdir(join(ROOT, "src"), { recursive: true })).filter((name) => name.endsWith(".ts"));
  const paths = [
    "package.json",
    "package-lock.json",
    ...sources.map((name) => `src/${name.replaceAll("\\", "/")}`).toSorted(),
  ];
  const texts = await Promise.all(paths.map((path) => readFile(join(ROOT, path), "utf8")));
  return hash("sha256", texts.join("\0").replaceAll("\r\n", "\n")).slice(0, 16);
}

function licenceNotices(): Plugin {
  return licensePlugin({
    done(packages, context) {
      const notices = packages.map(({ name, version, license, licenseText }) =>
        `${name} ${version} (${license})\n\n${licenseText.replaceAll("\r\n", "\n")}`.trim(),
      );
      const source = `${notices.join(`\n\n${"-".repeat(80)}\n\n`)}\n`;
      context.emitFile({ type: "asset", fileName: "licenses.txt", source });
    },
  });
}
