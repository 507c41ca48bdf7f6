// src/core/text/record/summary.ts
/** The text as given, followed by a section for each list that is not empty. */
function composeSummary({ body, decision, userDecision, unverified, followUp }) {
	const items = (texts, suffix = "") => texts.filter((text) => text.trim() !== "").map((text) => `- ${text.trim().replace(/\s+/g, " ")}${suffix}`);
	const sections = {
		Decisions: [...items(decision, " (by the agent)"), ...items(userDecision, " (by the user)")],
		Unverified: items(unverified),
		"Follow-ups": items(followUp)
	};
	return [body, ...Object.entries(sections).map(([heading, lines]) => lines.length > 0 && `### ${heading}\n\n${lines.join("\n")}`)].filter(Boolean).join("\n\n");
}
const TOPICS = [
	["decisions", /^(?:(?:key|design|user|agent) )?(?:decisions?|decided|what was decided)\b/i],
	["unverified", /^(?:what(?:'s| is) )?(?:unverified|untested|not (?:yet )?(?:verified|tested))\b/i],
	["followUps", /^(?:follow[- ]?ups?|next steps?)\b/i],
	["built", /^(?:built|what was built|summary|changes)\b/i]
];
/** A heading, a line in bold, or a few words and a colon; then whatever follows on that line. */
const LABEL = /^(?:#{1,6}\s+(?<heading>.*)|(?<bullet>[-*+]\s+)?(?:\*\*(?<bold>[^*]{1,60})\*\*:?|(?<plain>[\p{L}'’() -]{1,40}):)(?<rest>.*))$/u;
function readSummary(text) {
	const parts = {
		built: [],
		decisions: [],
		unverified: [],
		followUps: []
	};
	let current = "built";
	let fenced = false;
	for (const line of text.split("\n")) {
		if (/^\s*(?:```|~~~)/.test(line)) fenced = !fenced;
		const { heading, bullet, bold, plain, rest = "" } = (fenced ? null : LABEL.exec(line))?.groups ?? {};
		const label = (heading ?? bold ?? plain ?? "").replace(/^[^\p{L}]+/u, "");
		const topic = TOPICS.find(([, words]) => words.test(label))?.[0];
		if (topic === void 0) {
			if (heading !== void 0) current = "built";
			parts[current].push(line);
			continue;
		}
		if (bullet === void 0 || rest.trim() === "") current = topic;
		if (rest.trim() !== "") parts[topic].push(`- ${/\b(?:user|agent)\b/i.test(label) ? `${label.replace(/:$/, "")}: ` : ""}${rest.trim()}`);
	}
	return parts;
}
export { readSummary as n, composeSummary as t };
