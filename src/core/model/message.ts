// Messages that name verbs and their inputs as data, so that each door can word them for its own users.
import { kebabCase } from "./spelling.ts";

/** An input of the verb that is running, or of a verb that a message suggests. Null is for the user to fill in. */
export type Value = string | string[] | number | true | null;

/** What could be done next. Without a verb, it is the same request with this input added. */
export interface Remedy {
  verb?: string;
  input: Record<string, Value>;
  /** An agent should leave this to a person. */
  needsPerson?: true;
  /** What `force` would overrule, as a clause. */
  overrules?: string;
}

export interface Call extends Remedy {
  verb: string;
}

export interface Field {
  field: string;
  value?: string;
  /** The name alone, as the subject of a sentence. */
  bare?: true;
  remedy?: Remedy;
}

export type Mention = Call | Field;

/** How one door names verbs and inputs. */
export interface Wording {
  offers(mention: Mention): boolean;
  word(mention: Mention): string;
}

interface Choice {
  preferred: Message;
  otherwise: string;
}

type Part = string | Mention | Choice;

export type Text = string | Message;

/** What is wrong and what to do about it, for a door that shows them apart. */
export interface Advised {
  trouble: string;
  advice: string;
}

export function inOneLine({ trouble, advice }: Advised): string {
  return `${trouble} ${advice}`;
}

export class Message {
  readonly parts: readonly Part[];

  constructor(parts: readonly Part[]) {
    this.parts = parts;
  }

  toString(): string {
    return word(this, COMMAND_LINE);
  }
}

/** As in say`#${number} is closed. ${call("update", { task: number, reopen: true })} reopens it.` */
export function say(texts: TemplateStringsArray, ...values: (Part | Message | number | null)[]): Message {
  const partsOf = (value: Part | Message | number | null = ""): readonly Part[] =>
    value instanceof Message ? value.parts : [typeof value === "number" || value === null ? String(value) : value];
  return new Message(texts.flatMap((text, at) => [text, ...partsOf(values[at])]));
}

/** Verbs and inputs have the names of the CLI's commands and flags, the flags in camel case. */
export function call(verb: string, input: Call["input"] = {}, options?: Pick<Call, "needsPerson">): Call {
  return { verb, input, ...options };
}

export function field(name: string, value?: string): Field {
  return { field: name, value };
}

export function named(name: string): Field {
  return { field: name, bare: true };
}

/** The input `force`, as a way past the refusal. */
export function withForce(options?: Pick<Remedy, "needsPerson" | "overrules">): Field {
  return { field: "force", remedy: { input: { force: true }, ...options } };
}

/** Words for the doors that offer everything they mention. The other doors say `otherwise`. */
export function ifOffered(preferred: Message, otherwise = ""): Choice {
  return { preferred, otherwise };
}

export function word(text: Text, wording: Wording): string {
  return partsFor(text, wording)
    .map((part) => (typeof part === "string" ? part : wording.word(part)))
    .join("");
}

/** The remedies that a door's wording of the text names, in order. */
export function remediesIn(text: Text, wording: Wording): Remedy[] {
  return partsFor(text, wording).flatMap((part) =>
    typeof part === "string" ? [] : "field" in part ? (part.remedy ?? []) : part,
  );
}

function partsFor(text: Text, wording: Wording): (string | Mention)[] {
  if (typeof text === "string") return [text];
  return text.parts.flatMap((part) => {
    if (typeof part === "string" || !("preferred" in part)) return part;
    const parts = partsFor(part.preferred, wording);
    return parts.every((one) => typeof one === "string" || wording.offers(one)) ? parts : part.otherwise;
  });
}

const PLACEHOLDERS: Record<string, string> = { task: "N", duplicateOf: "M", externalRef: "REF" };

function argument(name: string, value: Value): string {
  if (name === "body" && value === null) return "--body-file FILE";
  const text = value ?? PLACEHOLDERS[name] ?? "FILE";
  if (name === "task") return String(text);
  return text === true ? `--${kebabCase(name)}` : `--${kebabCase(name)} ${String(text)}`;
}

export const COMMAND_LINE: Wording = {
  offers: () => true,
  word(mention) {
    if ("field" in mention)
      return mention.bare ? kebabCase(mention.field) : argument(mention.field, mention.value ?? true);
    const { verb, input } = mention;
    if (verb === "accept") return `\`readyq triage --accept ${String(input.tasks)}\``;
    const args = Object.entries(input).map(([name, value]) => argument(name, value));
    return `\`${["readyq", kebabCase(verb), ...args].join(" ")}\``;
  },
};
