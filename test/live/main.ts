import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { findAddresses } from "../../src/adapters/host/addresses.ts";
import { Refused } from "./scratch.ts";
import { CHECKS, runSuite, toTable } from "./suite.ts";

const USAGE = `Usage: READYQ_LIVE_TOKEN=TOKEN npm run test:live -- --api URL --repo OWNER/NAME [--only CHECK]... [--hidden-blocker ISSUE]
The suite writes to that repository, so it takes none of the three from anywhere else. See docs/github.md.`;

function readOrders() {
  const text = { type: "string" } as const;
  const {
    api,
    repo,
    only,
    "hidden-blocker": issue,
  } = parseArgs({
    options: { api: text, repo: text, only: { ...text, multiple: true }, "hidden-blocker": text },
  }).values;
  const token = process.env.READYQ_LIVE_TOKEN?.trim();
  if (!api || !repo || !token) throw new Error("The API's address, the repository or the token is missing.");
  if (!/^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(repo)) throw new Error(`--repo is "${repo}", not OWNER/NAME.`);
  if (issue && !/^[1-9]\d{0,8}$/.test(issue)) throw new Error(`--hidden-blocker is "${issue}", not an issue's number.`);
  const hiddenBlocker = issue ? Number(issue) : undefined;
  const ids = CHECKS.map(({ id }) => id);
  const unknown = only?.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new Error(`There is no check "${unknown}". These exist: ${ids.join(", ")}.`);
  const { apiUrl, graphqlUrl } = findAddresses({ GITHUB_API_URL: api });
  const checks = CHECKS.filter(({ id }) => only?.includes(id) ?? true);
  return { target: { repo: repo.toLowerCase(), apiUrl, graphqlUrl, token, sleep: setTimeout, hiddenBlocker }, checks };
}

async function main(): Promise<number> {
  let orders;
  try {
    orders = readOrders();
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    return 2;
  }
  const { target, checks } = orders;
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (!stop.signal.aborted) console.error("Stopping after this check, to clean up.");
      stop.abort();
    });
  }
  try {
    const onRow = ({ id, result }) => console.error(`${id}: ${result}`);
    const { rows, leftBehind, passed } = await runSuite(target, { checks, signal: stop.signal, onRow });
    console.log([`${target.repo} at ${target.apiUrl}`, toTable(rows), ...leftBehind].join("\n\n"));
    return passed ? 0 : 1;
  } catch (error) {
    console.error(error instanceof Refused ? error.message : `The suite could not start. ${(error as Error).message}`);
    return error instanceof Refused ? 2 : 1;
  }
}

process.exitCode = await main();
