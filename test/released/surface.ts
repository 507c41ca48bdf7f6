import { globSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { createProgram } from "../../src/doors/cli/program.ts";
import { EXIT_CODES } from "../../src/core/model/user-error.ts";
import { REFUSALS, STATUSES } from "../../src/doors/server/failure.ts";
import { openApiDocument } from "../../src/doors/server/openapi.ts";
import { settingsJsonSchema } from "../../src/core/settings/json-schema.ts";
import * as library from "../../src/doors/library/index.ts";
import { loadVerbs } from "../../src/verbs/catalog/catalog.ts";
import { jsonSchemas } from "../../src/verbs/declare/json-schemas.ts";

/** readyq sets these for itself alone. */
const INTERNAL_VARIABLES = new Set(["READYQ_BRIEFED", "READYQ_BUILD", "READYQ_UNATTENDED"]);

function variablesInSource() {
  const files = globSync(`${import.meta.dirname}/../../src/**/*.ts`);
  const named = files.flatMap((file) => readFileSync(file, "utf8").match(/\bREADYQ_[A-Z_]+/g) ?? []);
  return new Set(named).difference(INTERNAL_VARIABLES);
}

/** All that users can name, read from the source. `tools` is the MCP server's own list. */
export async function readSurface(tools) {
  const { inputs, outputs } = parse(readFileSync(new URL("../../action.yml", import.meta.url), "utf8"));
  const { paths, components } = openApiDocument("0");
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary, parameters = [], requestBody }]) => {
      const { properties = {}, required = [] } = requestBody?.content["application/json"].schema ?? {};
      const fields = [
        ...parameters.filter((parameter) => parameter.in === "query"),
        ...Object.entries(properties).map(([name, schema]) => ({ ...schema, name, required: required.includes(name) })),
      ];
      return { name: `${method.toUpperCase()} ${path}`, summary, fields };
    }),
  );
  const errors = Object.entries({ ...STATUSES, ...REFUSALS }).map(([code, status]) => ({
    code,
    status,
    exitCode: code === "internal" ? 1 : EXIT_CODES[code],
  }));
  const verbs = [...(await loadVerbs())];
  const results = verbs.map(([name, { output }]) => [name, output] as const);
  const answers = [components.schemas, jsonSchemas(results, "").schemas].flatMap(Object.entries);
  return {
    inputs,
    outputs,
    settings: settingsJsonSchema(),
    program: await createProgram(),
    tools,
    routes,
    answers,
    errors,
    verbs,
    variables: variablesInSource(),
  };
}

/** Each property of a JSON Schema at any depth, and each word that an enumeration allows. */
function pathsIn(schema, path) {
  const {
    properties = {},
    items,
    additionalProperties,
    allOf = [],
    anyOf = [],
    oneOf = [],
    enum: words = [],
  } = schema ?? {};
  return [
    ...words.map((word) => `${path}=${word}`),
    ...Object.entries(properties).flatMap(([key, inner]) => [`${path}.${key}`, ...pathsIn(inner, `${path}.${key}`)]),
    ...[...allOf, ...anyOf, ...oneOf, items, additionalProperties].flatMap((inner) =>
      inner ? pathsIn(inner, path) : [],
    ),
  ];
}

const flagsOf = (command, name) =>
  command.options.flatMap(({ short, long }) => [long, short].filter(Boolean).map((flag) => `${name} ${flag}`));

/** One line for each promise. */
export function namesIn({ inputs, outputs, settings, program, tools, routes, answers, errors, verbs, variables }) {
  const withParts = (name, parts) => [name, ...parts.map((part) => `${name} ${part}`)];
  return new Set([
    ...Object.entries(inputs).map(([name, input]) => `input ${name}${input.default ? `=${input.default}` : ""}`),
    ...Object.keys(outputs).map((name) => `output ${name}`),
    ...pathsIn(settings, "settings"),
    ...flagsOf(program, "readyq"),
    ...program.commands.flatMap((one) => [`readyq ${one.name()}`, ...flagsOf(one, `readyq ${one.name()}`)]),
    ...tools.flatMap(({ name, inputSchema }) => withParts(`tool ${name}`, Object.keys(inputSchema.properties))),
    ...tools.flatMap(({ name, inputSchema: { properties } }) =>
      Object.entries(properties).flatMap(([key, inner]) => pathsIn(inner, `tool ${name} ${key}`)),
    ),
    ...Object.keys(library).map((name) => `library exports ${name}`),
    ...verbs.flatMap(([name, { fields, sources }]) =>
      withParts(`library ${name}`, Object.keys({ ...fields, ...sources })),
    ),
    ...[...variables].map((name) => `variable ${name}`),
    ...routes.flatMap(({ name, fields }) =>
      withParts(
        name,
        fields.map((field) => field.name),
      ),
    ),
    ...answers.flatMap(([name, schema]) => pathsIn(schema, `json ${name}`)),
    ...errors.map(({ code, status, exitCode = "-" }) => `error ${code} exit=${exitCode} http=${status}`),
  ]);
}
