import { At as isIndexed, K as assessOffline, Vn as evaluate, W as MirrorReloaded, Yt as interpret, at as Readings, n as storeSome } from "./store.js";
import { t as readFileOrFolder } from "./read-file.js";
import { $ as DEFAULT_SETTINGS } from "./outputs.js";
import { r as isAsAssessed } from "./assess-near.js";
import { a as withMirror, i as withEngine, n as storedView, r as syncFor, t as freshView } from "./open-engine.js";
// src/engine/session/with-view.ts
/** The queue as the context's source has it. `engine` is given only if that is one repository on GitHub. */
async function withView(context, numbers, use) {
	const answer = (view, engine) => {
		for (const notice of view.notices) context.notice?.(notice);
		return use(view, engine);
	};
	const { source } = context;
	switch (source.kind) {
		case "repos": return answer(await (await import("./view.js")).multiRepoView(context, source, numbers));
		case "journal": return answer((await import("./past-view.js")).viewAsOf(context, source.asOf));
		case "view": return answer(source.view);
		case "export": return answer(await exportView(context, source.file));
		case "mirror": return answer(withMirror(context, assessOffline));
		case "github":
		case "lent-mirror": return withEngine(context, async (engine) => answer(await freshView(engine, numbers), engine));
	}
}
/**
* As `withView`, but if a sync finds that nothing has changed, `stored` is asked first, and no item is loaded. It gets
* GitHub's time, and gives null if the stored verdicts cannot answer.
*/
function withViewOrStored(context, stored, use) {
	if (context.source.kind !== "github") return withView(context, [], use);
	async function answer(engine) {
		const named = isIndexed(engine) ? await syncFor(engine, [], true) : null;
		if (named && await isAsAssessed(engine)) {
			storeSome(engine);
			const found = stored(engine.github.now());
			if (found !== null) return found;
		}
		const view = await (named ? storedView(engine, named) : freshView(engine));
		for (const notice of view.notices) context.notice?.(notice);
		return use(view);
	}
	const orAgain = (engine) => answer(engine).catch((error) => {
		if (error instanceof MirrorReloaded) return answer(engine);
		throw error;
	});
	return withEngine(context, orAgain, { partial: true });
}
async function exportView(context, file) {
	const { readExport, WANTED } = await import("./formats.js");
	const now = context.clock.now();
	const { repo, host, items, warnings } = readExport(await readFileOrFolder(context, file, WANTED), file === "-" ? "standard input" : file, now);
	const settings = {
		...DEFAULT_SETTINGS,
		settle: 0
	};
	const { snapshot } = interpret({
		repo,
		host,
		private: true,
		items,
		absences: [],
		roles: "everyone",
		linking: [],
		settings,
		now
	}, new Readings());
	const queue = evaluate(snapshot);
	const closed = queue.verdicts.filter(({ state, facts }) => state === "closed" && facts.item.kind === "issue").toSorted((a, b) => (b.facts.item.closedAt ?? 0) - (a.facts.item.closedAt ?? 0));
	const latest = items.reduce((time, item) => Math.max(time, item.createdAt, item.updatedAt, item.closedAt ?? 0), 0);
	return {
		queue,
		closed: {
			ids: closed.slice(0, 5).map(({ id }) => id),
			total: closed.length
		},
		syncedAt: latest || now,
		viewer: null,
		notices: warnings
	};
}
export { withViewOrStored as n, withView as t };
