import { accessSync, closeSync, constants, existsSync, openSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { isatty } from "node:tty";
import { spawn } from "cross-spawn";
import { UserError } from "../../../core/model/user-error.ts";
import { ProcessTree, type TreeRoot } from "./process-tree.ts";
import type { Env } from "../env.ts";
import { WINDOWS } from "./list.ts";

export interface Exit {
  /** Null if a signal ended it. */
  code: number | null;
  signal: NodeJS.Signals | null;
}

export type OutputListener = (text: string, stream: "stdout" | "stderr") => void;

export interface ChildOptions {
  cwd: string;
  env: Env;
  /** `shared` is this process's own standard input. */
  input: "shared" | "none" | { file: string };
  /** `diverted` sends its standard output to standard error. */
  output: "shared" | "diverted" | OutputListener;
}

/** A process that has left the command's tree may hold its pipes open for good. */
const LAST_OUTPUT_TIME = 2000;

/** A command, with whatever it starts in turn. */
export class Child {
  readonly exited: Promise<Exit>;
  /** An interactive command must stay in the terminal's process group, where the keyboard's signals reach it directly. */
  readonly sharesTerminal: boolean;
  readonly root: TreeRoot;
  readonly #tree: ProcessTree;
  readonly #process: ChildProcess;
  readonly #closed: Promise<unknown>;

  static async start([program, ...args]: readonly string[], { cwd, env, input, output }: ChildOptions): Promise<Child> {
    const sharesTerminal = WINDOWS || (input === "shared" && isatty(0));
    const stdin = input === "shared" ? 0 : input === "none" ? "ignore" : openSync(input.file, "r");
    const outputs = output === "shared" ? [1, 2] : output === "diverted" ? [2, 2] : (["pipe", "pipe"] as const);
    try {
      const started = spawn(program!, args, { cwd, env, stdio: [stdin, ...outputs], detached: !sharesTerminal });
      await once(started, "spawn");
      if (typeof output === "function") {
        for (const stream of ["stdout", "stderr"] as const)
          started[stream]!.setEncoding("utf8").on("data", (text: string) => output(text, stream));
      }
      return new Child(started, sharesTerminal);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const causes: Record<string, string> = {
        ENOENT: "it is missing, or the interpreter on its #! line is (a Windows line end there has that effect)",
        E2BIG: "its arguments are too long for this system",
      };
      throw new UserError("bad-usage", `Cannot start ${program}: ${causes[code ?? ""] ?? message}.`, { cause: error });
    } finally {
      if (typeof input === "object") closeSync(stdin as number);
    }
  }

  private constructor(started: ChildProcess, sharesTerminal: boolean) {
    this.sharesTerminal = sharesTerminal;
    this.root = { pid: started.pid!, group: sharesTerminal ? null : started.pid! };
    this.#tree = new ProcessTree(this.root);
    this.#process = started;
    this.#closed = new Promise((resolve) => started.once("close", resolve));
    started.once("exit", () => this.#tree.forgetRoot());
    this.exited = new Promise((resolve) => started.once("exit", (code, signal) => resolve({ code, signal })));
  }

  /** Sends the signal to the command and its descendants, and kills those that are left after `grace` milliseconds. */
  async stop(signal: NodeJS.Signals, grace: number): Promise<void> {
    await this.#tree.stop(signal, grace);
    await this.exited;
    const closePipes = (): void => [this.#process.stdout, this.#process.stderr].forEach((pipe) => pipe?.destroy());
    const timer = setTimeout(closePipes, LAST_OUTPUT_TIME);
    await this.#closed;
    clearTimeout(timer);
  }

  kill(): void {
    this.#tree.send("SIGKILL");
  }
}

/** The command that has this system's shell run a script. */
export function shellCommand(script: string, env: Env): string[] {
  return WINDOWS ? [env.ComSpec ?? "cmd.exe", "/d", "/s", "/c", script] : ["/bin/sh", "-c", script];
}

/** Refuses a program that could not be started from `cwd`. Gives a name that starts it from any folder. */
export function findProgram(name: string, env: Env, cwd: string): string {
  const isPath = name.includes("/") || (WINDOWS && name.includes("\\"));
  const folders = isPath ? [cwd] : [...(WINDOWS ? [cwd] : []), ...(env.PATH ?? "/usr/bin:/bin").split(delimiter)];
  const endings = WINDOWS ? ["", ...(env.PATHEXT ?? ".EXE;.CMD;.BAT;.COM").split(";")] : [""];
  const files = folders.flatMap((folder) => endings.map((ending) => resolve(cwd, folder, name + ending)));
  if (files.some(isExecutable)) return isPath ? resolve(cwd, name) : name;

  const present = files.find((file) => existsSync(file) && statSync(file).isFile());
  const trouble = present
    ? `${present} is not executable. Use chmod +x, or put its interpreter first.`
    : /[\s=]/.test(name)
      ? "there is no such program. No shell reads the command, so give each word as an argument of its own, and variables before readyq."
      : `there is no such program${isPath ? "" : " on PATH, and a shell's aliases do not count"}. Check the name.`;
  throw new UserError("bad-usage", `Cannot start ${JSON.stringify(name.slice(0, 100))}: ${trouble}`);
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
