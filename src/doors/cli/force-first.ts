import { UserError } from "../../core/model/user-error.ts";
import { CLIENTS } from "../../drivers/clients/clients.ts";
import { SESSION_VARIABLES } from "../../adapters/host/agent.ts";
import { ALLOW_LISTS } from "../setup/allow-lists.ts";

/**
 * Takes `--force` before the command's name too. Under a client that approves by prefix it must stand there, where no
 * rule of `init` matches and the user is asked. `args` must have their dashed values joined.
 */
export function placeForce(args: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const [first = "", second, ...rest] = args;
  if (first === "--force" && second !== undefined) return [second, first, ...rest];
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const client = CLIENTS.find(({ name, approvesByPrefix }) => approvesByPrefix && env[SESSION_VARIABLES[name]]);
  if (client && ALLOW_LISTS.commands.includes(first) && flags.includes("--force")) {
    throw new UserError(
      "bad-usage",
      `Forcing needs the user's approval. If they want it, put the flag first, so that ${client.title} asks them: readyq --force ${first} …`,
    );
  }
  return [...args];
}
