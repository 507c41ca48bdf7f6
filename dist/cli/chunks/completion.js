import { a as Argument, c as Option, n as fieldBehind } from "./flags.js";
import { o as readVerdicts } from "./verdicts.js";
import { t as QUEUE_STATES } from "./states.js";
import { t as UserError } from "./user-error.js";
import { i as locate } from "./context.js";
import { a as terminalOf, r as invocationOf, t as contextOf } from "./invocation.js";
// src/doors/cli/completion.ts
/** Where nothing is offered, each falls back on file names. */
const SCRIPTS = {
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
complete -c readyq -f -k -a '(__readyq)'`
};
const MOST_TASKS = 5e3;
const MOST_OFFERED = 200;
function addCompletionCommand(program, load) {
	const shell = new Argument("[shell]", "bash, zsh or fish");
	program.command("completion").description("print the script that completes commands, flags, tasks and labels in a shell").addArgument(shell).addOption(new Option("--of").hideHelp()).allowExcessArguments().action(async function(name = "") {
		if (this.opts().of) {
			const { argv } = invocationOf(this);
			const offers = await complete(load, contextOf(this), argv.slice(argv.indexOf("--") + 1));
			for (const offer of offers.slice(0, MOST_OFFERED)) invocationOf(this).streams.stdout.write(`${offer.map(plain).join("	")}\n`);
		} else if (Object.hasOwn(SCRIPTS, name)) terminalOf(this).print(SCRIPTS[name]);
		else {
			const trouble = name === "" ? "The shell is missing" : `There is no script for ${JSON.stringify(name)}`;
			throw new UserError("bad-usage", `${trouble}. Give bash, zsh or fish.`);
		}
	});
	fieldBehind.set(shell, {
		about: "",
		type: "text",
		choices: Object.keys(SCRIPTS)
	});
}
const plain = (text = "") => text.replace(/[\p{Cc}\p{Cf}]/gu, " ");
/** What may stand for the last of `typed`. */
async function complete(load, context, typed) {
	const words = withValuesApart(typed);
	const current = words.pop() ?? "";
	if (words.includes("--")) return [];
	const program = await load(words);
	let command = program;
	let awaited;
	let repo;
	let operands = 0;
	const options = () => [.../* @__PURE__ */ new Set([program, command])].flatMap((one) => one.options);
	for (const word of words) {
		const named = command === program && program.commands.find((one) => one.name() === word);
		if (awaited?.long === "--repo") repo = word;
		if (awaited) awaited = void 0;
		else if (word.startsWith("-")) awaited = options().find(({ long, short, required }) => required && [long, short].includes(word));
		else if (named) command = named;
		else if (word !== "help") operands++;
	}
	const target = awaited ?? command.registeredArguments[operands];
	const fitting = (!awaited && current.startsWith("-") ? options().flatMap(({ long, description, hidden }) => hidden ? [] : [[long, description]]) : !awaited && command === program ? program.commands.map((one) => [one.name(), one.description()]) : valuesFor(target, () => storedTasks({
		...context,
		repo
	}))).filter(([value]) => value.startsWith(current));
	return [...new Map(fitting.map((offer) => [offer[0], offer])).values()];
}
/** `--state=ready` as two words. bash gives the sign as a word of its own. */
function withValuesApart(typed) {
	return typed.flatMap((word, at) => {
		if (word === "=") return at === typed.length - 1 ? [""] : [];
		return /^(--[^=]+)=(.*)$/.exec(word)?.slice(1) ?? [word];
	});
}
function valuesFor(target, tasks) {
	const field = target && fieldBehind.get(target);
	if (field?.choices) return field.choices.map((choice) => [choice]);
	if (field?.type === "task") return tasks().map(({ number, title }) => [String(number), title]);
	if (field && target.name().endsWith("label")) return tasks().flatMap(({ labels }) => labels.map((one) => [one]));
	if (target?.name() !== "milestone") return [];
	return tasks().flatMap(({ milestone }) => milestone === null ? [] : [[milestone]]);
}
/** As of the last sync: a key press makes no request. */
function storedTasks(context) {
	return readVerdicts(locate(context).mirrorPath, QUEUE_STATES, MOST_TASKS)?.tasks ?? [];
}
export { addCompletionCommand };
