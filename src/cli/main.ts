import { CommanderError } from "commander";
import { explainStorage } from "../errors/storage.ts";
import { UserError } from "../errors/user-error.ts";
import { joinDashedValues } from "./dashed-values.ts";
import { placeForce } from "./force-first.ts";
import { createProgram } from "./program.ts";
import { printJson, warn } from "./terminal.ts";

// A reader such as `head` may stop listening, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  warn(`Cannot write the output: ${error.message}`);
  process.exitCode = 1;
});
process.stderr.on("error", () => {});

const program = createProgram();
const args = joinDashedValues(program, process.argv.slice(2));

// Read from the arguments, since a mistake in them may have ended the parsing early.
const end = args.indexOf("--");
const wantsJson = args.slice(0, end < 0 ? undefined : end).includes("--json");

function fail(code: string, message: string, exitCode: number, field?: string): void {
  if (wantsJson) printJson({ error: { code, message, field } });
  else warn(message);
  process.exitCode = exitCode;
}

function describeMisuse({ code, message }: CommanderError): string {
  if (code === "commander.help") return "Name one of the commands, such as `readyq ready`.";
  const trouble = message.replace(/^error: /, "").replace("\n", " ");
  return wantsJson && code === "commander.excessArguments"
    ? `${trouble} Unlike gh's, --json takes no list of fields.`
    : `${trouble} (--help shows the usage)`;
}

try {
  await program.parseAsync(placeForce(args, process.env), { from: "user" });
} catch (thrown) {
  const error = explainStorage(thrown);
  if (error instanceof UserError) fail(error.code, error.message, error.exitCode, error.field);
  else if (!(error instanceof CommanderError)) fail("internal", String((error as Error).stack ?? error), 1);
  else if (error.exitCode !== 0) fail("bad-usage", describeMisuse(error), 2);
}
