// The values that `create`, a file of tasks and `update` share. Each message says what was expected.
import * as z from "zod/mini";
import { MOST_ASSIGNEES } from "../../adapters/github/github.ts";
import type { Priority, Size } from "../../core/graph/facts.ts";
import type { Time } from "../../core/model/item.ts";
import { MAX_LABEL_LENGTH } from "../../core/settings/settings.ts";
import { clean } from "../../core/text/markdown/characters.ts";
import { readDate } from "../../core/text/date.ts";
import { priorityOfValue } from "../../core/text/priority.ts";
import { sizeOfLabel, sizeOfValue } from "../../core/text/size.ts";
import { readTaskName } from "../../engine/session/task-name.ts";
import { described } from "../declare/inputs.ts";
import { UserError } from "../../core/model/user-error.ts";
import { withDeferral, withExternalRefs, withMetadata } from "../../core/text/edit/details.ts";
import type { Page } from "../../core/text/edit/lines.ts";

const MAX_TITLE_LENGTH = 256;
const MOST_LABELS = 90;
const MAX_METADATA_LENGTH = 8192;
const MAX_METADATA_DEPTH = 20;
/** A task's metadata shows these, from its labels and its external references. */
const RESERVED_KEYS = ["size", "externalRefs"];

type Field<T> = z.ZodMiniType<T, string | number>;

/** Text or a number that `read` makes sense of. It gives undefined where it cannot. */
function readable<T>(expected: string, read: (text: string) => T | undefined): Field<T> {
  return z.pipe(
    z.union([z.string(), z.number()], expected),
    z.transform((input, context) => {
      const value = read(clean(String(input)).trim());
      if (value === undefined) context.issues.push({ code: "custom", input, message: expected });
      return value as T;
    }),
  );
}

/** "none" gives null, which clears the value. */
function clearable<T>(expected: string, read: (text: string) => T | null): z.ZodMiniOptional<Field<T | null>> {
  return z.optional(
    readable(`${expected}, or none`, (text) => (/^none$/i.test(text) ? null : (read(text) ?? undefined))),
  );
}

function fitting(text: string, most: number): string | undefined {
  return text !== "" && Array.from(text).length <= most && !/\p{Cc}/u.test(text) ? text : undefined;
}

export const titleField = readable(`a title of one line and at most ${MAX_TITLE_LENGTH} characters`, (text) =>
  fitting(text.replace(/[ \t]+/g, " "), MAX_TITLE_LENGTH),
);

/** A key names its task in `/tasks/{id}`, where these lead elsewhere. */
const PATH_WORDS = ["next", "ready", "prime", ".", ".."];

