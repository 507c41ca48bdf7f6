import { expect, test } from "vitest";
import { setUp } from "../../doors.ts";

/** Says on standard error when a chunk that holds one of Octokit's packages is loaded. */
const WATCHER = `
  import { registerHooks } from "node:module";
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      if (String(loaded.source).includes("node_modules/@octokit/")) process.stderr.write("Octokit was loaded");
      return loaded;
    },
  });`;

test("Octokit is loaded only by a command that uses the network", async () => {
  const { repo, cli } = await setUp();
  repo.seedIssue();
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(WATCHER)}` };
  const loadsIt = async (args) => {
    const { exitCode, stderr } = await cli(args, { env, spawned: true });
    expect(exitCode, stderr).toBe(0);
    return stderr.includes("Octokit was loaded");
  };

  expect(await loadsIt(["sync"])).toBe(true);
  expect(await loadsIt(["ready", "--offline"])).toBe(false);
  expect(await loadsIt(["history", "1", "--offline"])).toBe(false);
  expect(await loadsIt(["--help"])).toBe(false);
});
