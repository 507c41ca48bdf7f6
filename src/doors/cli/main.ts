import { CommanderError } from "commander";
import { explainStorage } from "../../core/model/storage-errors.ts";
import { UserError } from "../../core/model/user-error.ts";
import { joinDashedValues } from "./dashed-values.ts";
import { placeForce } from "./force-first.ts";
import { createProgram } from "./program.ts";
import { explainSandbox } from "./sandbox.ts";
import type { Clock } from "../../adapters/host/clock.ts";
import { invocations, type Invocation, type Streams } from "./invocation.ts";
import { Terminal } from "./terminal.ts";

/** Runs one command line, and gives its exit code. */
export async function main(argv: readonly string[], streams: Streams, clock: Clock): Promise<number> {
  const terminal = new Terminal(streams);
  const invocation: Invocation = { argv, streams, clock, terminal, exitCode: 0 };
  let args = argv;

  // Read from the arguments, since a mistake in them may have ended the parsing early.
  const wantsJson = (): boolean =>
    args.slice(0, args.includes("--") ? args.indexOf("--") : undefined).includes("--json");
  const fail = (error: { code: string; message: string }, exitCode: number): number => {
    if (wantsJson()) terminal.printJson({ error });
    else terminal.warn(error.message);
    return exitCode;
  };

  try {
    const program = await createProgram(argv, streams);
    invocations.set(program, invocation);
    args = joinDashedValues(program, argv);
    await program.parseAsync(placeForce(args), { from: "user" });
    return invocation.exitCode;
  } catch (thrown) {
    const error = explainStorage(thrown);
    if (error instanceof UserError) return fail(explainSandbox(error, streams.env).toData(), error.exitCode);
    if (!(error instanceof CommanderError))
      return fail({ code: "internal", message: String((error as Error).stack ?? error) }, 1);
    return error.exitCode === 0 ? 0 : fail({ code: "bad-usage", message: describeMisuse(error, wantsJson()) }, 2);
  }
}

function describeMisuse({ code, message }: CommanderError, wantsJson: boolean): string {
  if (code === "commander.help") return "Name one of the commands, such as `readyq ready`.";
  const trouble = message.replace(/^error: /, "").replace("\n", " ");
  return wantsJson && code === "commander.excessArguments"
    ? `${trouble} Unlike gh's, --json takes no list of fields.`
    : `${trouble} (--help shows the usage)`;
}
