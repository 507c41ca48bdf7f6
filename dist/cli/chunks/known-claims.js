import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { t as UserError } from "./user-error.js";
import { t as withMirrorLock } from "./lock.js";
import { a as readSomeVerdicts } from "./verdicts.js";
import { t as renewalPause } from "./renewal-pause.js";
import { i as locate } from "./context.js";
import { n as unmirroredClaims } from "./unmirrored-claims.js";
// src/doors/hooks/known-claims.ts
function isClaimed({ standing }) {
	return standing === "held" || standing === "blocked" || standing === "on-hold";
}
function mayBeClaimed(known) {
	return isClaimed(known) || known.standing === "unsure";
}
/** Null in a folder that belongs to no repository on GitHub. */
function tryLocate(context) {
	try {
		return locate(context);
	} catch (error) {
		if (error instanceof UserError) return null;
		throw error;
	}
}
/** The agent may have moved to another repository, whose branch must not be posted on this one's task. */
function contextOfClaim({ context, memory }, { repo, cwd }) {
	const named = memory.get("folder");
	return {
		...context,
		repo,
		cwd: named?.repo === repo && existsSync(named.path) ? named.path : cwd
	};
}
/** The agent's claims as this machine knows them, newest last: from its memory, its tool calls and the mirror. */
function knownClaims({ context, agent, memory }, claimHints = memory.claimHints()) {
	const remembered = memory.get("claims") ?? [];
	const place = tryLocate(context);
	if (!place) return remembered;
	const { repo, mirrorPath } = place;
	const [{ cwd }, now] = [context, context.clock.now()];
	const here = new Map(remembered.filter((known) => known.repo === repo).map((known) => [known.number, known]));
	for (const { number } of claimHints) here.set(number, {
		repo,
		number,
		cwd,
		claim: null,
		standing: "unsure",
		dueAt: 0
	});
	const stored = readSomeVerdicts(mirrorPath, () => []);
	for (const { number, claim } of [...unmirroredClaims(context), ...stored?.claimed ?? []]) {
		if (number === null || claim?.agent !== agent || here.get(number)?.claim === claim.id) continue;
		const dueAt = now + renewalPause(Date.parse(claim.until) - now);
		const takenAt = !remembered.some((known) => known.claim === claim.id) ? Math.min(Date.parse(claim.since), now) : void 0;
		here.set(number, {
			repo,
			number,
			cwd,
			claim: claim.id,
			standing: "held",
			dueAt,
			takenAt
		});
	}
	return [...remembered.filter((known) => known.repo !== repo), ...Array.from(here.values(), (known) => ({
		...known,
		cwd
	}))];
}
/** Lets `work` change the known claims, and keeps the result. One agent's jobs take turns, so no renewal crosses a handoff. */
function withKnownClaims(session, work) {
	const { memory } = session;
	mkdirSync(memory.folder, {
		recursive: true,
		mode: 448
	});
	return withMirrorLock(join(memory.folder, "jobs"), async () => {
		const claimHints = memory.claimHints();
		const claims = knownClaims(session, claimHints);
		memory.set("claims", claims);
		for (const hint of claimHints) hint.forget();
		try {
			await work(claims);
		} finally {
			memory.set("claims", claims);
		}
	});
}
export { tryLocate as a, mayBeClaimed as i, isClaimed as n, withKnownClaims as o, knownClaims as r, contextOfClaim as t };
