// The command line's rule for each kind of field: which flags it has, and how they become a verb's input.
import { Argument, Option, type Command } from "commander";
import { readTextFile } from "../../adapters/host/read-file.ts";
import { betweenCommas, kebabCase } from "../../core/model/spelling.ts";
import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";
import type { Field, Fields, Given } from "../../verbs/declare/field.ts";

const VALUE_NAMES: Partial<Record<Field["type"], string>> = {
  count: "n",
  task: "issue",
  date: "date",
  pairs: "key=value",
  object: "file",
};

/** For completion, which offers values by their kind. */
export const fieldBehind = new WeakMap<Option | Argument, Field>();

export function addFields(command: Command, fields: Fields): Command {
  for (const [name, field] of Object.entries(fields)) {
    const { type, list, short, file, none, required } = field;
    const long = kebabCase(name);
    if (field.positional) {
      const argument = new Argument(required ? `<${long}>` : `[${long}]`, field.about);
      fieldBehind.set(argument, field);
      command.addArgument(argument);
    }
    if (field.positional || field.cli === false) continue;
    const value = field.value ?? (type === "task" && list ? "issues" : (VALUE_NAMES[type] ?? "text"));
    const option = new Option(`${withShort(short)}--${long}${type === "flag" ? "" : ` <${value}>`}`, helpFor(field));
    if (type !== "flag") option.argParser((text, earlier) => readFlag(long, field, text, earlier));
    fieldBehind.set(option, field);
    command.addOption(option.conflicts(field.conflicts ?? []));
    if (file)
      command.option(`${withShort(file.short)}--${long}-file <file>`, `--${long} from a file; - is standard input`);
    if (none) command.option(`--no-${long}`, none);
  }
  return command;
}

const withShort = (short: string | undefined): string => (short ? `-${short}, ` : "");

const isRepeated = ({ type, list }: Field): boolean => list === "whole" || type === "pairs";

function helpFor(field: Field): string {
  if (field.type === "date") return `${field.about}, "friday 9am" or "in 3 days"`;
  if (field.type === "pairs") return `${field.about}, also as a JSON object; repeat for more`;
  return isRepeated(field) ? `${field.about}; repeat for more` : field.about;
}

/** A list's flag may be repeated, as in gh. */
function readFlag(long: string, field: Field, text: string, earlier: unknown): unknown {
  if (field.notEmpty && (field.list ? betweenCommas(text).length === 0 : text.trim() === ""))
    throw new UserError("bad-usage", `--${long} is empty. Give it a value, or leave it out.`);
  const before = Array.isArray(earlier) ? (earlier as string[]) : [];
  if (isRepeated(field)) return [...before, text];
  if (field.list) return [...before, ...betweenCommas(text)];
  if (field.type !== "task" || typeof earlier !== "string") return text;
  throw new UserError("bad-usage", `A task has one ${long}, and both ${earlier} and ${text} were given.`);
}

export async function readInput(command: Command, fields: Fields, context: Context): Promise<Given> {
  const options = command.opts<Given>();
  const piped = Object.keys(fields).filter((name) => options[`${name}File`] === "-");
  if (piped.length > 1) {
    const message = `Standard input can give the ${piped.join(" or the ")}, not both. Put one in a file.`;
    throw new UserError("bad-usage", message);
  }
  const operands = [...command.args];
  const input: Given = {};
  for (const [name, field] of Object.entries(fields)) {
    const [value, file] = [field.positional ? operands.shift() : options[name], field.file && options[`${name}File`]];
    if (typeof file === "string") {
      const long = `--${kebabCase(name)}`;
      if (value !== undefined)
        throw new UserError("bad-usage", `Both ${long} and ${long}-file were given. Give one of them.`);
      input[name] = await readUtf8(context, file);
    } else if (value !== undefined) input[name] = await readValue(context, field, value);
  }
  return input;
}

async function readValue(context: Context, { type, none }: Field, value: unknown): Promise<unknown> {
  if (none && value === false) return [];
  if (type === "object") return readJson(context, value as string);
  if (type !== "date") return value;
  return (await import("../../engine/session/past/typed-time.ts")).deferralOf(value as string, context.clock.now());
}

/** GitHub takes 65,536 characters in a body or a comment, and UTF-8 at most four bytes for each. */
const MAX_TEXT_BYTES = 2 ** 18;

export async function readUtf8(context: Context, file: string): Promise<string> {
  const text = await readTextFile(context, file, MAX_TEXT_BYTES);
  if (!/[\0\ufffd]/.test(text)) return text;
  throw new UserError(
    "bad-input",
    `${file === "-" ? "Standard input" : file} is not UTF-8 text; an editor or PowerShell may have saved it as UTF-16 or in a Windows code page. Save it as UTF-8.`,
  );
}

/** A task's JSON repeats its body as steps, and escapes may double both. */
const MAX_JSON_BYTES = 2 ** 21;

async function readJson({ cwd }: Context, file: string): Promise<unknown> {
  const text = await readTextFile({ cwd }, file, MAX_JSON_BYTES);
  try {
    return JSON.parse(text);
  } catch {
    const message = `${file} is not JSON. Give a file that holds what \`readyq show N --json\` printed.`;
    throw new UserError("bad-input", message);
  }
}
