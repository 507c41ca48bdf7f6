import { variable, type Env } from "../../adapters/host/env.ts";
import { locate, stateDirOf, type Context } from "../../engine/session/context.ts";

/** The environment in which any readyq command, from any folder, means this queue and this mirror. */
export function pinnedEnv(context: Context): Env {
  const { repo, host, apiUrl } = locate(context);
  const named = variable(context.env, "GITHUB_REPOSITORY");
  const env = {
    ...context.env,
    GITHUB_REPOSITORY: named?.toLowerCase() === repo ? named : repo,
    READYQ_STATE_DIR: stateDirOf(context),
  };
  return locate({ ...context, env, repo: undefined }).apiUrl === apiUrl ? env : { ...env, GH_HOST: host };
}
