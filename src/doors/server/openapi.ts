import { OpenAPIHono, z, type RouteConfig } from "@hono/zod-openapi";
import * as replies from "./replies.ts";
import { kindOf, type Field, type Route } from "./route.ts";
import { ROUTES } from "./routes.ts";

const ID = z.object({ id: z.string().describe("A number, a content key, or a percent-encoded owner/name#12.") });

const FAILURE = {
  description: "A refusal or a failure.",
  content: { "application/json": { schema: replies.failure } },
};

function responses(status: number, schema: z.ZodType, description: string): RouteConfig["responses"] {
  return { [status]: { description, content: { "application/json": { schema } } }, default: FAILURE };
}

const isOptional = ({ schema }: Field): boolean => schema instanceof z.ZodOptional;

/** In a body, one text stands for a list, and null for a field that is left out. */
function inBody(field: Field): z.ZodType {
  const kind = kindOf(field);
  const value = kind instanceof z.ZodArray ? z.union([kind, z.string()]) : kind;
  return (isOptional(field) ? value.nullish() : value).describe(field.schema.description!);
}

function describe({ method, path, name, summary, fields, needsBody, reply }: Route): RouteConfig {
  const shape = (schemaOf: (field: Field) => z.ZodType): z.ZodObject =>
    z.strictObject(Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schemaOf(field)])));
  const required = needsBody ?? !Object.values(fields).every(isOptional);
  const input =
    method === "get"
      ? { query: shape(({ schema }) => schema) }
      : { body: { required, content: { "application/json": { schema: shape(inBody) } } } };
  return {
    method,
    path,
    operationId: name,
    summary,
    request: { ...input, params: path.includes("{id}") ? ID : undefined },
    responses: responses(200, z.intersection(reply, replies.notices), "The answer."),
  };
}

const DELIVERY: RouteConfig["request"] = {
  headers: z.object({
    "x-hub-signature-256": z.string().describe("`sha256=` and the body's HMAC under the webhook's secret."),
    "x-github-delivery": z.string().describe("The delivery's id, by which a repeat is known."),
    "x-github-event": z.string().describe("The event's name."),
  }),
  body: {
    required: true,
    content: {
      "application/json": { schema: z.record(z.string(), z.unknown()).describe("GitHub's payload.") },
      "application/x-www-form-urlencoded": { schema: z.object({ payload: z.string().describe("The same, as JSON.") }) },
    },
  },
};

const OTHER_ROUTES: RouteConfig[] = [
  {
    method: "get",
    path: "/events",
    operationId: "events",
    summary: "Server-sent `change` events: one on connecting, and one after each sync",
    responses: {
      200: {
        description: "The schema is that of each event's data, which is JSON.",
        content: { "text/event-stream": { schema: replies.change } },
      },
      default: FAILURE,
    },
  },
  {
    method: "get",
    path: "/health",
    operationId: "health",
    summary: "Whether the server is up, and whether its syncs succeed",
    security: [],
    responses: responses(200, replies.health, "`degraded` means that a repository's latest sync failed."),
  },
  {
    method: "post",
    path: "/webhook",
    operationId: "webhook",
    summary: "Take a signed delivery from GitHub",
    security: [],
    request: DELIVERY,
    responses: responses(202, replies.receipt, "The delivery is on disk, or needs no work."),
  },
];

export function openApiDocument(version: string): object {
  const app = new OpenAPIHono();
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  for (const route of [...ROUTES.map(describe), ...OTHER_ROUTES]) app.openAPIRegistry.registerPath(route);
  return app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: { title: "readyq", version },
    security: [{ token: [] }, {}],
  });
}
