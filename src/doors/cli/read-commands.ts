import type { Command } from "commander";
import { STATES } from "../../core/model/states.ts";
import { answer, several, contextOf, withAgent, withFilters, withSources, type Options } from "./command.ts";
import type { ListKind } from "./render.ts";

export function addReadCommands(program: Command): void {
  program.commandsGroup("Read:");
  addList(program, "ready", "list the tasks that can start now, in rank order");
  addList(program, "blocked", "list the tasks that wait on something");
  addList(program, "list", "list tasks in any state").option(
    "-s, --state <states>",
    `open (the default), all, or any of: ${STATES.join(", ")}`,
    several,
  );

  withSources(program.command("show"))
    .description("print one task with its links and body")
    .argument("<task>", "its number")
    .action(async (task: string, _: Options, command: Command) => {
      const { show } = await import("../../verbs/read/show.ts");
      await answer(command, await show(contextOf(command), { task }), ({ renderTask }, result) => renderTask(result));
    });

  withSources(program.command("why"))
    .description("explain a task's state, and where to start if it is blocked")
    .argument("<task>", "its number")
    .action(async (task: string, _: Options, command: Command) => {
      const { why } = await import("../../verbs/read/show.ts");
      await answer(command, await why(contextOf(command), { task }), ({ renderWhy }, result) => renderWhy(result));
    });

  withAgent(withSources(program.command("prime")))
    .description("print the briefing of the queue, or of one task")
    .argument("[task]", "its number")
    .option("--full", "with a task, add every record as it was written")
    .action(async (task: string | undefined, { agent, full }: Options, command: Command) => {
      const { prime } = await import("../../verbs/read/prime.ts");
      await answer(command, await prime(contextOf(command), { task, agent, full }), (_renderers, { text }) => text);
    });

  program
    .command("parse")
    .description("print the links in an issue body given on standard input")
    .option("--number <n>", "the number of the issue that the body belongs to")
    .option("--pull-request", 'read it as a pull request\'s, where "based on" and stack lists give blockers')
    .action(async ({ number, pullRequest }: Options, command: Command) => {
      const { parse } = await import("../../verbs/read/parse.ts");
      await answer(command, await parse(contextOf(command), { number, pullRequest }), ({ renderParsed }, result) =>
        renderParsed(result),
      );
    });
}

function addList(program: Command, kind: ListKind, description: string): Command {
  return withSources(withFilters(program.command(kind)))
    .description(description)
    .option("-S, --search <words>", "only tasks with these words in their title, labels or agent, or this number")
    .option("--order <order>", "recent: the latest closed or changed first (default: by state, then rank or number)")
    .option("--offset <n>", "how many tasks to skip")
    .option("-L, --limit <n>", "the most tasks to print; 0 is all (default: 20)")
    .action(async (options: Options, command: Command) => {
      const { list } = await import("../../verbs/read/list.ts");
      const result = await list(contextOf(command), { ...options, state: kind === "list" ? options.state : [kind] });
      const filtered = ["label", "project", "assignee", "search", "offset"].some((name) => name in options);
      const offline = options.offline === true && options.from === undefined;
      await answer(command, result, ({ renderList }, shown) => renderList(shown, kind, { offline, filtered }));
    });
}
