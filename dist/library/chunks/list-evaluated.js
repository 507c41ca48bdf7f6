import { Gr as isListedWithTask, Tr as titleOf, gr as toTask } from "./store.js";
import { i as isIn } from "./id.js";
import { o as searcher } from "./task-filter.js";
import { n as withViewOrStored } from "./with-view.js";
import { i as select, t as filtered } from "./select.js";
// src/verbs/read/list-evaluated.ts
function listEvaluated(context, query, stored) {
	const { states, notPlanned, filter, search, repo, order, offset, most } = query;
	return withViewOrStored(context, states.includes("closed") ? () => null : stored, (view) => {
		const { queue } = view;
		let found = select(view, states, filter);
		if (search === "") found = found.filter((verdict) => !isListedWithTask(queue, verdict));
		if (notPlanned) found = found.filter(({ state, facts }) => state !== "closed" || facts.item.status === "not-planned");
		found = narrowed(queue, found, {
			repo,
			search
		});
		if (order === "recent") found = found.toSorted((a, b) => changedAt(b) - changedAt(a));
		return {
			tasks: found.slice(offset, offset + most).map(({ id }) => toTask(queue, id)),
			total: found.length,
			syncedAt: new Date(view.syncedAt).toISOString()
		};
	});
}
function narrowed(queue, all, { repo, search }) {
	const found = repo === void 0 ? all : all.filter(({ id }) => isIn(repo, id));
	if (search === "") return found;
	const isFound = searcher(search);
	return found.filter((one) => isFound({
		...filtered(one),
		id: one.id,
		title: titleOf(queue, one.id) ?? ""
	}));
}
function changedAt({ facts: { item } }) {
	return item.closedAt ?? item.updatedAt;
}
export { listEvaluated };
