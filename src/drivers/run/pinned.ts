import { variable, type Env } from "../../adapters/host/env.ts";
import { locate, stateDirOf, type Where } from "../../engine/session/context.ts";

/** The environment in which any readyq command, from any folder, means this queue and this mirror. */
export function pinned(where: Where): Env {
  const { repo, host, apiUrl } = locate(where);
  const named = variable(where.env, "GITHUB_REPOSITORY");
  const env = {
    ...where.env,
    GITHUB_REPOSITORY: named?.toLowerCase() === repo ? named : repo,
    READYQ_STATE_DIR: stateDirOf(where),
  };
  return locate({ ...where, env, repo: undefined }).apiUrl === apiUrl ? env : { ...env, GH_HOST: host };
}
