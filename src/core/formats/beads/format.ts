import type { Format } from "../format.ts";
import { BEADS_COMMAND, readBeads } from "./read.ts";
import { writeBeads } from "./write.ts";

export const beads: Format = {
  name: "beads",
  reader: {
    command: BEADS_COMMAND,
    opening: "{",
    fields: ["id", "_type", "status", "issue_type"],
    read: readBeads,
    readForImport: (entries, name, now) => readBeads(entries, name, now, true),
  },
  writer: { makes: "file", write: writeBeads },
};
