import { Fn as withoutLines, In as readIssueData, Ln as withIssueData, Nn as withLine, Nr as readMarker, Pr as withoutMarker, kn as findLines } from "./store.js";
import { n as withoutDeferral } from "./strike.js";
// src/core/text/edit/details.ts
const OWN_DEFERRAL = /^Deferred until: \d{4}-\d\d-\d\d(?: [\d:]{5,8} UTC)?$/;
/** The body without its first line of data. */
function textOf(body) {
	return readMarker(body)?.kind === "issue" ? withoutMarker(body).replace(/^\r?\n/, "") : body;
}
function withData(body, { metadata = {}, ...rest }) {
	const data = Object.keys(metadata).length > 0 ? {
		...rest,
		metadata
	} : rest;
	if (JSON.stringify(data) === JSON.stringify(readIssueData(body))) return body;
	return Object.keys(data).length > 0 ? withIssueData(textOf(body), data) : textOf(body);
}
function withMetadata(body, set, unset) {
	const data = readIssueData(body);
	const kept = Object.entries({
		...data.metadata,
		...set
	}).filter(([key]) => !unset.includes(key));
	return withData(body, {
		...data,
		metadata: Object.fromEntries(kept)
	});
}
function externalRefsOf(body) {
	const refs = readIssueData(body).metadata?.externalRefs;
	return Array.isArray(refs) ? refs.filter((ref) => typeof ref === "string") : [];
}
/** In the metadata for programs, and in the text for people and for GitHub's search. */
function withExternalRefs(page, body, add, remove) {
	if (add.length + remove.length === 0) return body;
	const lineOf = (ref) => `External reference: \`${ref}\``;
	let edited = withoutLines(body, (line) => remove.some((ref) => lineOf(ref) === line));
	for (const line of add.map(lineOf)) {
		const steps = page.read(edited).steps.length;
		const own = (text) => findLines(text, (other) => other === line)[0];
		const shows = (text) => {
			const at = own(text);
			return at !== void 0 && page.read(text.split("\n").with(at, "- [ ] step").join("\n")).steps.length > steps;
		};
		if (own(edited) === void 0) edited = withLine(edited, line, shows) ?? edited;
	}
	const refs = [.../* @__PURE__ */ new Set([...externalRefsOf(body), ...add])].filter((ref) => !remove.includes(ref));
	return withMetadata(edited, { externalRefs: refs }, refs.length === 0 ? ["externalRefs"] : []);
}
/** `until` is null to end a deferral. A person's wording is struck through. Null if the body will not read so. */
function withDeferral(page, body, until) {
	const before = page.read(body).deferredUntil;
	if (before === until) return body;
	const cleared = withoutDeferral(page, before === null ? body : withoutLines(body, (line) => OWN_DEFERRAL.test(line)));
	return cleared === null || until === null ? cleared : withLaterDeferral(page, cleared, until);
}
/** Only adds a line, since the latest date counts. Null if the body has a later one, or no place for the line. */
function withLaterDeferral(page, body, until) {
	if (page.read(body).deferredUntil === until) return body;
	const [day, clock] = new Date(until).toISOString().slice(0, 19).split("T");
	const line = `Deferred until: ${clock === "00:00:00" ? day : `${day} ${clock.replace(/:00$/, "")} UTC`}`;
	return withLine(body, line, (edited) => page.read(edited).deferredUntil === until);
}
export { withExternalRefs as a, withDeferral as i, textOf as n, withLaterDeferral as o, withData as r, withMetadata as s, externalRefsOf as t };
