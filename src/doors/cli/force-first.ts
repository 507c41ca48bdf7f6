// A rule of Codex's approves every command line that begins a certain way, so it cannot leave out a flag that comes later.
import { UserError } from "../../core/model/user-error.ts";
import { ALLOWED_COMMANDS } from "../setup/templates/clients.ts";

/**
 * Takes `--force` before the command's name too. Under Codex it must stand there, where no rule of `init` matches and
 * the user is asked. `args` must have their dashed values joined.
 */
export function placeForce(args: readonly string[], env: NodeJS.ProcessEnv): string[] {
  const [first = "", second, ...rest] = args;
  if (first === "--force" && second !== undefined) return [second, first, ...rest];
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (env.CODEX_THREAD_ID && ALLOWED_COMMANDS.includes(first) && flags.includes("--force")) {
    throw new UserError(
      "bad-usage",
      `Forcing needs the user's approval. If they want it, put the flag first, so that Codex asks them: readyq --force ${first} …`,
    );
  }
  return [...args];
}