export const keyField = readable("a key of at most 100 letters, digits and . _ : / # -", (text) =>
  /^[\p{L}\p{N}._:/#-]{1,100}$/u.test(text) ? text : undefined,
).check(
  z.refine(
    (key) => readTaskName(key.normalize("NFKC")) === null,
    "a key that cannot be taken for an issue's number, id or URL, such as task-7",
  ),
  z.refine((key) => !PATH_WORDS.includes(key), "another key, since the task API's paths give that one a meaning"),
);

const label = readable(`a label of at most ${MAX_LABEL_LENGTH} characters`, (text) => fitting(text, MAX_LABEL_LENGTH));
export const labelsField = z._default(
  z.array(label, "a list of labels").check(z.maxLength(MOST_LABELS, `at most ${MOST_LABELS} labels`)),
  [],
);

const externalRef = readable("a tracker and its id with no spaces, such as jira:ABC-1, or a URL", (text) =>
  /^[a-z][\w.-]{0,39}:[^\s`\p{Cc}]{1,300}$/iu.test(text) ? text : undefined,
);
export const externalRefsField = z._default(z.array(externalRef, "a list, such as [jira:ABC-1]"), []);

const login = readable("a GitHub login, or @me", (text) =>
  text === "@me" ? text : /^@?(\w[\w-]{0,99}(?:\[bot\])?)$/.exec(text.toLowerCase())?.[1],
);
/** One login stands for a list of one. Null, "none", an empty text and an empty list each mean nobody. */
const assigneeField = z.optional(
  z.pipe(
    z.transform((input: string | string[] | null): (string | number)[] =>
      [input ?? []].flat().filter((one) => one !== "" && one !== "none"),
    ),
    z.array(login).check(z.maxLength(MOST_ASSIGNEES, `at most ${MOST_ASSIGNEES} logins`)),
  ),
);

const METADATA =
  `KEY=VALUE or a JSON object, of at most ${MAX_METADATA_LENGTH} characters and ${MAX_METADATA_DEPTH} levels. ` +
  `A key is one word, and not ${RESERVED_KEYS.join(" or ")}`;

const metadataField = z._default(
  z.pipe(
    z.union([z.string(), z.array(z.string()), z.record(z.string(), z.unknown())], METADATA),
    z.transform((input, context) => {
      const parts = typeof input === "string" || Array.isArray(input) ? [input].flat().map(readMetadata) : [input];
      const entries = parts.flatMap((part) => Object.entries(part ?? {}));
      const tooDeep = isDeeperThan(MAX_METADATA_DEPTH + 1, parts);
      const isValid =
        !parts.includes(null) &&
        entries.every(([key]) => /^[\p{L}\p{N}][\p{L}\p{N}_.:-]{0,63}$/u.test(key) && !RESERVED_KEYS.includes(key)) &&
        !tooDeep &&
        JSON.stringify(entries).length <= MAX_METADATA_LENGTH;
      // The message quotes the input as JSON, which overflows the stack for a value that is deep enough.
      if (!isValid)
        context.issues.push({ code: "custom", input: tooDeep ? "nested too deeply" : input, message: METADATA });
      return Object.fromEntries(entries);
    }),
  ),
  {},
);

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

function readMetadata(text: string): Record<string, unknown> | null {
  if (!text.trimStart().startsWith("{")) {
    const at = text.indexOf("=");
    return at < 0 ? null : { [text.slice(0, at).trim()]: text.slice(at + 1) };
  }
  try {
    return JSON.parse(text) as Record<string, unknown>;
  } catch {
    return null;
  }
}

const priority = clearable<Priority>("a priority from 0 (most urgent) to 4, such as 1, P1 or high", (text) =>
  /^p?(?:[0-4]|\D+)$/i.test(text) && !text.startsWith("-") ? priorityOfValue(text) : null,
);
const size = clearable<Size>("XS, S, M, L or XL", (text) => sizeOfValue(text) ?? sizeOfLabel(text));
const project = clearable("a project's name", (text) => text || null);
const deferral = clearable<Time>("a date such as 2031-03-14 or 2031-03-14 09:00 UTC", (text) => {
  const date = readDate(text);
  return typeof date === "number" ? date : null;
});

export const detailFields = {
  priority: described(priority, "0 is the most urgent; P1 and high work too", { type: "number-or-text", value: "0-4" }),
  size: described(size, "XS, S, M, L or XL", { value: "size" }),
  project: described(project, "a project in the settings", { short: "p", value: "name" }),
  defer: described(deferral, "hold it until then: 2031-03-14", { type: "date" }),
  assignee: described(assigneeField, 'all who are assigned to it, or @me; "" is nobody', {
    short: "a",
    value: "logins",
  }),
  metadata: described(metadataField, "data for programs", { type: "pairs" }),
  externalRef: described(externalRefsField, "its id elsewhere, as in jira:ABC-1", { list: "whole", value: "ref" }),
};

export type Details = z.output<z.ZodMiniObject<typeof detailFields>>;

interface BodyChanges extends Pick<Details, "defer" | "metadata" | "externalRef"> {
  removeMetadata?: readonly string[];
  removeExternalRef?: readonly string[];
}

export function withDetails(page: Page, body: string, input: BodyChanges): string {
  const { defer, metadata, externalRef, removeMetadata = [], removeExternalRef = [] } = input;
  const deferred = defer === undefined ? body : withDeferral(page, body, defer);
  if (deferred === null) {
    throw new UserError(
      "bad-input",
      'The deferral cannot be changed without changing what else the body says. Edit its "Deferred until" line by hand.',
    );
  }
  return withExternalRefs(page, withMetadata(deferred, metadata, removeMetadata), externalRef, removeExternalRef);
}
