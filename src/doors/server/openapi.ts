import type * as z from "zod/mini";
import type { Field } from "../../verbs/declare/field.ts";
import { jsonSchemas } from "../../verbs/declare/json-schemas.ts";
import * as replies from "./replies.ts";
import type { Route, RouteField } from "./route.ts";
import { capitalised } from "../../core/model/spelling.ts";
import { ROUTES } from "./routes.ts";

const STRING = { type: "string" };
const NUMBER_OR_TEXT = { type: ["integer", "string"] };

const TYPES: Record<Field["type"], object> = {
  text: STRING,
  date: STRING,
  flag: { type: "boolean" },
  count: { type: "integer", minimum: 0 },
  task: NUMBER_OR_TEXT,
  "number-or-text": NUMBER_OR_TEXT,
  pairs: { type: "object" },
  object: { type: "object" },
};

function schemaOf({ type, list, lines, choices, range }: RouteField): object {
  const one = { ...TYPES[type], ...range, enum: choices };
  return list || lines ? { type: "array", items: one } : one;
}

/** In a body, one text stands for a list, and null for a field that is left out. */
function inBody(field: RouteField): object {
  const others = [...(field.list || field.lines ? [STRING] : []), ...(field.required ? [] : [{ type: "null" }])];
  const schema = others.length > 0 ? { anyOf: [schemaOf(field), ...others] } : schemaOf(field);
  return { ...schema, description: `${capitalised(field.about)}.` };
}

function parameter(place: string, name: string, description: string, required = true, schema: object = STRING): object {
  return { in: place, name, description, required, schema };
}

const json = (schema: object): object => ({ "application/json": { schema } });

function requestOf({ method, path, fields, needsBody }: Route): object {
  const entries = Object.entries(fields);
  const id = parameter("path", "id", "A number, a content key, or a percent-encoded owner/name#12.");
  const parameters = path.includes("{id}") ? [id] : [];
  if (method === "get") {
    const query = entries.map(([name, one]) =>
      parameter("query", name, `${capitalised(one.about)}.`, !!one.required, schemaOf(one)),
    );
    return { parameters: [...parameters, ...query] };
  }
  const properties = Object.fromEntries(entries.map(([name, field]) => [name, inBody(field)]));
  const required = entries.filter(([, field]) => field.required).map(([name]) => name);
  const content = json({ type: "object", properties, required, additionalProperties: false });
  return { parameters, requestBody: { required: needsBody ?? required.length > 0, content } };
}

const DELIVERY = {
  parameters: [
    parameter("header", "x-hub-signature-256", "`sha256=` and the body's HMAC under the webhook's secret."),
    parameter("header", "x-github-delivery", "The delivery's id, by which a repeat is known."),
    parameter("header", "x-github-event", "The event's name."),
  ],
  requestBody: {
    required: true,
    content: {
      ...json({ type: "object", description: "GitHub's payload." }),
      "application/x-www-form-urlencoded": {
        schema: {
          type: "object",
          properties: { payload: { ...STRING, description: "The same, as JSON." } },
          required: ["payload"],
        },
      },
    },
  },
};

export function openApiDocument(version: string): object {
  const { schemas, refTo } = jsonSchemas(
    [...ROUTES.map(({ name, reply }) => [name, reply] as const), ...Object.entries<z.ZodMiniType>(replies)],
    "#/components/schemas/",
  );
  const responses = (status: number, description: string, content: object): object => ({
    [status]: { description, content },
    default: { description: "A refusal or a failure.", content: json(refTo(replies.failure)) },
  });

  const paths: Record<string, object> = {};
  for (const route of ROUTES) {
    const answer = json({ allOf: [refTo(route.reply), refTo(replies.notices)] });
    const operation = { operationId: route.name, summary: route.summary, ...requestOf(route) };
    const described = { ...operation, responses: responses(200, "The answer.", answer) };
    paths[route.path] = { ...paths[route.path], [route.method]: described };
  }
  paths["/events"] = {
    get: {
      operationId: "events",
      summary: "Server-sent `change` events: one on connecting, and one after each sync",
      responses: responses(200, "The schema is that of each event's data, which is JSON.", {
        "text/event-stream": { schema: refTo(replies.change) },
      }),
    },
  };
  paths["/health"] = {
    get: {
      operationId: "health",
      summary: "Whether the server is up, and whether its syncs succeed",
      security: [],
      responses: responses(
        200,
        "`degraded` means that a repository's latest sync failed.",
        json(refTo(replies.health)),
      ),
    },
  };
  paths["/webhook"] = {
    post: {
      operationId: "webhook",
      summary: "Take a signed delivery from GitHub",
      security: [],
      ...DELIVERY,
      responses: responses(202, "The delivery is on disk, or needs no work.", json(refTo(replies.receipt))),
    },
  };
  return {
    openapi: "3.1.0",
    info: { title: "readyq", version },
    security: [{ token: [] }, {}],
    paths,
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } }, schemas },
  };
}
