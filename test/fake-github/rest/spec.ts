import { readFileSync } from "node:fs";
import { Ajv, type ValidateFunction } from "ajv";
import { Refusal } from "../world/refusal.ts";

// By path, because the package's entry loads every edition of the description.
const DESCRIPTION = new URL("../../../node_modules/@octokit/openapi/generated/api.github.com.json", import.meta.url);

type Json = Record<string, unknown>;

interface Description {
  paths: Record<string, Record<string, { parameters?: Json[]; requestBody?: Json }>>;
}

interface Checks {
  query: ValidateFunction;
  body: ValidateFunction | undefined;
  bodyRequired: boolean;
}

export interface Match {
  /** Such as `GET /repos/{owner}/{repo}/labels`. */
  route: string;
  params: Record<string, string>;
}

const ANNOTATIONS = new Set(["description", "example", "examples", "title", "default", "format", "deprecated"]);

/** A parameter that may hold slashes, where it ends a route. */
const GREEDY_PARAMETER = "{path}";

/** GitHub's published description of its REST API. */
class Spec {
  readonly #description = JSON.parse(readFileSync(DESCRIPTION, "utf8")) as Description;
  readonly #templates = Object.keys(this.#description.paths)
    .map((path) => ({ path, parts: path.split("/") }))
    // So that `issues/comments` wins over `issues/{issue_number}`.
    .sort((a, b) => a.path.split("{").length - b.path.split("{").length);
  readonly #matches = new Map<string, Match | undefined>();
  readonly #checks = new Map<string, Checks>();
  readonly #queryAjv = new Ajv({ strict: false, coerceTypes: "array" });
  readonly #bodyAjv = new Ajv({ strict: false });

  /** Tests ask for the same few paths many thousand times, and the description has hundreds to try. */
  match(method: string, path: string): Match | undefined {
    const key = `${method} ${path}`;
    if (!this.#matches.has(key)) this.#matches.set(key, this.#search(method, path));
    return this.#matches.get(key);
  }

  #search(method: string, path: string): Match | undefined {
    const segments = path.split("/");
    for (const { path: template, parts } of this.#templates) {
      const isGreedy = parts.at(-1) === GREEDY_PARAMETER;
      if (isGreedy ? segments.length < parts.length : segments.length !== parts.length) continue;
      if (!parts.every((part, i) => (part.startsWith("{") ? segments[i] !== "" : part === segments[i]))) continue;
      if (!this.#description.paths[template]?.[method.toLowerCase()]) continue;
      const params = parts.flatMap((part, i) => {
        const value = part === GREEDY_PARAMETER ? segments.slice(i).join("/") : segments[i]!;
        return part.startsWith("{") ? [[part.slice(1, -1), decode(value)] as const] : [];
      });
      return { route: `${method} ${template}`, params: Object.fromEntries(params) };
    }
    return undefined;
  }

  /** Stricter than GitHub, which ignores a parameter that it does not know. */
  check(route: string, query: Record<string, string>, body: unknown): void {
    const checks = this.#checksFor(route);
    if (!checks.query({ ...query })) throw refusal("query", checks.query);
    if (body === undefined && !checks.bodyRequired) return;
    if (!checks.body) throw new Refusal(422, "Invalid request.\n\nThis route takes no body.");
    if (!checks.body(body)) throw refusal("body", checks.body);
  }

  #checksFor(route: string): Checks {
    let checks = this.#checks.get(route);
    if (checks) return checks;
    const [method, path] = route.split(" ") as [string, string];
    const operation = this.#description.paths[path]![method.toLowerCase()]!;
    const parameters = (operation.parameters ?? []).map((p) => this.#follow(p)).filter((p) => p.in === "query");
    const properties = Object.fromEntries(parameters.map((p) => [p.name as string, p.schema]));
    const requestBody = operation.requestBody && this.#follow(operation.requestBody);
    const schema = (requestBody?.content as Record<string, { schema: Json }> | undefined)?.["application/json"]?.schema;
    checks = {
      query: this.#queryAjv.compile(this.#strict({ type: "object", properties })),
      body: schema && this.#bodyAjv.compile(this.#strict(schema)),
      bodyRequired: requestBody?.required === true,
    };
    this.#checks.set(route, checks);
    return checks;
  }

  #follow(node: Json): Json {
    if (typeof node.$ref !== "string") return node;
    const keys = node.$ref.split("/").slice(1);
    return keys.reduce((parent, key) => parent[key] as Json, this.#description as unknown as Json);
  }

  /** An OpenAPI 3.0 schema as JSON Schema that admits no unlisted property. */
  #strict(node: Json): Json {
    const { nullable, properties, items, oneOf, anyOf, ...rest } = this.#follow(node);
    const schema = Object.fromEntries(Object.entries(rest).filter(([key]) => !ANNOTATIONS.has(key)));
    if (properties) {
      const entries = Object.entries(properties as Record<string, Json>);
      schema.properties = Object.fromEntries(entries.map(([name, property]) => [name, this.#strict(property)]));
      schema.additionalProperties ??= false;
    }
    if (items) schema.items = this.#strict(items as Json);
    const choices = (oneOf ?? anyOf) as Json[] | undefined;
    if (choices) schema.anyOf = choices.map((choice) => this.#strict(choice));
    return nullable ? { anyOf: [schema, { type: "null" }] } : schema;
  }
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new Refusal(400, "Bad Request");
  }
}

function refusal(part: string, { errors }: ValidateFunction): Refusal {
  const lines = (errors ?? []).map((e) => `${part}${e.instancePath} ${e.message} ${JSON.stringify(e.params)}`);
  return new Refusal(422, `Invalid request.\n\n${lines.join("\n")}`);
}

let loaded: Spec | undefined;

export const spec = (): Spec => (loaded ??= new Spec());
