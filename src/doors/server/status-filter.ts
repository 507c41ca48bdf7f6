import { UserError } from "../../core/model/user-error.ts";
import { asStateName, STATE_NAMES } from "../../verbs/read/list.ts";
import type { Field, Given } from "../../verbs/declare/field.ts";

const STATUS_NAMES = [...STATE_NAMES, "in_progress", "superseded"];

export const STATUS: Field = {
  type: "text",
  list: "commas",
  choices: STATUS_NAMES,
  about: "as `state`, but `blocked` also finds held tasks, and `superseded` those closed as not planned",
};

/** The states in which setting a status leaves a task, where they are not the state of that name. */
const LEFT_IN: Record<string, string[]> = { blocked: ["blocked", "held"], superseded: ["closed"] };

/** `list`'s input, with `status` put in terms of states, so that asking for a status finds what setting it did. */
export function withoutStatus({ status, ...input }: Given): Given {
  if (status === undefined) return input;
  if (input.state !== undefined) throw wrong("status and state both choose the states. Give one.");
  const names = (status as string[]).map((typed) => {
    if (STATUS_NAMES.includes(asStateName(typed))) return asStateName(typed);
    throw wrong(`status is ${JSON.stringify(typed.slice(0, 100))}. Give one of: ${STATUS_NAMES.join(", ")}.`);
  });
  return {
    ...input,
    state: names.flatMap((name) => LEFT_IN[name] ?? name),
    notPlanned: names.includes("superseded") && !names.includes("closed") && !names.includes("all"),
  };
}

function wrong(message: string): UserError {
  return new UserError("bad-usage", message, { field: "status" });
}
