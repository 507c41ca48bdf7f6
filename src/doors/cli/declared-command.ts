import { once } from "node:events";
import { Option, type Command } from "commander";
import { kebabCase } from "../../core/model/spelling.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";
import type { Given } from "../../verbs/declare/field.ts";
import type { AnyCommand } from "../../verbs/declare/verb.ts";
import { addFields, readInput, readUtf8 } from "./flags.ts";
import { refuseUnaskedForce, refuseUnattended } from "./force-first.ts";
import { invocationOf, terminalOf, exitSoon, contextOf, wantsJson } from "./invocation.ts";

type Action = (context: Context, input: Given) => Promise<void>;

/** Adds a verb's command: its flags come from its fields, and its result is printed by `print`. */
export async function addDeclared(program: Command, name: string, verb: AnyCommand): Promise<void> {
  const command = program.command(kebabCase(name)).description(verb.summary);
  addFields(addFields(command, verb.fields), verb.sources ?? {});
  const usual: Action = async (context, input) => print(command, name, await verb.untyped(context, input));
  const action = (await ADAPTED[name]?.(command, usual)) ?? usual;
  command.action(async () => {
    refuseUnattended(command, verb.preapproved === true);
    if (verb.preapproved) refuseUnaskedForce(command);
    const context = contextOf(command, verb);
    await action(context, await readInput(command, verb.fields, context));
  });
}

/** As it is for programs, or rendered for people. */
async function print(command: Command, name: string, result: object): Promise<void> {
  const terminal = terminalOf(command);
  if (wantsJson(command)) return terminal.printJson(result);
  const { render } = await import("./renderers.ts");
  terminal.print(render(name, result, { options: command.optsWithGlobals(), width: terminal.width }));
}

const LOG_INTERVAL = 10_000;

/** The commands that do more than call their verb and print its result. */
const ADAPTED: Record<string, (command: Command, usual: Action) => Promise<Action>> = {
  async create(command, usual) {
    command.description("create a task, or a file of tasks; safe to repeat");
    const { createMany } = await import("../../verbs/edit/create/create.ts");
    const ofOneTask = command.options.map((one) => one.attributeName()).filter((name) => !(name in createMany.fields));
    command
      .addOption(new Option("-f, --file <file>", "tasks in YAML or JSON; - is standard input").conflicts(ofOneTask))
      .option("--dry-run", `with --file: ${createMany.fields.dryRun!.about}`);
    return async (context, input) => {
      const { file, dryRun } = command.opts<{ file?: string; dryRun?: true }>();
      if (file === undefined && dryRun)
        throw new UserError("bad-usage", "--dry-run is for --file. Leave it out, or put the task in a file.");
      if (file === undefined) return usual(context, input);
      const [text, source] = [await readUtf8(context, file), file === "-" ? "Standard input" : file];
      return print(command, "createMany", await createMany.untyped(context, { ...input, text, source, dryRun }));
    };
  },

  async triage(command, usual) {
    command.description(`${command.description()}, or accept issues`);
    const { accept } = await import("../../verbs/edit/accept.ts");
    const { tasks, ...actor } = accept.fields;
    addFields(command, { accept: { ...tasks!, conflicts: ["needs", "limit"] }, ...actor });
    return async (context, input) => {
      const { accept: tasks, agent, force } = command.opts<Given>();
      if (tasks === undefined) return usual(context, input);
      return print(command, "accept", await accept.untyped(context, { tasks, agent, force }));
    };
  },

  async graph(command) {
    const { graph } = await import("../../verbs/planning/graph.ts");
    return async (context, input) => {
      const drawn = await graph.untyped(context, { format: wantsJson(command) ? "json" : "tree", ...input });
      return drawn.text === undefined ? terminalOf(command).printJson(drawn) : print(command, "graph", drawn);
    };
  },

  async report(command, usual) {
    const { report } = await import("../../verbs/report/report.ts");
    return async (context, input) =>
      input.format === "json"
        ? terminalOf(command).printJson(await report.untyped(context, input))
        : usual(context, input);
  },

  async export(command) {
    const { exportTasks } = await import("../../verbs/transfer/export.ts");
    return async (context, input) => {
      const result = await exportTasks.untyped(context, input);
      if (wantsJson(command) || result.text !== "") await print(command, "export", result);
      // Standard output is the export itself, so what it lacks is told on standard error.
      if (!wantsJson(command) && result.text !== undefined) result.leftOut.forEach(terminalOf(command).warn);
    };
  },

  /** An import can take hours, and a log has no status line. */
  import: async (command, usual) => (context, input) => {
    let due = 0;
    const progress: Context["progress"] = (text, options) => {
      if (context.clock.now() < due || !options?.counts) return;
      due = context.clock.now() + LOG_INTERVAL;
      terminalOf(command).warn(text);
    };
    return usual(input.yes && !invocationOf(command).streams.stderr.isTTY ? { ...context, progress } : context, input);
  },

  async reconcile(command) {
    const { reconcile } = await import("../../drivers/reconcile/reconcile.ts");
    return async (context, input) => {
      const { report } = await reconcile.untyped(context, input);
      report.warnings.forEach(terminalOf(command).warn);
      return print(command, "reconcile", report);
    };
  },

  async serve(command) {
    const { serve } = await import("../server/server.ts");
    return async (context, input) => {
      const { url, repos, started, close } = await serve.untyped(context, {
        ...input,
        version: command.parent!.version(),
      });
      const { streams } = invocationOf(command);
      const stopped = Promise.race(["SIGINT", "SIGTERM"].map((signal) => once(streams, signal)));
      const ending = Promise.race([stopped, started.then(() => stopped)]).finally(() => exitSoon(streams));
      const closed = ending.catch(() => {}).then(close);
      await print(command, "serve", { url, repos });
      // A failure is reported at once, without waiting for the server to close.
      await Promise.all([ending, closed]);
    };
  },

  async doctor(command) {
    const { doctor } = await import("../setup/doctor.ts");
    return async (context) => {
      const report = await doctor(context, {});
      if (!report.ok) invocationOf(command).exitCode = 1;
      return print(command, "doctor", report);
    };
  },
};
