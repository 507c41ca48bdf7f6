import type { Id } from "../model/id.ts";
import type { Time } from "../model/item.ts";
import type { Queue } from "../graph/queue.ts";
import type { JsonEntry } from "./entries.ts";
import type { Export, Importable } from "./export.ts";
import type { Outgoing } from "./outgoing.ts";
import type { Plan } from "./plans/plan.ts";

/** All that `--from`, `import` and `export` know of a file format. */
export interface Format {
  /** As `export --format` takes it. */
  name: string;
  reader?: Reader;
  planReader?: PlanReader;
  writer?: Writer;
}

/** For a file of JSON values. `name` is what messages call the file, and `now` decides which deferrals are over. */
export interface Reader {
  /** The command that makes a good file. */
  command: string;
  /** The usual first character, which chooses the remedy for a file that is not JSON. */
  opening: string;
  /** Any of these in the first entry marks the format, the surest first. The layout cannot, since jq turns one into another. */
  fields: readonly string[];
  read(entries: JsonEntry[], name: string, now: Time): Export;
  /** Gives the records that `import` makes issues of, or throws with the reason why this format has none. */
  readForImport(entries: JsonEntry[], name: string, now: Time): Importable;
}

/** The text of each file, by its path within the folder that was given. */
export type Files = ReadonlyMap<string, string>;

/** For a planning tool's files. A plan is either one file, which `fits`, or a folder that has a `mark`. */
export interface PlanReader {
  tool: string;
  /** How the list of formats names it. */
  expected: string;
  /** The paths that it reads within a folder that is given. */
  files: RegExp;
  fits?: (text: string) => boolean;
  /** The path of a task's file, two levels below the plan's own folder. */
  mark?: RegExp;
  read: (files: Files, name: string) => Plan;
}

type Tasks = ReadonlyMap<Id, Outgoing>;

/** A folder is the text of each file by its name, each sealed as in vault/seal.ts. `prefix` is for ids that the format makes up. */
export type Writer =
  | { makes: "file"; write(queue: Queue, tasks: Tasks, prefix: string): string }
  | { makes: "folder"; write(queue: Queue, tasks: Tasks): Map<string, string> };
