// Usage: node scripts/node24.js scripts/settings-schema.ts
import { writeFile } from "node:fs/promises";
import { format } from "oxfmt";
import { settingsJsonSchema } from "../src/core/settings/json-schema.ts";

const file = new URL("../docs/settings.schema.json", import.meta.url);
const { code } = await format(file.pathname, JSON.stringify(settingsJsonSchema()), { printWidth: 120 });
await writeFile(file, code);
