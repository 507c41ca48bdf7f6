// Finds the name under which an agent claims tasks.
import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { field, named, say } from "../../core/model/message.ts";
import { UserError } from "../../core/model/user-error.ts";
import { variable, type Env } from "./env.ts";
import { git } from "./git/git.ts";
import { isLiving, terminalProcess } from "./processes/list.ts";
import { digest } from "./value-files.ts";

interface Identity {
  agent: string;
  session?: { client: string; id: string };
}

/** For each client that tells its shell commands their session, the variable in which it does. */
export const SESSION_VARIABLES: Record<string, string> = {
  claude: "CLAUDE_CODE_SESSION_ID",
  codex: "CODEX_THREAD_ID",
  copilot: "COPILOT_AGENT_SESSION_ID",
};
const LONGEST_NAME = 64;

/** The name that was given, else `READYQ_AGENT`, else one made from the client's session, else the terminal's in this worktree. */
export function findAgent(given: string | undefined, env: Env, cwd: string, stateDir: string): Identity {
  const sessions = Object.entries(SESSION_VARIABLES).flatMap(([client, name]) => {
    const id = variable(env, name);
    return id === undefined ? [] : [{ client, id: id.slice(0, 200) }];
  });
  const session = sessions.at(-1);
  const named = given ?? variable(env, "READYQ_AGENT");
  if (named !== undefined) return { agent: agentName(named, given === undefined ? "READYQ_AGENT" : "agent"), session };
  // An agent that another client started inherits that client's variable, so all of them go into the name.
  if (session) return { agent: `${session.client}-${digest(sessions.map(({ id }) => id).join(" "), 8)}`, session };
  return { agent: storedName(env, cwd, stateDir) };
}

export function agentName(text: string, source: string): string {
  const name = text.trim().normalize();
  if (name !== "" && name.length <= LONGEST_NAME && !/[`\p{Cc}\p{Cf}\u2028\u2029]/u.test(name)) return name;
  throw new UserError(
    "bad-usage",
    say`${named(source)} is ${JSON.stringify(text.slice(0, 100))}. Give a name of 1 to ${LONGEST_NAME} characters on one line, with no backtick.`,
    { field: source },
  );
}

/** The name is random, since a user or host name would be posted for all to read. */
function storedName(env: Env, cwd: string, stateDir: string): string {
  const gitDir = git(["rev-parse", "--absolute-git-dir"], env, cwd);
  const file = gitDir ? join(gitDir, "readyq-agent") : join(stateDir, "agents", digest(cwd, 8));
  // Two first commands at once both append, and both take the first line.
  if (linesOf(file).length === 0) {
    try {
      appendLine(file, `agent-${randomBytes(4).toString("hex")}`);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const cause = code === "ENOSPC" ? "the disk is full" : `it cannot be written (${code})`;
      const advice = say`${gitDir ? "Mend that" : "Set READYQ_STATE_DIR to another folder"}, or give a name with ${field("agent")} or READYQ_AGENT.`;
      throw new UserError("bad-input", `This agent's name cannot be kept in ${file}: ${cause}.`, {
        advice,
        cause: error,
      });
    }
  }
  const name = agentName(linesOf(file)[0]!, file);
  const place = terminalPlace(`${file}-terminals`);
  return place === 1 ? name : `${name.slice(0, LONGEST_NAME - 4)}-${place}`;
}

/** Past this many lines, those of terminals that have closed are cleared away. */
const MOST_TERMINALS = 50;

/**
 * This terminal's place, from 1, among those that are open in one worktree. It keeps its place while it lives, and a
 * new one takes the first that is free, so that work goes on under the same name after a terminal is closed.
 */
function terminalPlace(file: string): number {
  const own = terminalProcess();
  if (!own) return 1;
  for (;;) {
    const lines = linesOf(file);
    // Of two that ask for a place at once, the first line has it.
    const owners = new Map<number, number>();
    for (const line of lines) {
      const [, place, pid, started] = /^(\d+) (\d+) (.+)$/.exec(line) ?? [];
      if (started && !owners.has(Number(place)) && isLiving({ pid: Number(pid), started }))
        owners.set(Number(place), Number(pid));
    }
    let place = 1;
    while (owners.has(place)) place++;
    // A terminal that lost a place to another has a line for that one too, which counts once the other has closed.
    const [held] = [...owners].findLast(([, pid]) => pid === own.pid) ?? [];
    if (held !== undefined || !isLiving(own)) return held ?? place;
    try {
      if (owners.size === 0 && lines.length > MOST_TERMINALS) truncateSync(file);
      appendLine(file, `${place} ${own.pid} ${own.started}`);
    } catch {
      // Where nothing can be written, the same place is free next time.
      return place;
    }
  }
}

/** Without the empty lines that a full disk can leave. */
function linesOf(file: string): string[] {
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return lines.filter((line) => line.trim() !== "");
}

function appendLine(file: string, line: string): void {
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${line}\n`);
}
