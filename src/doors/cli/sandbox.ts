import { variable, type Env } from "../../adapters/host/env.ts";
import { UserError } from "../../core/model/user-error.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";

/** How a command fails where there is no network, and the state folder cannot be written. */
const CONFINED =
  /Could not reach .*\b(?:EPERM|EACCES|EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b|^The mirror .* cannot be opened/;

/** In a client's sandbox, the usual advice about the network or the disk would send the agent after the wrong cause. */
export function explainSandbox(error: UserError, env: Env): UserError {
  const client = CLIENTS.find(({ sandboxVariable }) => sandboxVariable && variable(env, sandboxVariable));
  if (!client || !(error.code === "storage-failed" || CONFINED.test(error.message))) return error;
  return new UserError(
    error.code,
    `This command ran in ${client.title}'s sandbox, which keeps readyq from GitHub and from its mirror. ` +
      "Use readyq's MCP tools, or run `readyq` by itself, with no pipe, redirection, variable or other command on its line. " +
      `That needs \`readyq init --${client.name}\` and a trusted project. (${error.trouble})`,
    { cause: error },
  );
}
