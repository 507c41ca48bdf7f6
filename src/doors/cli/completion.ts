// Shell completion. Each shell's script only passes the words on, so what it offers follows the verbs of this release.
import { Argument, Option, type Command } from "commander";
import { readVerdicts } from "../../adapters/mirror/verdicts.ts";
import { QUEUE_STATES } from "../../core/model/states.ts";
import type { Task } from "../../core/model/task.ts";
import { UserError } from "../../core/model/user-error.ts";
import { locate, type Context } from "../../engine/session/context.ts";
import { fieldBehind } from "./flags.ts";
import { contextOf, invocationOf, terminalOf } from "./invocation.ts";

/** Where nothing is offered, each falls back on file names. */
const SCRIPTS: Record<string, string> = {
  bash: `_readyq() {
  local line
  COMPREPLY=()
  while IFS= read -r line; do
    COMPREPLY+=("$(printf %q "\${line%%$'\\t'*}")")
  done < <(readyq completion --of -- "\${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _readyq readyq`,
  zsh: `#compdef readyq
_readyq() {
  local -a found
  found=(\${(f)"$(readyq completion --of -- "\${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  found=("\${(@)found//:/\\\\:}")
  found=("\${(@)found/$'\\t'/:}")
  compset -P '--*='
  if (( $#found )); then _describe readyq found; else _files; fi
}
if [[ $funcstack[1] == _readyq ]]; then _readyq; else compdef _readyq readyq; fi`,
  fish: `function __readyq
  set -l current (commandline -ct)
  set -l found (readyq completion --of -- (commandline -opc)[2..] "$current" 2>/dev/null)
  set -l flag (string match -r -- '^--[^=]+=' "$current")
  if set -q found[1]; printf '%s\\n' "$flag"$found; else; __fish_complete_path "$current"; end
end
complete -c readyq -f -k -a '(__readyq)'`,
};

const MOST_TASKS = 5000;
const MOST_OFFERED = 200;

type Offer = [value: string, description?: string];
type Load = (words: readonly string[]) => Promise<Command>;

export function addCompletionCommand(program: Command, load: Load): void {
  const shell = new Argument("[shell]", "bash, zsh or fish");
  program
    .command("completion")
    .description("print the script that completes commands, flags, tasks and labels in a shell")
    .addArgument(shell)
    .addOption(new Option("--of").hideHelp())
    .allowExcessArguments()
    .action(async function (this: Command, name: string = "") {
      if (this.opts().of) {
        const { argv } = invocationOf(this);
        const offers = await complete(load, contextOf(this), argv.slice(argv.indexOf("--") + 1));
        for (const offer of offers.slice(0, MOST_OFFERED))
          invocationOf(this).streams.stdout.write(`${offer.map(plain).join("\t")}\n`);
      } else if (Object.hasOwn(SCRIPTS, name)) terminalOf(this).print(SCRIPTS[name]!);
      else {
        const trouble = name === "" ? "The shell is missing" : `There is no script for ${JSON.stringify(name)}`;
        throw new UserError("bad-usage", `${trouble}. Give bash, zsh or fish.`);
      }
    });
  fieldBehind.set(shell, { about: "", type: "text", choices: Object.keys(SCRIPTS) });
}

const plain = (text = ""): string => text.replace(/[\p{Cc}\p{Cf}]/gu, " ");

/** What may stand for the last of `typed`. */
async function complete(load: Load, context: Context, typed: readonly string[]): Promise<Offer[]> {
  const words = withValuesApart(typed);
  const current = words.pop() ?? "";
  if (words.includes("--")) return [];
  const program = await load(words);
  let command = program;
  let awaited: Option | undefined;
  let repo: string | undefined;
  let operands = 0;
  const options = (): Option[] => [...new Set([program, command])].flatMap((one) => one.options);
  for (const word of words) {
    const named = command === program && program.commands.find((one) => one.name() === word);
    if (awaited?.long === "--repo") repo = word;
    if (awaited) awaited = undefined;
    else if (word.startsWith("-"))
      awaited = options().find(({ long, short, required }) => required && [long, short].includes(word));
    else if (named) command = named;
    else if (word !== "help") operands++;
  }

  const target = awaited ?? command.registeredArguments[operands];
  const offers: Offer[] =
    !awaited && current.startsWith("-")
      ? options().flatMap(({ long, description, hidden }): Offer[] => (hidden ? [] : [[long!, description]]))
      : !awaited && command === program
        ? program.commands.map((one) => [one.name(), one.description()])
        : valuesFor(target, () => storedTasks({ ...context, repo }));
  const fitting = offers.filter(([value]) => value.startsWith(current));
  return [...new Map(fitting.map((offer) => [offer[0], offer])).values()];
}

/** `--state=ready` as two words. bash gives the sign as a word of its own. */
function withValuesApart(typed: readonly string[]): string[] {
  return typed.flatMap((word, at) => {
    if (word === "=") return at === typed.length - 1 ? [""] : [];
    return /^(--[^=]+)=(.*)$/.exec(word)?.slice(1) ?? [word];
  });
}

function valuesFor(target: Option | Argument | undefined, tasks: () => Task[]): Offer[] {
  const field = target && fieldBehind.get(target);
  if (field?.choices) return field.choices.map((choice) => [choice]);
  if (field?.type === "task") return tasks().map(({ number, title }) => [String(number), title]);
  if (field && target!.name().endsWith("label"))
    return tasks().flatMap(({ labels }) => labels.map((one): Offer => [one]));
  if (target?.name() !== "milestone") return [];
  return tasks().flatMap(({ milestone }): Offer[] => (milestone === null ? [] : [[milestone]]));
}

/** As of the last sync: a key press makes no request. */
function storedTasks(context: Context): Task[] {
  return readVerdicts(locate(context).mirrorPath, QUEUE_STATES, MOST_TASKS)?.tasks ?? [];
}
