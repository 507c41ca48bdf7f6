import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough, type Readable } from "node:stream";
import type { StepResult } from "../api/action.ts";
import { annotationsOf, parseCommands, valuesOf } from "./commands.ts";
import type { Machine } from "./machine.ts";

const MAX_SUMMARY_BYTES = 1024 * 1024;

export interface Step {
  /** False if there was no process to signal. */
  kill: (signal: NodeJS.Signals) => boolean;
  result: Promise<StepResult & { state: Record<string, string> }>;
}

export function startStep(script: string | (() => Promise<void>), env: Record<string, string>, machine: Machine): Step {
  const folder = mkdtempSync(join(machine.scratch, "step-"));
  const names = ["GITHUB_OUTPUT", "GITHUB_STATE", "GITHUB_STEP_SUMMARY", "GITHUB_ENV", "GITHUB_PATH"];
  const files = Object.fromEntries(names.map((name) => [name, join(folder, name)]));
  for (const path of Object.values(files)) writeFileSync(path, "");
  const read = (name: string) => readFileSync(files[name]!, "utf8");

  const lines: string[] = [];
  // A runner scans both streams, and ends a line at a lone carriage return too.
  const scan = (input: Readable) =>
    once(
      createInterface({ input, crlfDelay: Infinity }).on("line", (line) => lines.push(line)),
      "close",
    );
  const variables = { ...files, ...env };
  const { kill, exited } =
    typeof script === "string"
      ? inChild(script, variables, machine, scan)
      : inThisProcess(script, variables, machine, scan);

  const result = exited.then((exitCode) => {
    const commands = parseCommands(lines);
    const annotations = annotationsOf(commands);
    let summary = read("GITHUB_STEP_SUMMARY");
    if (Buffer.byteLength(summary) > MAX_SUMMARY_BYTES) {
      annotations.push({ level: "error", message: "$GITHUB_STEP_SUMMARY upload aborted: over 1024k", properties: {} });
      summary = "";
    }
    return {
      exitCode,
      log: lines.map((line) => `${line}\n`).join(""),
      outputs: valuesOf(read("GITHUB_OUTPUT"), commands, "set-output"),
      state: valuesOf(read("GITHUB_STATE"), commands, "save-state"),
      summary,
      annotations,
      commands,
    };
  });
  return { kill, result };
}

type Scan = (output: Readable) => Promise<unknown>;

function inChild(script: string, env: Record<string, string>, { workspace }: Machine, scan: Scan) {
  const child = spawn(process.execPath, [script], { cwd: workspace, env, stdio: ["ignore", "pipe", "pipe"] });
  for (const output of [child.stdout, child.stderr]) void scan(output);
  return {
    kill: (signal: NodeJS.Signals) => child.kill(signal),
    exited: once(child, "close").then(() => child.exitCode),
  };
}

let isLent = false;

/** Lends a step this process's variables, folder, standard output and exit code, which is all that `@actions/core` uses. */
function inThisProcess(main: () => Promise<void>, env: Record<string, string>, { workspace }: Machine, scan: Scan) {
  if (isLent) throw new Error("Two jobs at once need processes of their own");
  const own = {
    cwd: process.cwd(),
    env: process.env,
    write: Reflect.get(process.stdout, "write"),
    exitCode: process.exitCode,
  };
  const output = new PassThrough();
  const scanned = scan(output);

  async function run() {
    isLent = true;
    process.chdir(workspace);
    Object.assign(process, { env, exitCode: 0 });
    process.stdout.write = (text: string | Uint8Array) => output.write(text);
    try {
      await main();
      return Number(process.exitCode);
    } finally {
      process.stdout.write = own.write;
      Object.assign(process, { env: own.env, exitCode: own.exitCode });
      process.chdir(own.cwd);
      isLent = false;
      output.end();
      await scanned;
    }
  }
  return { kill: () => false, exited: run() };
}
