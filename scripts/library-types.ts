// The library's type declarations, written from the catalog so that they need no other package.
import { readFileSync } from "node:fs";
import { format } from "oxfmt";
import { capitalised } from "../src/core/model/spelling.ts";
import { EXIT_CODES } from "../src/core/model/user-error.ts";
import { loadVerbs } from "../src/verbs/catalog/catalog.ts";
import type { Field } from "../src/verbs/declare/field.ts";
import { jsonSchemas } from "../src/verbs/declare/json-schemas.ts";

const comment = (text?: string) => (text ? `/** ${capitalised(text).replace(/\.?$/, ".")} */\n` : "");
const anyOf = (values: readonly unknown[]) => values.map((value) => JSON.stringify(value)).join(" | ");
const member = (name: string, required: boolean, type: string, about?: string) =>
  `\n${comment(about)}${JSON.stringify(name)}${required ? "" : "?"}: ${type};`;

const INPUT_TYPES: Record<Field["type"], string> = {
  text: "string",
  date: "string",
  flag: "boolean",
  count: "number",
  task: "number | string",
  "number-or-text": "number | string",
  pairs: "Record<string, unknown>",
  object: "object",
};

function inputType({ type, list, lines, choices }: Field): string {
  const one = choices ? anyOf(choices) : INPUT_TYPES[type];
  return list ? `readonly (${one})[]` : lines ? "string | readonly string[]" : one;
}

/** Only the parts of JSON Schema that the verbs' outputs use. */
function outputType(schema): string {
  const { $ref, type, items, properties, required = [], additionalProperties, propertyNames } = schema;
  const choices = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  if ($ref) return $ref;
  if (choices) return choices.map(outputType).join(schema.allOf ? " & " : " | ");
  if (schema.enum || "const" in schema) return anyOf(schema.enum ?? [schema.const]);
  if (Array.isArray(type)) return type.map((one) => outputType({ ...schema, type: one })).join(" | ");
  if (type === "array") return `(${outputType(items)})[]`;
  if (type !== "object") return type === "integer" ? "number" : (type ?? "unknown");
  if (!properties)
    return `{ [key in ${propertyNames.enum ? `${outputType(propertyNames)}]?` : "string]"}: ${outputType(additionalProperties)} }`;
  const members = Object.entries(properties).map(([name, inner]) =>
    member(name, required.includes(name), outputType(inner), inner.description),
  );
  return `{${members.join("")}}`;
}

const ERRORS = `
export type ErrorCode = ${anyOf(Object.keys(EXIT_CODES))};

export declare const ERROR_CODES: readonly ErrorCode[];

/** What could be done next. Without a verb, it is the same call with this input added. */
export interface Remedy {
  verb?: string;
  /** Null is for the caller to fill in. */
  input: Record<string, string | string[] | number | true | null>;
  /** An agent should leave this to a person. */
  needsPerson?: true;
  /** What \`force\` would overrule. */
  overrules?: string;
}

/** A refusal, or a failure that the user can act on. */
export declare class UserError extends Error {
  private constructor();
  readonly code: ErrorCode;
  /** The input that was wrong, where one was. */
  readonly field: string | undefined;
  readonly remedy: Remedy[];
  /** The one that the CLI would exit with. */
  readonly exitCode: number;
}`;

/** `Record` would hide TypeScript's own. */
const typeName = (id: string) => (id === "Record" ? "PostedRecord" : id);

export async function libraryTypes(): Promise<string> {
  const verbs = [...(await loadVerbs())];
  const { schemas, refTo } = jsonSchemas(
    verbs.map(([name, { output }]) => [name, output]),
    "",
  );
  const described = verbs.map(([name, { summary, fields, sources, output }]) => {
    const all = Object.entries({ ...fields, ...sources });
    const members = all.map(([key, field]) => member(key, field.required === true, inputType(field), field.about));
    const type = `${capitalised(name)}Input`;
    const parameter = all.length === 0 ? "" : `input${all.some(([, field]) => field.required) ? "" : "?"}: ${type}`;
    return {
      input: all.length === 0 ? "" : `export interface ${type} {${members.join("")}}`,
      method: `${comment(summary)}${name}(${parameter}): Promise<${typeName(refTo(output).$ref)}>;`,
    };
  });
  const parts = [
    "export declare function openQueue(options?: QueueOptions): Queue;",
    readFileSync(new URL("../src/doors/library/options.ts", import.meta.url), "utf8"),
    `export interface Queue {\n${described.map(({ method }) => method).join("\n")}}`,
    ERRORS,
    ...described.map(({ input }) => input),
    ...Object.entries(schemas).map(([id, schema]) => `export type ${typeName(id)} = ${outputType(schema)};`),
  ];
  const { code, errors } = await format("index.d.ts", parts.join("\n\n"), { printWidth: 120 });
  if (errors.length > 0) throw new Error(`The library's types do not parse: ${errors[0]!.message}`);
  return code;
}
