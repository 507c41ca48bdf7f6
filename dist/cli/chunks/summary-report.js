import { t as UserError } from "./user-error.js";
import { a as pastIn, o as readPast } from "./work-history.js";
import { i as composeReport, n as USUAL_SPAN, r as composeNews, t as reportInMarkdown } from "./markdown.js";
// src/drivers/reconcile/summary-report.ts
/** The report for a job's summary. Unless it `mayRead`, it is from the mirror alone and says so. */
async function reportFor(context, engine, view, mayRead) {
	const since = view.queue.snapshot.now - USUAL_SPAN;
	const past = mayRead && await readPast(context, view, {
		since,
		withProgress: true
	}, engine).catch(unlessUserError);
	return reportInMarkdown(past ? composeReport(past, { since }) : composeNews(pastIn(view.queue), { since }));
}
function unlessUserError(error) {
	if (error instanceof UserError) return null;
	throw error;
}
export { reportFor };
