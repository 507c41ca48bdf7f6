import { spawnSync } from "node:child_process";
import { UserError } from "../../core/model/user-error.ts";
import { type Env, variable } from "./env.ts";

/** Long enough to unlock a keychain. */
const GH_TIMEOUT = 60_000;

/** The token from `GH_TOKEN`, else `GITHUB_TOKEN`, else gh's login for `host`. */
export function findToken(env: Env, host: string): string {
  for (const name of ["GH_TOKEN", "GITHUB_TOKEN"]) {
    const token = variable(env, name);
    if (token !== undefined) return checked(token, name);
  }

  const gh = spawnSync("gh", ["auth", "token", "--hostname", host], {
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "ignore"],
    timeout: GH_TIMEOUT,
  });
  if (gh.status === 0 && gh.stdout.trim() !== "") return checked(gh.stdout.trim(), "The output of `gh auth token`");

  const absent = (gh.error as NodeJS.ErrnoException | undefined)?.code === "ENOENT";
  throw new UserError(
    "bad-token",
    `No token for ${host}: GH_TOKEN and GITHUB_TOKEN are not set, and gh ${absent ? "is not installed" : "gave none"}.`,
    { advice: `Set GH_TOKEN, or ${absent ? "install gh and " : ""}run: gh auth login --hostname ${host}` },
  );
}

/** `fetch` would refuse such a header too, but with the token in its message. */
function checked(token: string, source: string): string {
  if (/^[!-~]+$/.test(token) && !/["']/.test(token)) return token;
  throw new UserError("bad-token", `${source} holds a space, a quote or another character that no token has.`, {
    advice: "Set GH_TOKEN to the token alone.",
  });
}
