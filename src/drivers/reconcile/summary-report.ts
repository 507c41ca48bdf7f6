import { UserError } from "../../core/model/user-error.ts";
import type { Context } from "../../engine/session/context.ts";
import { pastIn, readPast } from "../../engine/session/read-past.ts";
import type { Engine } from "../../engine/sync/engine.ts";
import type { View } from "../../engine/sync/view.ts";
import { composeNews, composeReport, USUAL_SPAN } from "../../verbs/report/compose.ts";
import { reportInMarkdown } from "../../verbs/report/markdown.ts";

/** The report for a job's summary. Unless it `mayRead`, it is from the mirror alone and says so. */
export async function reportFor(context: Context, engine: Engine, view: View, mayRead: boolean): Promise<string> {
  const since = view.queue.snapshot.now - USUAL_SPAN;
  // The labels are set by now, so a read that fails must not fail the run.
  const past = mayRead && (await readPast(context, view, { since, withProgress: true }, engine).catch(unlessUserError));
  return reportInMarkdown(past ? composeReport(past, { since }) : composeNews(pastIn(view.queue), { since }));
}

function unlessUserError(error: unknown): null {
  if (error instanceof UserError) return null;
  throw error;
}
