import { refuseDeepNesting } from "../../core/model/deep-nesting.ts";
import { UserError } from "../../core/model/user-error.ts";
import { betweenCommas } from "../../verbs/declare/verb.ts";
import type { Caller } from "./caller.ts";

/**
 * One argument, in JSON Schema. These are written out because the verbs' own schemas list every spelling that they
 * accept, at several times the size. The verbs still do the checking.
 */
export interface Parameter {
  type: "string" | "integer" | "boolean" | "array";
  items?: { type: "string" | "integer" };
  description?: string;
}

/** The lists that may be given as one text with commas, as on the command line. */
const WITH_COMMAS = ["label", "state", "blockedBy", "blocks", "related", "discoveredFrom"];

export type Input = Record<string, unknown>;

export interface Tool {
  name: string;
  description: string;
  /** `changes` can undo or end something; `adds` cannot. */
  effect: "reads" | "adds" | "changes";
  /** Every tool also takes `agent`. */
  parameters: Record<string, Parameter>;
  required?: string[];
  run(caller: Caller, input: Input): Promise<string>;
}

export const text = (description?: string): Parameter => ({ type: "string", description });
export const integer = (description?: string): Parameter => ({ type: "integer", description });
export const flag = (description?: string): Parameter => ({ type: "boolean", description });
export const texts = (description?: string): Parameter => ({ type: "array", items: { type: "string" }, description });
export const numbers = (description?: string): Parameter => ({
  type: "array",
  items: { type: "integer" },
  description,
});

export const TASK = integer("Issue number");
export const FILTERS = { label: texts("Must have all"), project: text() };

export function parametersOf(tool: Tool): Record<string, Parameter> {
  return { ...tool.parameters, agent: text("Subagents only") };
}

/** The arguments as the verbs take them. A misspelt one is refused, since its text would be lost in silence. */
export function readArguments(tool: Tool, given: Input): Input {
  const parameters = parametersOf(tool);
  const input: Input = {};
  for (const [key, value] of Object.entries(given)) {
    const name = camelCase(key);
    if (!Object.hasOwn(parameters, name)) {
      throw new UserError(
        "bad-usage",
        `${tool.name} has no argument ${JSON.stringify(key.slice(0, 100))}. It takes: ${Object.keys(parameters).join(", ")}.`,
      );
    }
    // Some models fill in every argument, with null or "" for those that they do not need.
    if (value === null || value === "") continue;
    input[name] = readValue(name, parameters[name]!, value);
  }
  return input;
}

function readValue(name: string, parameter: Parameter, value: unknown): unknown {
  const { type } = parameter;
  refuseDeepNesting(value, name);
  // A filter's verb knows which commas belong to a label's name.
  if (typeof value === "string" && WITH_COMMAS.includes(name) && parameter !== FILTERS.label)
    return betweenCommas(value);
  if (type === "array") return Array.isArray(value) ? value : [value];
  if (type !== "boolean" || typeof value === "boolean") return value;
  if (value === "true" || value === "false") return value === "true";
  throw new UserError("bad-usage", `${name} is ${JSON.stringify(value).slice(0, 100)}. Give true or false.`);
}

/** A list of steps as the text that the verbs take. */
export function asLines(name: string, list: unknown = []): string {
  if (Array.isArray(list) && list.every((line) => typeof line === "string")) return list.join("\n");
  throw new UserError("bad-usage", `${name} holds something that is not text. Give each step as a string.`);
}

export function camelCase(name: string): string {
  return name.replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());
}
