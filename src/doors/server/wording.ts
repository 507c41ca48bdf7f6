import { COMMAND_LINE, type Call, type Value, type Wording } from "../../core/model/message.ts";
import type { Route } from "./route.ts";
import { ROUTES } from "./routes.ts";

/** Names verbs as routes, and inputs as the fields of the request in hand. `asGiven` knows the caller's aliases. */
export function routeWording(fields: Route["fields"], asGiven = (name: string): string => name): Wording {
  return {
    offers: (mention) => ("field" in mention ? Object.hasOwn(fields, mention.field) : asRequest(mention) !== undefined),
    word(mention) {
      if (!("field" in mention)) return asRequest(mention) ?? COMMAND_LINE.word(mention);
      if (mention.field === "help") return "`GET /openapi.json`";
      return mention.bare ? asGiven(mention.field) : asField(asGiven(mention.field), mention.value ?? null);
    },
  };
}

function asRequest({ verb, input: { task, tasks, ...input } }: Call): string | undefined {
  // The route that accepts takes one task, and its version apart.
  const [id = task, version] = Array.isArray(tasks) ? tasks[0]!.split("@") : [];
  if (version) input.version = version;
  const route = ROUTES.find(({ name }) => name === verb);
  if (!route) return undefined;
  const request = `\`${route.method.toUpperCase()} ${route.path.replace("{id}", String(id ?? "{id}"))}\``;
  // The route that links takes the kind of link as a value, where the verb has an input for each kind.
  const given = Object.entries(input).flatMap(([name, value]) =>
    Object.hasOwn(route.fields, name) ? asField(name, value) : verb === "link" ? asField("type", name) : [],
  );
  return given.length > 0 ? `${request} with ${given.join(" and ")}` : request;
}

function asField(name: string, value: Value): string {
  return value === true || value === null ? `\`${name}\`` : `the \`${name}\` ${JSON.stringify(value)}`;
}
