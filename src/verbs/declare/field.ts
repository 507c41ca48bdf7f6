// A field of a verb's input says here what kind it is. Each door has one rule for each kind.
import { betweenCommas } from "../../core/model/spelling.ts";
import { UserError } from "../../core/model/user-error.ts";

export interface Field {
  /** One phrase, as in a flag's help. */
  about: string;
  /** `pairs` is an object, which a command line gives as KEY=VALUE. It gives an `object` as a file of JSON. */
  type: "text" | "flag" | "count" | "task" | "number-or-text" | "date" | "pairs" | "object";
  required?: boolean;
  /** A list, whose values may be given as one text with commas between them, or are each taken whole. */
  list?: "commas" | "whole";
  /** A text that JSON may give as a list of its lines. */
  lines?: true;
  choices?: readonly string[];

  // The rest is for the command line.
  positional?: true;
  short?: string;
  /** What help calls the flag's value. */
  value?: string;
  /** Adds a `--NAME-file` flag, which supplies the text. */
  file?: { short?: string };
  /** Adds a `--no-NAME` flag with this help, which gives an empty list. */
  none?: string;
  /** `--label "$UNSET"` must not hand a script every task. */
  notEmpty?: true;
  conflicts?: string[];
  /** It has no flag. */
  cli?: false;
}

export type Fields = Record<string, Field>;

/** A verb's input as a door has read it, before it is checked. */
export type Given = Record<string, unknown>;

/** A value from JSON, in the form that the verb takes. A text that holds no value is left for the verb to judge. */
export function fromJson(name: string, { list, lines }: Field, value: unknown): unknown {
  if (lines && Array.isArray(value)) {
    if (value.every((line) => typeof line === "string")) return value.join("\n");
    const message = `${name} holds something that is not text. Give each step as a string.`;
    throw new UserError("bad-usage", message, { field: name });
  }
  if (!list || typeof value !== "string") return value;
  const values = list === "commas" ? betweenCommas(value) : [];
  return values.length > 0 ? values : [value];
}
