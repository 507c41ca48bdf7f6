import { camelCase } from "./tool.ts";

/** The verbs' remedies name commands. These rewrites apply in order. */
const PHRASES: [RegExp, string][] = [
  [/, which --body-file can send/g, ""],
  [/ with --body or --body-file/g, " as `body`"],
  [/`readyq next --claim`/g, "`claim` with no task"],
  [/`readyq (?:claim|attach) \d+`/g, "`claim`"],
  [/\ba `readyq note \d+`/g, "a note with `progress`"],
  [/`readyq note \d+`/g, "A note with `progress`"],
  [/`readyq plan \d+ --body-file FILE`/g, "`progress` with a plan"],
  [/Run the same command again/g, "Repeat the same call"],
  [/`readyq link N --duplicate-of M`/g, "`link` with `duplicateOf`"],
  [/`readyq plan`/g, "`progress`"],
  [/`readyq (prime|show|handoff|close)(?: \d+)?`/g, "`$1`"],
  [/ For a ticket elsewhere, use --external-ref of `readyq update`\./g, ""],
  [
    /Add --repo (\S+) to use that repository's queue/g,
    "These tools serve one repository, so that queue needs a server of its own",
  ],
  [/Use that repository's queue, with --repo/g, "That queue needs a server of its own"],
  [
    /(n)ame (?:it|the repository) with --repo(?: OWNER\/NAME)?/gi,
    "$1ame it in the server's command, `readyq mcp --repo OWNER/NAME`",
  ],
];

/** A message in terms of tools. What only a person may do, such as ending another's claim, keeps its command. */
export function reword(message: string): string {
  const phrased = PHRASES.reduce((text, [phrase, replacement]) => text.replace(phrase, replacement), message);
  return phrased.replace(/`[^`]*`|"[^"]*"|(?<=\s)--([a-z][a-z-]*)/g, (whole, flag: string | undefined) =>
    flag === undefined ? whole : `\`${camelCase(flag)}\``,
  );
}

const FOR_THE_USER = "No tool can mend this. Ask the user to, in this MCP server's settings, and to restart it.";

/** What to do next, for the failures whose message is written for a person. */
export function nextStep(code: string, message: string): string {
  return code === "bad-token" || code === "no-repository" || message.includes("`readyq mcp --repo") ? FOR_THE_USER : "";
}

/** The server's instructions say how to take a task, so the briefing's words on the CLI are only cost. */
export function withoutCommands(briefing: string): string {
  return briefing.replace(/\n+## How to take a task\n\n.*\s*$/, "");
}
