import * as z from "zod";
import { settingsSchema } from "./schema.ts";
import { SETTINGS_PATH } from "./settings.ts";
import { writtenForms, type JsonSchema } from "./values.ts";

/** The settings file as a JSON Schema, in the draft that editors' YAML support reads. */
export function settingsJsonSchema(): JsonSchema {
  const { $schema, ...keys } = z.toJSONSchema(settingsSchema, {
    io: "input",
    target: "draft-7",
    override({ zodSchema, jsonSchema }) {
      const form = writtenForms.get(zodSchema)?.({ ...jsonSchema });
      if (!form) return;
      for (const key of Object.keys(jsonSchema)) delete jsonSchema[key];
      Object.assign(jsonSchema, form);
    },
  });
  // A file with nothing but comments is null.
  return { $schema, title: `readyq settings (${SETTINGS_PATH})`, anyOf: [keys, { type: "null" }] };
}
