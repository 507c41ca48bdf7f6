import { Hn as toTask, Jn as titleOf } from "./store.js";
import { i as isIn } from "./id.js";
import { a as searcher } from "./task-filter.js";
import { n as withViewOrStored } from "./with-view.js";
import { n as select, t as filtered } from "./select.js";
// src/verbs/read/list-evaluated.ts
function listEvaluated(context, query, stored) {
	const { states, notPlanned, filter, search, repo, order, offset, most } = query;
	return withViewOrStored(context, states.includes("closed") ? () => null : stored, (view) => {
		const { queue } = view;
		let found = select(view, states, filter);
		if (notPlanned) found = found.filter(({ state, facts }) => state !== "closed" || facts.item.status === "not-planned");
		if (repo !== void 0) found = found.filter(({ id }) => isIn(repo, id));
		if (search !== "") {
			const isFound = searcher(search);
			found = found.filter((one) => isFound({
				...filtered(one),
				id: one.id,
				title: titleOf(queue, one.id) ?? ""
			}));
		}
		if (order === "recent") found = found.toSorted((a, b) => changedAt(b) - changedAt(a));
		return {
			tasks: found.slice(offset, offset + most).map(({ id }) => toTask(queue, id)),
			total: found.length,
			syncedAt: new Date(view.syncedAt).toISOString()
		};
	});
}
function changedAt({ facts: { item } }) {
	return item.closedAt ?? item.updatedAt;
}
export { listEvaluated };
