import type { Route } from "./route.ts";

/** The verbs' remedies name commands. These rewrites apply in order. */
const PHRASES: [RegExp, string][] = [
  [/ or --body-file\b/g, ""],
  [/`readyq next --claim`/g, "`POST /tasks/next`"],
  [/a person (can )?run `readyq release (\d+) --force`/g, "a person $1send `POST /tasks/$2/release` with `force`"],
  [/leave a `readyq (note|handoff) (\d+)`/g, "leave a $1 with `POST /tasks/$2/$1`"],
  [/`readyq (claim|note|handoff|plan) (\d+)(?: --body-file FILE)?`/g, "`POST /tasks/$2/$1`"],
  [/run `readyq triage --accept (\d+)@(\w+)`/g, 'send `POST /tasks/$1/accept` with the `version` "$2"'],
  [/`readyq unlink (\d+) --unlinked`/g, "`POST /tasks/$1/unblock`"],
  [/(r)un `readyq triage --accept (\d+)`/gi, "send `POST /tasks/$2/accept`"],
  [/(?:Run )?`readyq update (\d+) --reopen`/g, "`POST /tasks/$1` with the status `open`"],
  [/`readyq prime`/g, "`GET /tasks/prime`"],
  [/`readyq link N --duplicate-of M`/g, "`POST /tasks/{id}/edges` with the type `duplicateOf`"],
  [/`readyq plan`/g, "`POST /tasks/{id}/plan`"],
  [/`readyq why(?: N)?`/g, "`GET /tasks/{id}/why`"],
  [/ `readyq parse` shows how it is read\./g, ""],
  [/`readyq unlink`/g, "`POST /tasks/{id}/edges/remove`"],
  [/`readyq history(?: N)?`/g, "`GET /tasks/{id}/history`"],
  [/`readyq list --from FILE`/g, "`GET /tasks`"],
  [/`readyq help update` lists the flags/g, "`GET /openapi.json` lists the fields"],
  [/Run the same command again/g, "Send the same request again"],
  [/ For a ticket elsewhere, use --external-ref of `readyq update`\./g, ""],
];

/** A message in terms of routes and fields. Quoted text, which may be a user's, stays as it is. */
export function reword(message: string, fields: Route["fields"]): string {
  const phrased = PHRASES.reduce((text, [phrase, replacement]) => text.replace(phrase, replacement), message);
  return phrased.replace(/`[^`]*`|"[^"]*"|(?<=\s)--([a-z][a-z-]*)/g, (whole, flag: string | undefined) => {
    const name = flag?.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return name !== undefined && Object.hasOwn(fields, name) ? `\`${name}\`` : whole;
  });
}
