// MCP's rule for each kind of field: how a tool lists it, and how an argument becomes a verb's input.
import { refuseDeepNesting } from "../../core/model/deep-nesting.ts";
import { camelCase } from "../../core/model/spelling.ts";
import { UserError } from "../../core/model/user-error.ts";
import { fromJson, type Field, type Fields, type Given } from "../../verbs/declare/field.ts";
import { requireKnown, type Declaration } from "../../verbs/declare/verb.ts";
import type { Caller } from "./caller.ts";

export interface Tool {
  name: string;
  description: string;
  effect: Declaration["effect"];
  /** Every verb that it reaches is. */
  preapproved: boolean;
  /** Every tool also takes `agent`. */
  parameters: Fields;
  run(caller: Caller, input: Given): Promise<string>;
}

/** A tool that is worded for agents, or that combines verbs. The rest comes from the verbs that name it in `tools`. */
export type TailoredTools = Record<string, Omit<Tool, "name" | "effect" | "preapproved">>;

/** Some of a verb's fields, with shorter descriptions or none, since every agent pays for each word in its context. */
export function offer<Input>(
  { fields }: { input: Input; fields: Fields },
  descriptions: { [Name in keyof Input]?: string },
): Fields {
  const offered = Object.entries(descriptions as Record<string, string>);
  return Object.fromEntries(offered.map(([name, about]) => [name, { ...fields[name]!, about }]));
}

export const TASK = { task: "Issue number" };
export const FILTERS = { label: "Must have all", project: "", parent: "", milestone: "" };

export function parametersOf(tool: Tool): Fields {
  return { ...tool.parameters, agent: { type: "text", about: "Subagents only" } };
}

const JSON_TYPES: Record<Field["type"], string> = {
  text: "string",
  date: "string",
  flag: "boolean",
  count: "integer",
  task: "integer",
  "number-or-text": "integer",
  pairs: "object",
  object: "object",
};

/** One spelling of each argument. The verbs' own schemas list all that they accept, at several times the size. */
export function inputSchemaOf(tool: Tool): Given {
  const parameters = Object.entries(parametersOf(tool));
  const properties = parameters.map(([name, { type, list, lines, about }]) => {
    const one = { type: JSON_TYPES[type] };
    return [name, { ...(list || lines ? { type: "array", items: one } : one), description: about || undefined }];
  });
  const required = parameters.filter(([, field]) => field.required).map(([name]) => name);
  return { type: "object", properties: Object.fromEntries(properties), ...(required.length > 0 && { required }) };
}

export function readArguments(tool: Tool, given: Given): Given {
  const parameters = parametersOf(tool);
  const input: Given = {};
  for (const [key, value] of Object.entries(given)) {
    const name = camelCase(key);
    if (!Object.hasOwn(parameters, name)) requireKnown(key, parameters, `${tool.name} has no argument`);
    // Some models fill in every argument, with null or "" for those that they do not need.
    if (value === null || value === "") continue;
    refuseDeepNesting(value, name);
    input[name] = readValue(name, parameters[name]!, fromJson(name, parameters[name]!, value));
  }
  return input;
}

function readValue(name: string, { type, list }: Field, value: unknown): unknown {
  if (list) return Array.isArray(value) ? value : [value];
  if (type !== "flag" || typeof value === "boolean") return value;
  if (value === "true" || value === "false") return value === "true";
  throw new UserError("bad-usage", `${name} is ${JSON.stringify(value).slice(0, 100)}. Give true or false.`);
}
