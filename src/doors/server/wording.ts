import { COMMAND_LINE, type Call, type Remedy, type Value, type Wording } from "../../core/model/message.ts";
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

/** What the board's forms call the fields that they send under other names. */
const FORM_FIELDS: Record<string, string> = {
  body: "description",
  addLabel: "label",
  removeLabel: "label",
  blockedBy: "blocker",
  to_id: "other task",
  repo: "repository",
  defer: "deferral",
};

/** A person on the board has forms and buttons. Advice that needs a route or a flag is left out where it can be. */
export const BOARD_WORDING: Wording = {
  offers: () => false,
  word(mention) {
    if (!("field" in mention)) {
      if (mention.verb === "accept") return "“Accept”";
      return mention.input.reopen ? "“Reopen”" : COMMAND_LINE.word(mention);
    }
    if (mention.field === "force") return "“Change it anyway”";
    const name = FORM_FIELDS[mention.field] ?? mention.field;
    return mention.bare ? `The ${name}` : `a ${name}`;
  },
};

/** A remedy's input under the names that its route takes, with `task` for `{id}`. */
export function inRouteTerms(remedy: Remedy): Remedy {
  const route = ROUTES.find(({ name }) => name === remedy.verb);
  if (!route) return remedy;
  const entries = Object.entries(remedy.input).flatMap(([name, value]): [string, Value][] => {
    if (name === "task" || Object.hasOwn(route.fields, name)) return [[name, value]];
    // The route that links takes the kind of link as a value, where the verb has an input for each kind.
    if (route.fields.type) return Object.entries({ type: name, to_id: value });
    // The route that accepts takes one task, and its version apart.
    const [task = "", version = ""] = name === "tasks" ? String(value).split("@") : [];
    return Object.entries({ task, version }).filter(([, part]) => part);
  });
  return { ...remedy, input: Object.fromEntries(entries) };
}

function asRequest(call: Call): string | undefined {
  const route = ROUTES.find(({ name }) => name === call.verb);
  if (!route) return undefined;
  const { task, ...input } = inRouteTerms(call).input;
  const request = `\`${route.method.toUpperCase()} ${route.path.replace("{id}", String(task ?? "{id}"))}\``;
  const given = Object.entries(input).map(([name, value]) => asField(name, value));
  return given.length > 0 ? `${request} with ${given.join(" and ")}` : request;
}

function asField(name: string, value: Value): string {
  return value === true || value === null ? `\`${name}\`` : `the \`${name}\` ${JSON.stringify(value)}`;
}
