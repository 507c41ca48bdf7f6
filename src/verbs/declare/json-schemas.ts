import * as z from "zod/mini";
import { capitalised } from "../../core/model/spelling.ts";
import { SCHEMA_NOTES, task } from "./outputs.ts";

export interface JsonSchemas {
  schemas: Record<string, z.core.JSONSchema.BaseSchema>;
  refTo: (output: z.ZodMiniType) => { $ref: string };
}

/** These outputs as JSON Schemas that refer to each other by name. One with no name is called after its verb. */
export function jsonSchemas(outputs: Iterable<readonly [string, z.ZodMiniType]>, prefix: string): JsonSchemas {
  const ids = z.registry<{ id: string }>();
  for (const [verb, output] of [["task", task] as const, ...outputs])
    if (!ids.has(output)) ids.add(output, { id: SCHEMA_NOTES.get(output)?.id ?? `${capitalised(verb)}Result` });
  const { schemas } = z.toJSONSchema(ids, {
    uri: (id) => prefix + id,
    // As an input, an object may have other properties, which a later version is free to add.
    io: "input",
    override({ zodSchema, jsonSchema }) {
      jsonSchema.description = SCHEMA_NOTES.get(zodSchema)?.description;
      // The pattern of a time and the bounds of a safe integer tell a reader nothing.
      for (const key of ["pattern", "minimum", "maximum"]) delete jsonSchema[key];
    },
  });
  for (const schema of Object.values(schemas)) for (const key of ["$schema", "$id"]) delete schema[key];
  return { schemas, refTo: (output) => ({ $ref: prefix + ids.get(output)!.id }) };
}
