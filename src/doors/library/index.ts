// `import { openQueue } from "readyq"`. scripts/library-types.ts writes its type declarations from the catalog.
import { SYSTEM_CLOCK } from "../../adapters/host/clock.ts";
import { EXIT_CODES } from "../../core/model/user-error.ts";
import type { QueueOptions } from "./options.ts";
import { createQueue, type Methods } from "./queue.ts";

export { UserError } from "../../core/model/user-error.ts";

export const ERROR_CODES = Object.keys(EXIT_CODES);

export function openQueue(options: QueueOptions = {}): Methods {
  return createQueue(options, SYSTEM_CLOCK);
}
