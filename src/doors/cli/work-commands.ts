import type { Command } from "commander";
import type { Context } from "../../engine/session/context.ts";
import {
  printResult,
  repeated,
  contextOf,
  withAgent,
  withBody,
  withFilters,
  withSources,
  type Options,
} from "./command.ts";

type Verbs = typeof import("../../verbs/work/work-verbs.ts");
type Renderers = typeof import("./render-work.ts");

/** Calls one verb with the command's arguments and flags, and prints its result. */
function run<T>(
  pick: (verbs: Verbs) => (context: Context, input: object) => Promise<T>,
  render: (renderers: Renderers, result: T) => string,
) {
  return async function (this: Command): Promise<void> {
    const [verbs, renderers] = await Promise.all([
      import("../../verbs/work/work-verbs.ts"),
      import("./render-work.ts"),
    ]);
    const context = contextOf(this);
    const { bodyFile, body, ...flags } = this.optsWithGlobals<Options & { body?: string; bodyFile?: string }>();
    const [task, step] = this.args;
    const result = await pick(verbs)(context, {
      ...flags,
      task,
      step,
      body: await verbs.readBodyOptions(context, body, bodyFile),
    });
    printResult(this, result, (shown) => render(renderers, shown));
  };
}

export function addWorkCommands(program: Command): void {
  program.commandsGroup("Work:");
  const onTask = (name: string, description: string): Command =>
    withAgent(program.command(name).description(description).argument("<task>", "its number"));
  const FORCE = "take it even if it is not ready";
  const FAILED = "count this attempt against claims.attempts";

  withAgent(withSources(withFilters(program.command("next"))))
    .description("print the best ready task, or claim it")
    .option("--claim", "claim it: no other agent gets the same one")
    .action(
      run(
        ({ next }) => next,
        ({ renderTaken }, task) => renderTaken(task),
      ),
    );

  onTask("claim", "claim one task")
    .option("--force", FORCE)
    .action(
      run(
        ({ claim }) => claim,
        ({ renderTaken }, task) => renderTaken(task),
      ),
    );

  onTask("attach", "claim one task and print its briefing")
    .option("--force", FORCE)
    .option("--full", "add every record as it was written")
    .action(
      run(
        ({ attach }) => attach,
        (_, { text }) => text,
      ),
    );

  onTask("renew", "extend your claim's lease").action(
    run(
      ({ renew }) => renew,
      ({ renderRenewed }, task) => renderRenewed(task),
    ),
  );

  withBody(onTask("release", "give up your claim"), "why")
    .option("--force", "end another agent's claim")
    .option("--claim <id>", "end only the claim with this id")
    .option("--failed", FAILED)
    .action(
      run(
        ({ release }) => release,
        ({ renderLeft }, task) => renderLeft("Released", task),
      ),
    );

  withBody(onTask("plan", "post the steps that you will take"), "the steps, one a line").action(
    run(
      ({ plan }) => plan,
      ({ renderPlanned }, planned) => renderPlanned(planned),
    ),
  );

  withBody(onTask("check", "tick one step"), "what differed from the plan")
    .argument("<step>", "its number, or some of its words")
    .action(
      run(
        ({ check }) => check,
        ({ renderChecked }, checked) => renderChecked(checked),
      ),
    );

  withBody(
    onTask("note", "record where the work stands"),
    "the state, what was tried, open questions and the next step",
  ).action(
    run(
      ({ note }) => note,
      ({ renderRecorded }, recorded) => renderRecorded(recorded),
    ),
  );

  withBody(onTask("handoff", "leave a note with the branch, and end your claim"), "what the next agent must know")
    .option("--failed", FAILED)
    .action(
      run(
        ({ handoff }) => handoff,
        ({ renderLeft }, task) => renderLeft("Handed off", task),
      ),
    );

  withSummary(onTask("summarize", "record what was built and decided")).action(
    run(
      ({ summarize }) => summarize,
      ({ renderRecorded }, recorded) => renderRecorded(recorded),
    ),
  );

  withSummary(onTask("close", "close a task with its summary, and print what became ready"))
    .option("-r, --reason <reason>", "completed (the default) or not-planned")
    .option("--force", "close it even if it is on hold")
    .action(
      run(
        ({ close }) => close,
        ({ renderClosed }, closed) => renderClosed(closed),
      ),
    );
}

function withSummary(command: Command): Command {
  return withBody(command, "what was built")
    .option("--decision <text>", "a decision that you made; repeat for more", repeated)
    .option("--user-decision <text>", "a decision that the user made", repeated)
    .option("--unverified <text>", "something that was not verified", repeated)
    .option("--follow-up <text>", "something that is left to do", repeated);
}
