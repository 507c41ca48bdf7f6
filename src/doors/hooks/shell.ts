import { resolve } from "node:path";
import { parse } from "shell-quote";
import type { Env } from "../../adapters/host/env.ts";

const HERE_DOCUMENT = /(?<!<)<<-?[ \t]*\\?(['"]?)([\w-]+)\1(.*)\n(?:.*\n)*?[ \t]*\2[ \t]*$/gm;
/** An escape, a quoted string, a comment, any other `#`, or a line break. `#12` is taken as it was meant. */
const PIECE = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|(?<![^\s;&|(])#(?!\d).*|#|\n/g;

/** Words that may stand before the program that really runs. */
const WRAPPERS = /^(?:[{!]|if|then|elif|else|while|until|do|export|env|command|exec|sudo|time|timeout|nohup|nice)$/;
const WRAPPER_OPTION = /^(?:-.*|\d+[smh]?)$/;
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;

/** One program that a script starts. */
export interface Call {
  program: string;
  args: string[];
  env: Env;
  cwd: string;
}

/** What a script would start, through chains, loops, wrappers and `sh -c`. */
export function callsIn(script: string, startEnv: Env, startCwd: string): Call[] {
  const calls: Call[] = [];
  let [env, cwd] = [startEnv, startCwd];
  for (const words of simpleCommands(script)) {
    const expanded = words.map((word) => word.replace(/\$\{(\w+)\}/g, (whole, name: string) => env[name] ?? whole));
    const { program, args, assigned } = unwrap(expanded);
    const own = { ...env, ...assigned };
    const inner = /^(?:ba|z|da)?sh$/.test(program) ? args[args.findIndex((arg) => /^-\w*c$/.test(arg)) + 1] : undefined;

    if (program === "") env = own;
    else if (program === "for") env = { ...env, [args[0] ?? ""]: args.slice(2).join(" ") };
    else if (program === "cd") cwd = resolve(cwd, (args[0] ?? "~").replace(/^~/, env.HOME ?? "~"));
    else if (inner === undefined) calls.push({ program, args, env: own, cwd });
    else calls.push(...callsIn(inner, own, cwd));
  }
  return calls;
}

function unwrap(words: readonly string[]): { program: string; args: string[]; assigned: Env } {
  const found = words.findIndex((word) => ![WRAPPERS, WRAPPER_OPTION, ASSIGNMENT].some((kind) => kind.test(word)));
  const start = found < 0 ? words.length : found;
  const assignments = words.slice(0, start).flatMap((word) => {
    const match = ASSIGNMENT.exec(word);
    return match ? [[match[1]!, match[2]!] as const] : [];
  });
  return {
    program: (words[start] ?? "").replace(/^.*[\\/]|\.exe$/g, ""),
    args: words.slice(start + 1),
    assigned: Object.fromEntries(assignments),
  };
}

/** The words of each simple command in a shell script. Variables stay as `${name}`, and redirections are dropped. */
function simpleCommands(script: string): string[][] {
  const commands: string[][] = [[]];
  let redirected = false;
  for (const entry of parse(onOneLine(script), (name) => `\${${name}}`)) {
    if (typeof entry === "string" || "pattern" in entry) {
      if (!redirected) commands.at(-1)!.push(typeof entry === "string" ? entry : entry.pattern);
      redirected = false;
    } else if ("op" in entry && /^&?[<>](?!\()/.test(entry.op)) redirected = true;
    else commands.push([]);
  }
  return commands.filter((words) => words.length > 0);
}

/** shell-quote knows no here-documents, takes a line break for a space, and ends the whole script at any `#`. */
function onOneLine(script: string): string {
  return script
    .replaceAll("\r\n", "\n")
    .replace(HERE_DOCUMENT, "$3")
    .replace(PIECE, (piece) => {
      if (piece === "\n") return " ; ";
      if (piece === "#") return "'#'";
      return piece === "\\\n" || piece.startsWith("#") ? "" : piece;
    });
}
