import { field, ifOffered, say, type Text } from "../../core/model/message.ts";
import { Secrets } from "../../core/model/secrets.ts";
import { UserError } from "../../core/model/user-error.ts";
import { keepUnsent } from "../../adapters/host/saved-texts.ts";
import { stateDirOf, type Context } from "./context.ts";

/** Refuses a text with a secret in it. If `post` fails, the text is saved on this machine and the error says where. */
export function keepingText<T>(context: Context, name: string, text: string, post: () => Promise<T>): Promise<T> {
  return keeping(context, { name, text, what: "text", fileField: "bodyFile" }, post);
}

/** The same for a new task's plan. */
export function keepingPlan<T>(context: Context, text: string, post: () => Promise<T>): Promise<T> {
  return keeping(context, { name: "new-plan", text, what: "plan", fileField: "planFile" }, post);
}

interface Unsent {
  /** For the file's name. */
  name: string;
  text: string;
  what: string;
  /** The input that sends it from a file. */
  fileField: string;
}

async function keeping<T>(context: Context, unsent: Unsent, post: () => Promise<T>): Promise<T> {
  // Every write is checked as it is sent. Checked here too, the line is one of the caller's text, and no copy is kept.
  new Secrets(context.env, context.token).refuse(unsent.text, `your ${unsent.what}`);
  try {
    return await post();
  } catch (error) {
    if (unsent.text === "" || context.remote || !(error instanceof UserError)) throw error;
    // That refusal comes after the text is posted.
    if (error.code === "not-landed") throw error;
    throw error.followedBy(keep(context, unsent));
  }
}

/** Says where the text is. A sandbox that may not write must still hear why the post failed. */
function keep(context: Context, { name, text, what, fileField }: Unsent): Text {
  try {
    const path = keepUnsent(stateDirOf(context), name, `${text}\n`);
    return say`Your ${what} is kept in ${path}${ifOffered(say`, which ${field(fileField)} can send`)}.`;
  } catch (error) {
    return `Your ${what} could not be saved either (${(error as Error).message}), so here it is:\n${text}`;
  }
}
