import { badInput } from "../entries.ts";
import type { Format } from "../format.ts";
import { GH_COMMAND, readGh } from "./read.ts";

export const gh: Format = {
  name: "gh",
  reader: {
    command: GH_COMMAND,
    opening: "[",
    fields: ["number", "url", "state", "body"],
    read: readGh,
    readForImport(_, name) {
      throw badInput(
        `${name} is a list of GitHub issues, and import takes a beads issues.jsonl. To move an issue, use \`gh issue transfer\`.`,
      );
    },
  },
};
