import { t as UserError } from "./user-error.js";
import { s as shortId } from "./id.js";
import { d as findAddresses, i as locate, u as findRepo } from "./context.js";
import { n as readTextFile } from "./read-file.js";
import { n as LINK_TYPES } from "./settings.js";
import { n as createBodyReader } from "./read-body.js";
import { Jn as string, Pn as optional } from "./schemas2.js";
import { o as readVerdicts } from "./verdicts.js";
import { i as verb } from "./verb.js";
import { a as described, c as flag, i as count } from "./inputs.js";
import { h as texts, o as noted, s as object } from "./outputs.js";
// src/verbs/read/parse.ts
const someIds = optional(texts);
const parsed = object("Parsed", {
	...Object.fromEntries(LINK_TYPES.map((type) => [type, someIds])),
	hints: noted(texts, "The lines that state a blocker without a reference.")
});
/** The most that GitHub stores of a body. */
const MAX_BODY_BYTES = 262144;
/** No repository can have this name, so every reference with one is foreign. */
const NOWHERE = "-/-";
/** Reads a body as a run would, with no network. Extra phrases come from the mirror, if there is one. */
const parse = verb({
	summary: "find the links in an issue body (the CLI reads it from standard input)",
	effect: "reads",
	absentFrom: ["mcp", "http"],
	input: {
		body: described(optional(string("text")), "the body", {
			cli: false,
			required: true
		}),
		number: described(count(0), "the number of the issue that the body belongs to"),
		pullRequest: described(flag, "read it as a pull request's, where \"based on\" and stack lists give blockers")
	},
	output: parsed,
	run: async (context, { number, body, pullRequest }) => {
		const repo = repoIfAny(context);
		const phrases = repo === NOWHERE ? {} : readVerdicts(locate(context).mirrorPath, [], 0)?.evaluation.phrases ?? {};
		const reading = createBodyReader({
			phrases,
			host: findAddresses(context.env).host
		})(body ?? await readTextFile(context, "-", MAX_BODY_BYTES), {
			repo,
			number,
			pullRequest
		});
		const { named, stackedOn, overLimit } = reading;
		if (overLimit !== null) throw new UserError("bad-input", `The body has more than ${overLimit} references in links, so its task would stay blocked. Split it, or use sub-issues.`);
		const links = {
			...reading.links,
			blockedBy: [.../* @__PURE__ */ new Set([...reading.links.blockedBy, ...stackedOn])]
		};
		const hints = [...new Set(named.filter(({ binding }) => binding).map(({ line }) => line))];
		const found = LINK_TYPES.filter((type) => links[type].length > 0).map((type) => [type, links[type].map((id) => shortId(repo, id))]);
		return {
			...Object.fromEntries(found),
			hints
		};
	}
});
function repoIfAny({ repo, env, cwd }) {
	try {
		return findRepo(repo, env, cwd).repo;
	} catch (error) {
		if (repo === void 0 && error instanceof UserError) return NOWHERE;
		throw error;
	}
}
export { parse };
