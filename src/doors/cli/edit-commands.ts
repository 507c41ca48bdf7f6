import { Option, type Command } from "commander";
import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";
import {
  printResult,
  repeated,
  several,
  contextOf,
  withAgent,
  withBody,
  withDeferral,
  withSources,
  type Options,
} from "./command.ts";

interface Call {
  verbs: typeof import("../../verbs/edit/edit-verbs.ts");
  renderers: typeof import("./render-edit.ts");
  context: Context;
  flags: Options & Partial<Record<"body" | "bodyFile" | "plan" | "planFile" | "file" | "base", string>>;
  task: string | undefined;
  /** Prints a result: as it is for programs, or rendered for people. */
  show: <T>(result: T, render: (result: T) => string) => void;
}

function run(act: (call: Call) => Promise<void>) {
  return async function (this: Command): Promise<void> {
    const [verbs, renderers] = await Promise.all([
      import("../../verbs/edit/edit-verbs.ts"),
      import("./render-edit.ts"),
    ]);
    const flags = this.optsWithGlobals<Call["flags"]>();
    const show: Call["show"] = (result, render) => printResult(this, result, render);
    await act({ verbs, renderers, context: contextOf(this), flags, task: this.args[0], show });
  };
}

export function addEditCommands(program: Command): void {
  program.commandsGroup("Edit:");
  const command = (name: string, description: string): Command => program.command(name).description(description);
  const onTask = (name: string, description: string): Command =>
    command(name, description).argument("<task>", "its number");

  const create = withLinks(withDetails(command("create", "create a task, or a file of tasks; safe to repeat")))
    .option("--no-discovered-from", "do not link it to the task that you hold")
    .option("-l, --label <names>", "labels to give it", several)
    .option("--plan <text>", "its steps, one a line")
    .addOption(new Option("--plan-file <file>", "the same from a file").conflicts("plan"))
    .option("--key <key>", "what makes a retry the same task (default: a hash of its content)");
  const ofOneTask = create.options.map((option) => option.attributeName());
  withActor(create)
    .addOption(new Option("-f, --file <file>", "tasks in YAML or JSON; - is standard input").conflicts(ofOneTask))
    .option("--dry-run", "with --file: check it and print what would be created")
    .action(run((call) => (call.flags.file === undefined ? createOne(call) : createFromFile(call, call.flags.file))));

  withActor(
    withDetails(onTask("update", "change a task; none clears a priority, size, project or deferral"))
      .option("--add-label <names>", "labels to add", several)
      .option("--remove-label <names>", "labels to remove", several)
      .option("--remove-metadata <keys>", "metadata to remove", several)
      .option("--remove-external-ref <ref>", "an external reference to remove", repeated)
      .option("--reopen", "reopen it")
      .option("--base <file>", "what `show --json` gave when you began, so that others' edits since then are kept"),
  ).action(
    run(async ({ verbs, renderers, context, flags, task, show }) => {
      const body = await verbs.readBodyOptions(context, flags.body, flags.bodyFile);
      const base = flags.base === undefined ? undefined : await verbs.readBase(context, flags.base);
      show(await verbs.update(context, { ...flags, task, body, base }), renderers.renderEdited);
    }),
  );

  const LINKING = {
    link: ["link a task to others", "close it as a duplicate of this issue"],
    unlink: ["remove links, striking through those in text", "reopen it if it is a duplicate of this issue"],
  } as const;
  for (const name of ["link", "unlink"] as const) {
    const [description, duplicate] = LINKING[name];
    const linking = withLinks(onTask(name, description)).option("--duplicate-of <issue>", duplicate, once);
    if (name === "unlink")
      linking.option("--unlinked", 'strike the blockers that name no issue, as in "Blocked on legal"');
    withActor(linking).action(
      run(async ({ verbs, renderers, context, flags, task, show }) =>
        show(await verbs[name](context, { ...flags, task }), renderers.renderEdited),
      ),
    );
  }

  withActor(
    withSources(command("triage", "list what awaits acceptance or lacks a plan or project, or accept issues"))
      .option("--needs <what>", "only those that need acceptance, a plan or a project", several)
      .option("-L, --limit <n>", "how many to list (default: 20; 0 is all)")
      .addOption(
        new Option("--accept <issues>", "accept these issues; 20@VERSION names the text that you read")
          .argParser(several)
          .conflicts(["needs", "limit"]),
      ),
  ).action(
    run(async ({ verbs, renderers, context, flags, show }) => {
      if (flags.accept === undefined)
        return show(await verbs.triage(context, { needs: flags.needs, limit: flags.limit }), renderers.renderTriage);
      const accepted = await verbs.accept(context, { ...flags, tasks: flags.accept });
      show(accepted, ({ tasks }) => tasks.map(renderers.renderEdited).join("\n"));
    }),
  );
}

async function createOne({ verbs, renderers, context, flags, show }: Call): Promise<void> {
  if (flags.dryRun)
    throw new UserError("bad-usage", "--dry-run is for --file. Leave it out, or put the task in a file.");
  if (flags.bodyFile === "-" && flags.planFile === "-")
    throw new UserError("bad-usage", "Standard input can give the body or the plan, not both. Put one in a file.");
  const task = await verbs.create(context, {
    ...flags,
    body: await verbs.readBodyOptions(context, flags.body, flags.bodyFile),
    plan: await verbs.readBodyOptions(context, flags.plan, flags.planFile),
    discoveredFrom: flags.discoveredFrom === false ? [] : flags.discoveredFrom,
  });
  show(task, renderers.renderCreated);
}

async function createFromFile({ verbs, renderers, context, flags, show }: Call, file: string): Promise<void> {
  const text = await verbs.readBodyOptions(context, undefined, file);
  const source = file === "-" ? "Standard input" : file;
  show(await verbs.createMany(context, { ...flags, text, source }), renderers.renderCreatedMany);
}

function once(value: string, earlier?: string): string {
  if (earlier === undefined) return value;
  throw new UserError(
    "bad-usage",
    `A task has one parent and one original, and both ${earlier} and ${value} were given.`,
  );
}

/** An unset shell variable must not make a task that lacks its blocker. */
function issues(value: string, earlier: string[] = []): string[] {
  if (several(value).length > 0) return several(value, earlier);
  throw new UserError("bad-usage", "A list of issues is empty. Give a number, or leave the flag out.");
}

function withLinks(command: Command): Command {
  return command
    .option("--blocked-by <issues>", "the issues or pull requests that it waits on", issues)
    .option("--blocks <issues>", "those that wait on it", issues)
    .option("--parent <issue>", "the issue that it is part of", once)
    .option("--related <issues>", "those that it is related to", issues)
    .option("--discovered-from <issues>", "the task during which it was found", issues);
}

function withDetails(command: Command): Command {
  return withDeferral(withBody(command.option("-t, --title <text>", "its title"), "its body"))
    .option("--priority <0-4>", "0 is the most urgent; P1 and high work too")
    .option("--size <size>", "XS, S, M, L or XL")
    .option("-p, --project <name>", "a project in the settings")
    .option("-a, --assignee <logins>", 'all who are assigned to it, or @me; "" is nobody', several)
    .option("--metadata <key=value>", "data for programs, also as a JSON object; repeat for more", repeated)
    .option("--external-ref <ref>", "its id elsewhere, as in jira:ABC-1; repeat for more", repeated);
}

function withActor(command: Command): Command {
  return withAgent(command).option("--force", "go ahead despite another agent's claim, or even if it lifts a hold");
}
