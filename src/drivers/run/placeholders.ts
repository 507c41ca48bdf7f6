import { UserError } from "../../core/model/user-error.ts";

type Placeholders = Record<"briefing" | "briefing-file" | "task" | "agent", string>;

/** `${task}` belongs to a shell script. */
const PLACEHOLDER = /(?<!\$)\{(briefing|briefing[-_]file|task|agent)\}/g;
const BRIEFING = /(?<!\$)\{briefing\}/;

/** In one pass, so that a placeholder in the briefing stays text. */
export function fillIn(args: readonly string[], values: Placeholders): string[] {
  return args.map((arg) =>
    arg.replace(PLACEHOLDER, (_, name: string) => values[name.replace("_", "-") as keyof Placeholders]),
  );
}

export function namesBriefing(args: readonly string[]): boolean {
  return args.some((arg) => /(?<!\$)\{briefing(?:[-_]file)?\}/.test(arg));
}

/** These run the argument after -c. */
const SHELL = /(?:^|[/\\])(?:(?:a|ba|da|k|z|c|tc|fi)?sh|su)(?:\.exe)?$/i;
/** These join all their arguments into a script. */
const JOINER = /(?:^|[/\\])(?:ssh|cmd|powershell|pwsh)(?:\.exe)?$/i;

/** A briefing quotes titles between backticks, which a shell would run. */
export function refuseBriefingAsScript(command: readonly string[]): void {
  const shell = command.find((word, at) => {
    const rest = command.slice(at + 1);
    const scripts = JOINER.test(word) ? rest : SHELL.test(word) ? scriptAmong(rest) : [];
    return scripts.some((script) => BRIEFING.test(script));
  });
  if (shell === undefined) return;
  throw new UserError(
    "bad-usage",
    `{briefing} would become part of a script for ${shell}, which would run text from the issue. ` +
      "Have the script read the file that READYQ_BRIEFING_FILE names.",
  );
}

function scriptAmong(args: readonly string[]): string[] {
  const flag = args.findIndex((arg) => /^(?:-[a-z]*c[a-z]*$|--command)/.test(arg));
  if (flag < 0) return [];
  const script = args.findIndex((arg, at) => at > flag && !/^[-+]/.test(arg) && !/^[-+][a-z]*o$/i.test(args[at - 1]!));
  return args.slice(flag, script < 0 ? undefined : script + 1);
}
