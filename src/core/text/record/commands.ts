import type { Comment } from "../../model/item.ts";
import { readMarker, withMarker } from "../marker.ts";

const NAMES = ["prime", "claim", "release", "handoff", "blocked-by", "unblock", "resume"] as const;
export type CommandName = (typeof NAMES)[number];

export interface Command {
  name: CommandName;
  /** From `--agent NAME`, or a line that says only `as NAME`. */
  agent: string | undefined;
  force: boolean;
  failed: boolean;
  /** The rest of the first line. */
  argument: string;
  /** The same with the lines below it. */
  text: string;
}

const FIRST_LINE = /^\s*\/(blocked[-_ ]?by|[a-z]+)(?:[:.!,]?(?:[^\S\n]+([^\n]*))?)(?:\n|$)/i;

/** The command that a comment begins with. Null for any other comment, and for the commands of other tools. */
export function readCommand(body: string): Command | null {
  const text = body.replace(/\r\n?/g, "\n");
  const match = FIRST_LINE.exec(text);
  const word = match?.[1]!.toLowerCase().replace(/^blocked.?by$/, "blocked-by");
  const name = NAMES.find((known) => known === word);
  if (!match || !name) return null;

  const command: Command = { name, agent: undefined, force: false, failed: false, argument: "", text: "" };
  command.argument = (match[2] ?? "")
    // Phones turn two hyphens into a dash.
    .replace(
      /(?<=^|\s)(?:--|[–—])(?:(force|failed)|agent[= ](\S+))(?=\s|$)/g,
      (_, flag?: "force" | "failed", agent?: string) => {
        if (flag) command[flag] = true;
        else command.agent = agent;
        return "";
      },
    )
    .trim()
    .replace(/^as (\S+)$/, (whole, agent: string) =>
      name === "handoff" || command.agent ? whole : ((command.agent = agent), ""),
    );
  command.text = `${command.argument}\n${text.slice(match[0].length)}`.trim();
  return command;
}

/** `commandId` and `url` are those of the comment that is answered. */
export function writeReply(name: CommandName, commandId: number, url: string, text: string): string {
  return withMarker("reply", `[In answer to \`/${name}\`](${url})\n\n${text}`, { answers: commandId, command: name });
}

/** The caller must check the comment's author. */
export function readReply({ body }: Comment): { answers: number; command: unknown } | null {
  const marker = readMarker(body);
  const { answers, command } = marker?.data ?? {};
  return marker?.kind === "reply" && typeof answers === "number" ? { answers, command } : null;
}
