import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { kebabCase } from "../../core/model/spelling.ts";
import { GROUPS } from "../../verbs/catalog/catalog.ts";
import type { AnyCommand } from "../../verbs/declare/verb.ts";
import { addDeclared } from "./declared-command.ts";
import { placeOfCommand } from "./force-first.ts";
import { addHookCommand } from "./hook-command.ts";
import type { Streams } from "./invocation.ts";

/** Gives a declaration, or a function that adds a hand-written command. */
type Load = () => Promise<AnyCommand | ((program: Command) => void)>;

/** The commands that are not in the catalog, under the same headings. */
const OTHERS: Record<string, Record<string, Load>> = {
  Work: { run: async () => (await import("./run-command.ts")).addRunCommand },
  Reconcile: { reconcile: async () => (await import("../../drivers/reconcile/reconcile.ts")).reconcile },
  "Set up": {
    init: async () => (await import("../setup/init.ts")).init,
    doctor: async () => (await import("../setup/doctor.ts")).doctor,
    uninstall: async () => (await import("../setup/uninstall.ts")).uninstall,
    mcp: async () => (await import("./mcp-command.ts")).addMcpCommand,
    serve: async () => (await import("../server/server.ts")).serve,
    hook: async () => addHookCommand,
    completion: async () => {
      const { addCompletionCommand } = await import("./completion.ts");
      return (program) => addCompletionCommand(program, createProgram);
    },
  },
};

const VERBS: typeof OTHERS = GROUPS;

const COMMANDS = Object.keys({ ...VERBS, ...OTHERS }).flatMap((group) =>
  Object.entries({ ...VERBS[group], ...OTHERS[group] }).map(([name, load]) => ({ group, name, load })),
);

/** With only the command that `argv` names. Help and the search for a misspelt name need them all. */
export async function createProgram(
  argv: readonly string[] = [],
  { stdout, stderr }: Pick<Streams, "stdout" | "stderr"> = process,
): Promise<Command> {
  const program = new Command("readyq")
    .description("A queue of GitHub issues that people and coding agents can pull from.")
    .version(manifest.version, "-V, --version", "print the version")
    .option(
      "-R, --repo <owner/name>",
      "the repository; reads and serve take several (default: GITHUB_REPOSITORY, else the git remote)",
      (value: string, earlier?: string[]) => [...(earlier ?? []), ...value.split(",")],
    )
    .option("--json", "print JSON, errors too")
    .option("--agent <name>", "who you are (default: READYQ_AGENT, else your client's session, else this worktree)")
    // The root takes its own flags from anywhere on the line, so a command with such a field gets the value from it.
    .hook("preAction", (root, command) => void command.setOptionValue("agent", root.getOptionValue("agent")))
    .configureHelp({
      showGlobalOptions: true,
      visibleGlobalOptions: ({ parent, options }) =>
        parent?.options.filter(({ long }) => !options.some((own) => own.long === long)) ?? [],
    })
    .configureOutput({
      writeOut: (text) => void stdout.write(text),
      writeErr: (text) => void stderr.write(text),
      outputError: () => {},
    })
    .exitOverride();
  const add = async (commands: typeof COMMANDS): Promise<void> => {
    for (const { group, name, load } of commands) {
      const loaded = await load();
      program.commandsGroup(`${group}:`);
      if (!("fields" in loaded)) loaded(program);
      else if (!loaded.absentFrom?.includes("cli")) await addDeclared(program, name, loaded);
    }
  };
  const asked = argv[placeOfCommand(argv)];
  await add(COMMANDS.filter(({ name }) => kebabCase(name) === asked));
  if (program.commands.length === 0 && asked !== "--version" && asked !== "-V") await add(COMMANDS);
  return program;
}
