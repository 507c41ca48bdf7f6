import { Option, type Command } from "commander";
import { terminalOf, contextOf } from "./invocation.ts";
import { HOOKED_CLIENTS } from "../../drivers/clients/clients.ts";

interface Options {
  client?: unknown;
  plugin?: true;
  job?: true;
}

export function addHookCommand(program: Command): void {
  program
    .command("hook")
    .description("answer an agent client's hook, whose event is on standard input")
    .argument("[event]", "such as SessionStart (default: the input's hook_event_name)")
    .option(
      "--client [name]",
      HOOKED_CLIENTS.map(({ name }, at) => (at === 0 ? `${name} (the default)` : name)).join(", "),
    )
    .option("--plugin", "do nothing where the project has hooks of its own, or does not use readyq")
    .addOption(new Option("--job").hideHelp())
    // Bad usage exits with 2, which tells a client to block the prompt or the tool call.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (event: string | undefined, { job, ...given }: Options, command: Command) => {
      try {
        const unknown = command.args.find((arg) => arg.startsWith("-"));
        if (unknown) throw new Error(`Unknown option ${unknown} (--help shows the usage).`);
        const context = contextOf(command);
        const reply = job
          ? await (await import("../hooks/run-job.ts")).runJob(context)
          : await (await import("../hooks/hook.ts")).hook(context, { event, ...given });
        if (reply) terminalOf(command).printJson(reply);
      } catch (error) {
        terminalOf(command).warn(`The hook did nothing. ${(error as Error).message}`);
      }
    });
}
