import { c as splitId, i as isIn, l as toId } from "./id.js";
import { A as withoutHoles, C as ownerAndName, D as ask, E as PageSize, O as leftOut, S as lightPages, T as PAGE_INFO, _ as unlessAbsent, a as idOfRow, b as askPage, c as pullToItem, d as allRows, f as createOnce, g as timestamp, h as pages, i as assigneesOf, k as visible, l as rowToComment, m as issueParameters, o as issueToItem, p as inPath, r as roleCalls, s as loginOf, t as isMember, u as allPages, w as repositoryField, x as askRepository, y as Transport } from "./roles.js";
import { a as limitFailure, i as kindOfError, o as passingFailure, r as isFailure, s as unlessFailure, t as GitHubFailure } from "./failure.js";
import { n as concernsReadyq, o as keptComments } from "./item.js";
import { c as SETTINGS_PATH, o as OTHER_SETTINGS_PATH, s as QUEUE_LABEL } from "./settings.js";
import { t as UserError } from "./user-error.js";
import { a as labelNamed, i as isUnbatched, n as USUAL_LAG, r as historyOf, t as LONG_LAG } from "./github.js";
// src/adapters/github/graphql/pulls.ts
const STATUS_CONTEXT = "readyq";
/**
* readyq's status on the head of each open pull request, or null if the token may not read statuses. Posting one moves
* no timestamp, so they cannot be mirrored.
*/
function readStatuses(api) {
	return unlessFailure(listStatuses(api), "forbidden");
}
async function listStatuses(api) {
	const commit = `commits(last:1){nodes{commit{oid status{context(name:"${STATUS_CONTEXT}"){state description createdAt}}}}}`;
	const list = (paging) => `pullRequests(${paging},states:OPEN){${PAGE_INFO} nodes{number ${commit}}}`;
	const statuses = /* @__PURE__ */ new Map();
	for await (const page of lightPages(api, list)) for (const { number, commits } of withoutHoles(page)) {
		const head = commits.nodes[0]?.commit;
		const posted = head?.status?.context;
		const status = posted ? {
			state: posted.state.toLowerCase(),
			description: posted.description ?? ""
		} : null;
		const postedAt = posted ? Date.parse(posted.createdAt) : null;
		if (head) statuses.set(toId(api.repo, number), {
			head: head.oid,
			status,
			postedAt
		});
	}
	return statuses;
}
const PULLS_AT_ONCE = 50;
/** The files that each of these local pull requests changes. Further pages are read side by side too. */
async function readPullFiles(api, pulls) {
	const files = new Map(pulls.map((id) => [id, []]));
	const pageSize = new PageSize(PULLS_AT_ONCE);
	let unread = pulls.map((id) => ({
		id,
		after: null
	}));
	while (unread.length > 0) {
		const further = [];
		await pageSize.each(api.transport, unread, async (batch) => {
			const fields = batch.map(({ id, after }, index) => `p${index}:pullRequest(number:${splitId(id).number}){files(first:100,after:${JSON.stringify(after)}){${PAGE_INFO} nodes{path}}}`);
			const repository = await askRepository(api, fields, (path, kind) => path.length === 2 && kind === "not-found");
			const pages = batch.flatMap(({ id }, index) => {
				const page = repository[`p${index}`]?.files;
				return page ? [{
					id,
					nodes: withoutHoles(page),
					...page.pageInfo
				}] : [];
			});
			for (const { id, nodes, hasNextPage, endCursor } of pages) {
				files.get(id).push(...nodes.map(({ path }) => path));
				if (hasNextPage) further.push({
					id,
					after: endCursor
				});
			}
		});
		unread = further;
	}
	return files;
}
// src/adapters/github/graphql/item-fields.ts
const REF = "number repository{nameWithOwner}";
const ACTOR = "__typename login";
const COMMENT = `id fullDatabaseId body createdAt updatedAt author{${ACTOR}}`;
/** Every list nested in an item: its first page's size, and what is read of each node. */
const LISTS = {
	labels: {
		size: 100,
		node: "id name"
	},
	assignedActors: {
		size: 20,
		node: "__typename ...on Actor{login}"
	},
	assignees: {
		size: 20,
		node: ACTOR
	},
	comments: {
		size: 50,
		node: COMMENT
	},
	blockedBy: {
		size: 50,
		node: REF
	},
	subIssues: {
		size: 100,
		node: `${REF} state`
	},
	relatesTo: {
		size: 50,
		node: REF
	},
	closingIssuesReferences: {
		size: 25,
		node: REF
	},
	issueFieldValues: {
		size: 25,
		node: "...on IssueFieldSingleSelectValue{name field{...on IssueFieldSingleSelect{name visibility}}}"
	},
	timelineItems: {
		size: 100,
		filter: ",itemTypes:[LABELED_EVENT,UNLABELED_EVENT,RENAMED_TITLE_EVENT,CLOSED_EVENT,REOPENED_EVENT]",
		node: `__typename ...on LabeledEvent{createdAt actor{${ACTOR}} label{id}} ...on UnlabeledEvent{createdAt actor{${ACTOR}} label{id}} ...on RenamedTitleEvent{createdAt actor{${ACTOR}}} ...on ClosedEvent{createdAt actor{${ACTOR}}} ...on ReopenedEvent{createdAt}`
	},
	userContentEdits: {
		size: 100,
		node: `editedAt editor{${ACTOR}}`
	}
};
function listField(name, paging = `first:${LISTS[name].size}`) {
	const list = LISTS[name];
	return `${name}(${paging}${list.filter ?? ""}){totalCount ${PAGE_INFO} nodes{${list.node}}}`;
}
const COMMON = `__typename id number title url createdAt updatedAt closedAt locked author{${ACTOR}} repository{nameWithOwner isPrivate}`;
function issueFields(features, detail, local) {
	const when = (feature, field) => features.includes(feature) ? field : "";
	const list = (name) => when(name, listField(name));
	return [
		`${COMMON} state stateReason milestone{number title}`,
		when("subIssues", `parent{${REF}}`),
		when("duplicateOf", `duplicateOf{${REF}}`),
		local ? listField("comments") : "",
		...detail === "outline" ? [] : [
			`body isPinned ${listField("labels")} ${assigneesField(features)}`,
			when("issueType", "issueType{name}"),
			when("subIssues", "subIssuesSummary{total completed}"),
			list("blockedBy"),
			list("issueFieldValues")
		],
		...detail === "full" ? [list("subIssues"), list("relatesTo")] : []
	].join(" ");
}
function pullFields(features, detail, local) {
	return [
		`${COMMON} pullState:state isDraft isCrossRepository headRefName headRefOid baseRefName lastEditedAt`,
		local ? listField("comments") : "",
		detail === "outline" ? "" : `body ${listField("labels")} ${assigneesField(features)} ${listField("closingIssuesReferences")}`
	].join(" ");
}
/** `assignees` leaves out bots, so it serves only where there is nothing better. */
function assigneesField(features) {
	return listField(features.includes("assignedActors") ? "assignedActors" : "assignees");
}
const MAY_BE_HIDDEN = /* @__PURE__ */ new Set([
	"blockedBy",
	"subIssues",
	"relatesTo",
	"closingIssuesReferences",
	"parent",
	"duplicateOf",
	"issueFieldValues",
	"issueType"
]);
/** Whether an error's path leads into something that the token may rightly be unable to see. */
function isHideable(path) {
	return path.some((step) => MAY_BE_HIDDEN.has(String(step)));
}
// src/adapters/github/graphql/to-item.ts
/** GraphQL drops the `[bot]` that REST and the settings use, and a person may have the same name without it. */
function toLogin(actor) {
	if (!actor) return null;
	const login = actor.login.toLowerCase();
	return actor.__typename === "Bot" && !login.endsWith("[bot]") ? `${login}[bot]` : login;
}
function toComment(node) {
	return {
		id: Number(node.fullDatabaseId),
		nodeId: node.id,
		author: toLogin(node.author),
		body: node.body,
		createdAt: Date.parse(node.createdAt),
		updatedAt: Date.parse(node.updatedAt)
	};
}
/** `home` is the repository whose queue the item is read for. */
function toItem(node, home) {
	const isPull = node.__typename === "PullRequest";
	const blockedBy = visibleIds(node.blockedBy);
	const assignees = (node.assignedActors ?? node.assignees)?.nodes.map((actor) => toLogin(actor) ?? "ghost") ?? [];
	const comments = node.comments ? withoutHoles(node.comments) : [];
	const commented = assignees.filter((login) => comments.some(({ author }) => toLogin(author) === login));
	return {
		id: refId(node),
		number: node.number,
		nodeId: node.id,
		kind: isPull ? "pr" : "issue",
		title: node.title,
		url: node.url,
		status: statusOf(node),
		...node.state === "OPEN" && node.stateReason === "REOPENED" && { reopened: true },
		private: node.repository.isPrivate,
		author: toLogin(node.author),
		createdAt: Date.parse(node.createdAt),
		updatedAt: Date.parse(node.updatedAt),
		closedAt: node.closedAt ? Date.parse(node.closedAt) : null,
		outline: node.body === void 0,
		body: node.body ?? "",
		labels: node.labels === void 0 ? [] : withoutHoles(node.labels).map(({ id, name }) => ({
			id,
			name
		})),
		assignees,
		...commented.length > 0 && { assigneesWhoCommented: commented },
		...node.milestone && { milestone: node.milestone },
		type: node.issueType?.name ?? null,
		priorityField: priorityField(node, home.private),
		locked: node.locked,
		pinned: node.isPinned ?? false,
		native: {
			blockedBy,
			parent: node.parent ? refId(node.parent) : null,
			children: visibleIds(node.subIssues),
			related: visibleIds(node.relatesTo),
			duplicateOf: node.duplicateOf ? refId(node.duplicateOf) : null,
			discoveredFrom: [],
			closes: visibleIds(node.closingIssuesReferences),
			hiddenBlockers: Math.max(node.blockedBy?.totalCount ?? 0, node.blockedBy?.nodes.length ?? 0) - blockedBy.length,
			hiddenChildren: hiddenChildren(node)
		},
		pull: isPull ? {
			draft: node.isDraft,
			branch: node.headRefName,
			fork: node.isCrossRepository,
			head: node.headRefOid,
			base: node.baseRefName,
			...node.lastEditedAt && { editedAt: Date.parse(node.lastEditedAt) }
		} : null,
		comments: keptComments(comments).map(toComment),
		history: null
	};
}
function refId(ref) {
	return toId(ref.repository.nameWithOwner, ref.number);
}
function visibleIds(page) {
	return visible(page).map(refId);
}
function statusOf({ pullState, state, stateReason }) {
	if (pullState) return pullState === "OPEN" ? "open" : pullState === "MERGED" ? "merged" : "unmerged";
	if (state === "OPEN") return "open";
	return stateReason === "NOT_PLANNED" ? "not-planned" : stateReason === "DUPLICATE" ? "duplicate" : "completed";
}
/** An organisation-only value would show through the order of a public queue, so it is not read there. */
function priorityField({ issueFieldValues }, queueIsPrivate) {
	const value = issueFieldValues?.nodes.find((node) => node?.field?.name?.toLowerCase() === "priority");
	return value?.name && (queueIsPrivate || value.field?.visibility === "ALL") ? value.name : null;
}
/** The summary counts children that the list leaves out. It trails a write, so both of its figures must disagree. */
function hiddenChildren({ subIssuesSummary: summary, subIssues }) {
	if (!summary) return 0;
	const children = visible(subIssues);
	const open = children.filter((child) => child.state === "OPEN");
	return Math.max(0, Math.min(summary.total - children.length, summary.total - summary.completed - open.length));
}
// src/adapters/github/graphql/closed-lists.ts
/** Each hundred costs a request whenever the mirror is filled or swept, so only the newest are read. */
const MOST_CLOSED_TITLES = 3e3;
const MOST_MERGED_PULLS = 2e3;
async function listClosedTitles(api) {
	const parent = api.features.includes("subIssues") ? `parent{${REF}}` : "";
	const list = (paging) => `issues(${paging},states:CLOSED,orderBy:{field:CREATED_AT,direction:DESC}){${PAGE_INFO} nodes{number title author{${ACTOR}} ${parent}}}`;
	const nodes = [];
	for await (const page of lightPages(api, list, void 0, isHideable)) if (nodes.push(...withoutHoles(page)) >= MOST_CLOSED_TITLES) break;
	return nodes.map((node) => ({
		id: toId(api.repo, node.number),
		title: node.title,
		author: toLogin(node.author),
		parent: node.parent ? refId(node.parent) : null
	}));
}
/** The pull requests that were merged into any other branch than this one, and updated since then. */
async function listMergedElsewhere(api, branch, since) {
	const count = (filter) => `pullRequests(first:1,states:MERGED${filter}){totalCount}`;
	const { repository } = await new PageSize(1).read(api.transport, 1, () => ask(api.transport, {
		query: `query($branch:String){${repositoryField(api.repo)}{all:${count("")} here:${count(",baseRefName:$branch")}}}`,
		variables: { branch }
	}));
	const list = (paging) => `pullRequests(${paging},states:MERGED,orderBy:{field:UPDATED_AT,direction:DESC}){${PAGE_INFO} nodes{number body baseRefName updatedAt ${listField("closingIssuesReferences")}}}`;
	const readPage = (after) => api.heavyPageSize.read(api.transport, 100, (size) => askPage(api, list, {
		size,
		after
	}, isHideable));
	const found = [];
	const expected = repository.all.totalCount - repository.here.totalCount;
	for (let after = null, read = 0; found.length < expected && read < MOST_MERGED_PULLS;) {
		const page = await readPage(after);
		const recent = withoutHoles(page).filter(({ updatedAt }) => Date.parse(updatedAt) >= since);
		found.push(...recent.filter(({ baseRefName }) => baseRefName !== branch));
		if (!page.pageInfo.hasNextPage || recent.length < page.nodes.length) break;
		read += recent.length;
		after = page.pageInfo.endCursor;
	}
	return found.map((node) => ({
		id: toId(api.repo, node.number),
		body: node.body,
		closes: visibleIds(node.closingIssuesReferences)
	}));
}
// src/adapters/github/graphql/closed-within.ts
const MEMBER = `${REF} state stateReason updatedAt`;
const AT_ONCE = 100;
function fieldFor({ kind, number, after }, place) {
	const paging = `first:100${after ? `,after:${JSON.stringify(after)}` : ""}`;
	return `g${place}:${kind}(number:${number}){members:${kind === "issue" ? `subIssues(${paging}){${PAGE_INFO} nodes{${MEMBER} subIssuesSummary{total completed}}}` : `issues(${paging},states:CLOSED,orderBy:{field:UPDATED_AT,direction:ASC}){${PAGE_INFO} nodes{${MEMBER}}}`}}`;
}
async function readClosedWithin(api, { epics, milestones, until }) {
	const found = {
		children: /* @__PURE__ */ new Map(),
		inMilestone: /* @__PURE__ */ new Map(),
		statuses: /* @__PURE__ */ new Map()
	};
	const waiting = milestones.map((number) => ({
		kind: "milestone",
		number
	}));
	const addEpic = (id) => {
		const { repo, number } = splitId(id);
		if (repo !== api.repo || found.children.has(id) || !api.features.includes("subIssues")) return;
		found.children.set(id, []);
		waiting.push({
			kind: "issue",
			number
		});
	};
	epics.forEach(addEpic);
	while (waiting.length > 0) {
		const groups = waiting.splice(0, AT_ONCE);
		const answer = await askRepository(api, groups.map(fieldFor), (path, kind) => kind === "not-found" || path.includes("members") || isHideable(path));
		for (const [place, group] of groups.entries()) {
			const page = answer[`g${place}`]?.members;
			const members = visible(page);
			const [lists, key] = [group.kind === "issue" ? found.children : found.inMilestone, toId(api.repo, group.number)];
			lists.set(key, [...lists.get(key) ?? [], ...members.map(refId)]);
			for (const member of members) {
				found.statuses.set(refId(member), statusOf(member));
				if (member.subIssuesSummary?.total) addEpic(refId(member));
			}
			const isEnough = group.kind === "milestone" && members.some(({ updatedAt }) => Date.parse(updatedAt) > until);
			if (page?.pageInfo.hasNextPage && !isEnough) waiting.push({
				...group,
				after: page.pageInfo.endCursor
			});
		}
	}
	return found;
}
const LIST_NAMES = Object.keys(LISTS);
/** A list of which nothing has been read yet. */
function unreadList() {
	return {
		pageInfo: {
			hasNextPage: true,
			endCursor: null
		},
		nodes: []
	};
}
/** Reads every nested list to its end, many items to a request. Gives the nodes that were not deleted meanwhile. */
async function finishLists(api, nodes) {
	const pageSize = new PageSize(nodes.some((node) => node.timelineItems) ? 25 : 100);
	const living = new Set(nodes);
	for (let lists = unfinished(living); lists.length > 0; lists = unfinished(living)) await pageSize.each(api.transport, lists, async (batch) => {
		const pages = await readNextPages(api, batch);
		for (const [index, { node, name }] of batch.entries()) {
			const [list, page] = [node[name], pages[index]];
			if (page) Object.assign(list, page, { nodes: [...list.nodes, ...page.nodes] });
			else living.delete(node);
		}
	});
	return [...living];
}
function unfinished(nodes) {
	return [...nodes].flatMap((node) => LIST_NAMES.filter((name) => node[name]?.pageInfo.hasNextPage).map((name) => ({
		node,
		name
	})));
}
/** The next page of each list, or null where its item has been deleted. */
async function readNextPages(api, lists) {
	const fields = lists.map(({ node, name }, index) => {
		const paging = `first:100,after:${JSON.stringify(node[name].pageInfo.endCursor)}`;
		return `n${index}:node(id:${JSON.stringify(node.id)}){...on ${node.__typename}{${listField(name, paging)}}}`;
	});
	const deleted = /* @__PURE__ */ new Set();
	const data = await ask(api.transport, {
		query: `query{${fields.join(" ")}}`,
		mayLack: (path, kind) => {
			if (path.length !== 1) return path.length > 3 && isHideable(path);
			deleted.add(path[0]);
			return kind === "not-found";
		}
	});
	return lists.map(({ name }, index) => {
		const page = data[`n${index}`]?.[name] ?? null;
		if (!page && !deleted.has(`n${index}`)) throw leftOut();
		return page;
	});
}
// src/adapters/github/graphql/latest-closed.ts
const LATEST_FIRST$1 = "orderBy:{field:UPDATED_AT,direction:DESC}";
/** One request reads the first page of both lists, which is all of a usual night. */
async function listLatestClosed(api, since, atLeast) {
	const { features, transport, heavyPageSize } = api;
	const children = features.includes("subIssues") ? listField("subIssues") : "";
	const issues = (paging) => `issues(${paging},states:CLOSED,${LATEST_FIRST$1}){${PAGE_INFO} nodes{${issueFields(features, "listed", true)} ${children}}}`;
	const pulls = (paging) => `pullRequests(${paging},states:[CLOSED,MERGED],${LATEST_FIRST$1}){${PAGE_INFO} nodes{${pullFields(features, "listed", false)}}}`;
	const first = await heavyPageSize.read(transport, 100, (size) => askRepository(api, [issues(`first:${size}`), pulls(`first:${size}`)], isHideable));
	async function readOn(list, page) {
		const nodes = [...withoutHoles(page)];
		const isWanted = (node, place) => place < atLeast || Date.parse(node.updatedAt) >= since;
		while (page.pageInfo.hasNextPage && (nodes.length < atLeast || Date.parse(nodes.at(-1).updatedAt) >= since)) {
			const after = page.pageInfo.endCursor;
			page = await heavyPageSize.read(transport, 100, (size) => askPage(api, list, {
				size,
				after
			}, isHideable));
			nodes.push(...withoutHoles(page));
		}
		return nodes.filter(isWanted);
	}
	return (await finishLists(api, [...await readOn(issues, first.issues), ...await readOn(pulls, first.pullRequests)])).map((node) => toItem(node, api));
}
// src/adapters/github/graphql/read-items.ts
/** Reads items of any repositories by number, which unlike the lists is never late. */
async function readItems(api, requests) {
	const found = [];
	await api.heavyPageSize.each(api.transport, requests, async (batch) => {
		const { fields, fragments, mayLack, pick } = itemsQuery(api, batch);
		found.push(...pick(await ask(api.transport, {
			query: `query{${fields}} ${fragments}`,
			mayLack
		})));
	});
	return toLookups(api, found);
}
async function toLookups(api, found) {
	const nodes = found.flatMap(([, node]) => typeof node === "string" ? [] : node);
	const living = new Set(await finishLists(api, nodes));
	return new Map(found.map(([id, node]) => [id, typeof node === "string" ? node : living.has(node) ? toItem(node, api) : "no-item"]));
}
/** The part of a query that reads a batch of items, for one attempt. `pick` takes them from the answer. */
function itemsQuery(api, batch) {
	const repos = /* @__PURE__ */ new Map();
	const fragments = /* @__PURE__ */ new Map();
	const aliases = batch.map(({ id, outline }) => {
		const { repo, number } = splitId(id);
		const local = repo === api.repo;
		const detail = outline ? "outline" : "full";
		const fragment = `${detail}${local ? "Local" : "Foreign"}`;
		if (!fragments.has(fragment)) fragments.set(fragment, defineFragment(api, fragment, detail, local));
		const entry = repos.get(repo) ?? {
			alias: `r${repos.size}`,
			fields: []
		};
		repos.set(repo, entry);
		entry.fields.push(`n${number}:issueOrPullRequest(number:${number}){...${fragment}}`);
		return {
			id,
			repoAlias: entry.alias,
			alias: `n${number}`
		};
	});
	const selections = [...repos].map(([repo, { alias, fields }]) => `${alias}:${repositoryField(repo)}{${fields.join(" ")}}`);
	const home = repos.get(api.repo)?.alias;
	const explained = /* @__PURE__ */ new Set();
	return {
		fields: selections.join(" "),
		fragments: [...fragments.values()].join(" "),
		mayLack(path, kind) {
			if (path.length > 2) return isHideable(path);
			explained.add(path.join("."));
			return path.length > 0 && (path[0] !== home || path.length === 2 && kind === "not-found");
		},
		pick: (answer) => aliases.map(({ id, repoAlias, alias }) => {
			const node = answer[repoAlias]?.[alias];
			if (node) return [id, node];
			if (explained.has(repoAlias)) return [id, "no-repository"];
			if (explained.has(`${repoAlias}.${alias}`)) return [id, "no-item"];
			throw leftOut();
		})
	};
}
function defineFragment({ features }, name, detail, local) {
	const [issue, pull] = [issueFields(features, detail, local), pullFields(features, detail, local)];
	return `fragment ${name} on IssueOrPullRequest{...on Issue{${issue}} ...on PullRequest{${pull}}}`;
}
/** Room for items opened since they were counted. */
const SLACK = 10;
/** Lists open items, until `shouldContinue` says to stop. `after` is null once the list has ended. */
async function listOpen(api, listing) {
	const [field, fields] = listing.kind === "issue" ? ["issues", issueFields] : ["pullRequests", pullFields];
	const order = listing.latestChanged ? "field:UPDATED_AT,direction:DESC" : "field:CREATED_AT,direction:ASC";
	const list = (paging) => `${field}(${paging},states:OPEN,orderBy:{${order}}){${PAGE_INFO} nodes{${fields(api.features, "listed", true)}}}`;
	const nodes = [];
	let after = listing.after;
	do {
		const left = listing.expected - nodes.length;
		const page = await api.heavyPageSize.read(api.transport, left < 0 ? 100 : left + SLACK, async (size) => {
			const read = await askPage(api, list, {
				size,
				after
			}, isHideable);
			return {
				nodes: withoutHoles(read),
				pageInfo: read.pageInfo
			};
		});
		nodes.push(...page.nodes);
		after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
	} while (after !== null && listing.shouldContinue(nodes.length));
	for (const node of nodes) if (node.subIssuesSummary?.total) node.subIssues = unreadList();
	return {
		items: (await finishLists(api, nodes)).map((node) => toItem(node, api)),
		after
	};
}
// src/adapters/github/graphql/members.ts
/** Which logins have a role, by who can be assigned. A large organisation's list would take many pages, so there each login is searched for. */
async function readMembers(api, logins) {
	const list = (filter) => `assignableUsers(${filter}){${PAGE_INFO} nodes{login}}`;
	const names = (page) => withoutHoles(page).map(({ login }) => login.toLowerCase());
	const first = await api.transport.retrying(() => askPage(api, list, {
		size: 100,
		after: null
	}));
	const listed = new Set(names(first));
	const members = new Set(logins.filter((login) => listed.has(login)));
	if (!first.pageInfo.hasNextPage) return {
		logins: members,
		cheap: true
	};
	const unlisted = logins.filter((login) => !listed.has(login));
	await new PageSize(100).each(api.transport, unlisted, async (batch) => {
		const fields = batch.map((login, place) => `u${place}:${list(`first:100,query:${JSON.stringify(login)}`)}`);
		const repository = await askRepository(api, fields);
		for (const [place, login] of batch.entries()) {
			const page = repository[`u${place}`];
			if (page.pageInfo.hasNextPage && await isMember(api, login) || names(page).includes(login)) members.add(login);
		}
	});
	return {
		logins: members,
		cheap: false
	};
}
// src/adapters/github/graphql/item-times.ts
const LATEST_FIRST = "orderBy:{field:UPDATED_AT,direction:DESC}";
const TIMES = `{totalCount ${PAGE_INFO} nodes{number updatedAt state closedAt}}`;
function sinceFilter(since) {
	return `filterBy:{since:"${timestamp(since)}"}`;
}
const changedIssuesList = (paging) => `issues(${paging},${LATEST_FIRST})${TIMES}`;
const changedPullsList = (paging) => `pullRequests(${paging},${LATEST_FIRST})${TIMES}`;
const openIssuesList = (paging) => `issues(${paging},states:OPEN,${LATEST_FIRST})${TIMES}`;
function toTimes(api, page) {
	return withoutHoles(page).map(({ number, updatedAt, state, closedAt }) => ({
		id: toId(api.repo, number),
		updatedAt: Date.parse(updatedAt),
		closedAt: state === "OPEN" ? null : Date.parse(closedAt ?? updatedAt)
	}));
}
/** Reads a latest-first list back to `since`. Pull requests have no filter for that, so this stops by itself. */
async function readTimes(api, list, since, first) {
	const times = [];
	for await (const page of lightPages(api, list, first)) {
		const recent = toTimes(api, page).filter((item) => item.updatedAt >= since);
		times.push(...recent);
		if (recent.length < page.nodes.length) break;
	}
	return times;
}
/** Closed items updated since then that carry one of the labels, or all of them for null. */
async function closedWithLabels(api, labels, since) {
	const lists = (labels?.map((label) => `labels:[${JSON.stringify(label)}],`) ?? [""]).flatMap((filter) => [(paging) => `issues(${paging},states:CLOSED,${filter}${sinceFilter(since)},${LATEST_FIRST})${TIMES}`, (paging) => `pullRequests(${paging},states:[CLOSED,MERGED],${filter}${LATEST_FIRST})${TIMES}`]);
	const repository = await new PageSize(100).read(api.transport, 100, (size) => {
		const fields = lists.map((list, index) => `l${index}:${list(`first:${size}`)}`);
		return askRepository(api, fields);
	});
	const ids = [];
	for (const [index, list] of lists.entries()) for (const item of await readTimes(api, list, since, repository[`l${index}`])) ids.push(item.id);
	return ids;
}
/** The open issues, latest first, each page with the count of them all. */
async function* openIssueTimes(api) {
	for await (const page of lightPages(api, openIssuesList)) yield {
		times: toTimes(api, page),
		total: page.totalCount,
		last: !page.pageInfo.hasNextPage
	};
}
/** Open issues are counted from these times before the cursor. A change that the mirror lacks raises a count. */
const COUNTED_BACK = [
	USUAL_LAG,
	10 * USUAL_LAG,
	LONG_LAG
];
/** Fields of a repository, so that they can share the overview's request. */
function changesFields(since, paging) {
	const counts = COUNTED_BACK.map((back, index) => `changedOpen${index}:issues(first:1,states:OPEN,${sinceFilter(since - back)}){totalCount}`);
	return `changedIssues:${changedIssuesList(paging)}
    changedPulls:${changedPullsList(paging)}
    changedSince:issues(first:1,${sinceFilter(since)}){totalCount}
    ${counts.join(" ")}`;
}
function toChanges(api, since, node) {
	async function* pages(list, first) {
		for await (const page of lightPages(api, list, first)) yield toTimes(api, page);
	}
	return {
		issues: node.changedSince.totalCount,
		openIssues: COUNTED_BACK.map((back, index) => ({
			since: since - back,
			count: node[`changedOpen${index}`].totalCount
		})),
		issuePages: () => pages(changedIssuesList, node.changedIssues),
		pullPages: () => pages(changedPullsList, node.changedPulls)
	};
}
// src/adapters/github/types.ts
/** The optional fields of `Issue` that a server may have and that are worth asking for. */
const FEATURES = [
	"blockedBy",
	"subIssues",
	"duplicateOf",
	"relatesTo",
	"issueType",
	"issueFieldValues",
	"assignedActors"
];
// src/adapters/github/graphql/overview.ts
/** One more than a briefing shows, since one may be the queue issue. */
const RECENTLY_CLOSED = 6;
const labelsList = (paging) => `labels(${paging}){${PAGE_INFO} nodes{id name description createdAt}}`;
/** The root fields that read the repository itself, and `more` of its fields. */
function basicsQuery(repo, size, more) {
	const blob = (path) => `object(expression:"HEAD:${path}"){...on Blob{text byteSize}}`;
	return `viewer{login}
    issueType:__type(name:"Issue"){fields(includeDeprecated:true){name}}
    ${repositoryField(repo)}{
      id nameWithOwner url isPrivate isArchived hasIssuesEnabled owner{__typename}
      settings:${blob(SETTINGS_PATH)} settingsYaml:${blob(OTHER_SETTINGS_PATH)}
      defaultBranchRef{name} ${labelsList(`first:${size}`)}
      milestones(first:100,orderBy:{field:NUMBER,direction:DESC}){nodes{number title}}
      openIssues:issues(first:1,states:OPEN){totalCount}
      openPulls:pullRequests(first:1,states:OPEN){totalCount}
      ${more}
    }`;
}
function countsFields(since, size) {
	return `queueLabel:label(name:"${QUEUE_LABEL}"){issues(first:20,states:CLOSED){nodes{number}}}
    mergedPulls:pullRequests(first:1,states:MERGED){totalCount}
    unmergedPulls:pullRequests(first:1,states:CLOSED){totalCount}
    newest:issues(last:${size}){totalCount nodes{number}}
    newestPull:pullRequests(last:1){nodes{number}}
    closed:issues(first:${size},states:CLOSED,orderBy:{field:UPDATED_AT,direction:DESC}){totalCount nodes{number closedAt}}
    ${since === null ? "" : changesFields(since, `first:${size}`)}`;
}
async function readOverview(api, since) {
	const { transport } = api;
	const answer = await new PageSize(100).read(transport, 100, (size) => ask(transport, {
		query: `query{${basicsQuery(api.repo, size, countsFields(since, size))}}`,
		mayLack: (path, kind) => kind === "not-found" && path.length === 1
	}).catch((error) => explainAddress(transport, error)));
	const basics = await toBasics(api, answer);
	const [{ repo }, repository] = [basics, answer.repository];
	const numbers = (list) => list ? withoutHoles(list).map((node) => node.number) : [];
	return {
		...basics,
		mergedPulls: repository.mergedPulls.totalCount > 0,
		unmergedPulls: repository.unmergedPulls.totalCount > 0,
		issues: {
			total: repository.newest.totalCount,
			newest: numbers(repository.newest)
		},
		highestNumber: Math.max(0, ...numbers(repository.newest), ...numbers(repository.newestPull)),
		closed: {
			total: repository.closed.totalCount,
			ids: withoutHoles(repository.closed).toSorted((a, b) => (b.closedAt ?? "").localeCompare(a.closedAt ?? "") || b.number - a.number).slice(0, RECENTLY_CLOSED).map((node) => toId(repo, node.number))
		},
		closedQueues: numbers(repository.queueLabel?.issues).map((number) => toId(repo, number)),
		changes: since === null ? null : toChanges(api, since, repository)
	};
}
/** Also sets the name, visibility and features in `api`, which later queries are built from. */
async function toBasics(api, { viewer, issueType, repository }) {
	if (!repository) throw new UserError("no-repository", `The repository ${api.repo} does not exist, or the token cannot see it.`, { advice: "Check the name, and that the token has access to it." });
	const at = api.transport.repliedAt;
	const repo = repository.nameWithOwner.toLowerCase();
	const fields = new Set(issueType.fields.map((field) => field.name));
	api.repo = repo;
	api.private = repository.isPrivate;
	api.features = FEATURES.filter((name) => fields.has(name));
	const labels = [];
	for await (const page of lightPages(api, labelsList, repository.labels)) for (const { id, name, description, createdAt } of withoutHoles(page)) labels.push({
		id,
		name,
		description: description ?? "",
		createdAt: createdAt ? Date.parse(createdAt) : 0
	});
	const file = repository.settings ?? repository.settingsYaml;
	return {
		repo,
		nodeId: repository.id,
		url: repository.url,
		private: repository.isPrivate,
		organization: repository.owner.__typename === "Organization",
		archived: repository.isArchived,
		hasIssues: repository.hasIssuesEnabled,
		defaultBranch: repository.defaultBranchRef?.name,
		viewer: viewer.login.toLowerCase(),
		features: [...api.features],
		at,
		settingsFile: file && {
			text: file.text ?? null,
			bytes: file.byteSize ?? 0
		},
		labels,
		milestones: repository.milestones?.nodes.filter((milestone) => milestone !== null) ?? [],
		open: {
			issues: repository.openIssues.totalCount,
			pulls: repository.openPulls.totalCount
		}
	};
}
/** The first request is where a wrong address shows, as a plain 404. */
function explainAddress({ graphqlUrl }, error) {
	if (!isFailure(error, "not-found")) throw error;
	throw new UserError("github-failed", `No GraphQL API answers at ${graphqlUrl}.`, { advice: "Check GITHUB_GRAPHQL_URL, GITHUB_API_URL and GH_HOST." });
}
// src/adapters/github/graphql/timeline.ts
/** The events that readyq asks GraphQL for, each with REST's name for it. */
const TYPES = {
	LabeledEvent: "labeled",
	UnlabeledEvent: "unlabeled",
	RenamedTitleEvent: "renamed",
	ClosedEvent: "closed",
	ReopenedEvent: "reopened",
	CrossReferencedEvent: "cross-referenced",
	BlockedByAddedEvent: "blocked_by_added",
	BlockedByRemovedEvent: "blocked_by_removed",
	ParentIssueAddedEvent: "parent_issue_added",
	ParentIssueRemovedEvent: "parent_issue_removed"
};
/** A reference from another repository gets no `other`: only those within the repository are followed. */
function toEvent$1(node) {
	const source = node.isCrossRepository ? void 0 : node.source;
	const far = node.blockingIssue ?? node.parent ?? source;
	return {
		type: TYPES[node.__typename],
		at: Date.parse(node.createdAt),
		by: toLogin(node.actor),
		label: node.label,
		rename: node.previousTitle === void 0 ? void 0 : {
			from: node.previousTitle,
			to: node.currentTitle
		},
		other: far && {
			id: refId(far),
			private: true,
			updatedAt: source && Date.parse(source.updatedAt)
		}
	};
}
/** The rest of a pull request's history. An issue's timeline has no such type. */
const BASE_DELETIONS = "baseDeletions:timelineItems(last:1,itemTypes:[BASE_REF_DELETED_EVENT]){nodes{...on BaseRefDeletedEvent{createdAt}}}";
/** Gives a history for every item. One that cannot be read whole is empty, which proves nothing in anyone's favour. */
async function readHistories(api, items) {
	const fields = `id ${listField("timelineItems")} ${listField("userContentEdits")}`;
	const nodes = [];
	await new PageSize(25).each(api.transport, items, async (batch) => {
		const data = await ask(api.transport, {
			query: `query($ids:[ID!]!){nodes(ids:$ids){__typename ...on Issue{${fields}} ...on PullRequest{${fields} ${BASE_DELETIONS}}}}`,
			variables: { ids: batch.map((item) => item.nodeId) },
			mayLack: () => true
		});
		nodes.push(...data.nodes.filter((node) => node !== null));
	});
	const byNodeId = new Map((await finishLists(api, nodes)).map((node) => [node.id, node]));
	return new Map(items.map((item) => [item.id, toHistory(byNodeId.get(item.nodeId))]));
}
function toHistory(node) {
	if (!node?.userContentEdits || node.userContentEdits.nodes.includes(null) || node.timelineItems.nodes.includes(null)) return historyOf([]);
	const history = historyOf(node.timelineItems.nodes.map((event) => toEvent$1(event)));
	for (const edit of node.userContentEdits.nodes) history.edited.push({
		by: toLogin(edit.editor),
		at: Date.parse(edit.editedAt)
	});
	for (const { createdAt } of visible(node.baseDeletions)) history.baseDeletedAt = Date.parse(createdAt);
	history.edited.sort((a, b) => a.at - b.at);
	return history;
}
const MOST_REVISIONS$1 = 10;
async function readEdits$1(api, nodeId) {
	return (await readList(api, nodeId, `...on Comment{${`list:userContentEdits(first:${MOST_REVISIONS$1}){nodes{diff editedAt editor{${ACTOR}}}}`}}`)).flatMap(({ diff, editedAt, editor }) => diff === null ? [] : {
		text: diff,
		at: Date.parse(editedAt),
		by: toLogin(editor)
	});
}
async function readLastEditors({ transport }, nodeIds) {
	const query = `query($ids:[ID!]!){nodes(ids:$ids){...on IssueComment{id lastEditedAt editor{${ACTOR}}}}}`;
	const editors = /* @__PURE__ */ new Map();
	try {
		await new PageSize(100).each(transport, nodeIds, async (ids) => {
			const { nodes } = await ask(transport, {
				query,
				variables: { ids },
				mayLack: (path) => path.length === 2
			});
			for (const node of nodes) if (node?.lastEditedAt) editors.set(node.id, toLogin(node.editor));
		});
	} catch (error) {
		if (!isFailure(error, "forbidden", "limited")) throw error;
	}
	return editors;
}
async function readRenames(api, nodeId) {
	const renames = `list:timelineItems(last:${MOST_REVISIONS$1},itemTypes:[RENAMED_TITLE_EVENT]){nodes{${`...on RenamedTitleEvent{previousTitle currentTitle createdAt actor{${ACTOR}}}`}}}`;
	const events = (await readList(api, nodeId, `...on Issue{${renames}} ...on PullRequest{${renames.replace("list:", "pullList:")}}`)).map((node) => toEvent$1({
		...node,
		__typename: "RenamedTitleEvent"
	}));
	return [...events.slice(0, 1).map(({ rename }) => ({
		text: rename.from,
		at: 0,
		by: null
	})), ...events.map(({ rename, at, by }) => ({
		text: rename.to,
		at,
		by
	}))].reverse();
}
async function readList({ transport }, id, fields) {
	const query = {
		query: `query($id:ID!){node(id:$id){${fields}}}`,
		variables: { id }
	};
	const { node } = await transport.retrying(() => ask(transport, query));
	return visible(node?.list ?? node?.pullList);
}
// src/adapters/github/graphql/nearby.ts
/** These add up to fewer than 50 items, from which GitHub drops timeline entries without an error. */
const MOST = {
	items: 30,
	around: 12,
	queueIssues: 3
};
function moreFields({ features }, around, pulls) {
	const list = (field, filter, node) => `${field}(first:100${filter}){${PAGE_INFO} nodes{${node}}}`;
	const [issue, pull] = [`...on Issue{${REF} state}`, `...on PullRequest{${REF} pullState:state}`];
	const mention = `...on CrossReferencedEvent{source{${issue} ${pull}}}`;
	const lists = `${listField("timelineItems")} ${listField("userContentEdits")}
    ${list("mentions:timelineItems", ",itemTypes:[CROSS_REFERENCED_EVENT]", mention)}`;
	const ofIssue = `${list("closers:closedByPullRequestsReferences", ",includeClosedPrs:true", pull)}
    ${features.includes("blockedBy") ? list("blocking", "", issue) : ""}`;
	const field = (id) => {
		const { number } = splitId(id);
		return `a${number}:issueOrPullRequest(number:${number}){...on ${pulls.includes(id) ? `PullRequest{${lists} ${BASE_DELETIONS}}` : `Issue{${lists} ${ofIssue}}`}}`;
	};
	return `collaborators(first:100){${PAGE_INFO} edges{permission node{login}}}
    queueLabel:label(name:"${QUEUE_LABEL}"){issues(first:${MOST.queueIssues}){nodes{${issueFields([], "listed", true)}}}}
    ${around.map(field).join(" ")}`;
}
async function readNearby(api, { known, ...wanted }) {
	const { transport } = api;
	const isKnown = known?.repo === api.repo;
	if (isKnown) api.features = known.features;
	const isAround = ({ id }) => Number(wanted.around.slice(0, MOST.around).includes(id));
	const batch = isKnown ? wanted.items.toSorted((a, b) => isAround(b) - isAround(a)).slice(0, MOST.items) : [];
	const around = batch.filter(isAround).map(({ id }) => id);
	const { answer, found } = await transport.retrying(async () => {
		const items = itemsQuery(api, batch);
		const answer = await ask(transport, {
			query: `query{${basicsQuery(api.repo, 100, moreFields(api, around, wanted.pulls))} ${items.fields}} ${items.fragments}`,
			mayLack(path, kind) {
				const isMissing = path.length <= 2 && kind === "not-found";
				if (path[0] !== "repository") return items.mayLack(path, kind) || isMissing;
				const isHidden = path.length > 3 && /^(?:mentions|closers|blocking)$/.test(String(path[2]));
				return path[1] === "collaborators" || isHidden || isMissing;
			}
		}).catch((error) => explainAddress(transport, error));
		return {
			answer,
			found: answer.repository ? items.pick(answer) : []
		};
	});
	const basics = await toBasics(api, answer);
	const repository = answer.repository;
	const items = await toLookups(api, basics.repo === known?.repo && basics.features.join() === known.features.join() ? found : []);
	const backlinks = /* @__PURE__ */ new Map();
	for (const id of around.filter((one) => items.has(one))) {
		const [item, node] = [items.get(id), repository[`a${splitId(id).number}`]];
		if (typeof item === "string" || !node?.mentions) backlinks.set(id, null);
		else {
			const whole = node;
			if (!hasMore(whole.timelineItems, whole.userContentEdits)) item.history = toHistory(whole);
			backlinks.set(id, toBacklinks(api.repo, whole));
		}
	}
	const queueIssues = await finishLists(api, repository.queueLabel ? withoutHoles(repository.queueLabel.issues) : []);
	return {
		...basics,
		collaborators: toCollaborators(repository.collaborators),
		queueIssues: queueIssues.map((node) => toItem(node, api)),
		items,
		backlinks
	};
}
function hasMore(...pages) {
	return pages.some((page) => page?.pageInfo.hasNextPage);
}
function toBacklinks(repo, { mentions, closers, blocking }) {
	if (hasMore(mentions, closers, blocking) || mentions.nodes.includes(null)) return null;
	const idsWhere = (linked, isWanted) => linked.filter(isWanted).map(refId).filter((id) => isIn(repo, id));
	const isLiving = ({ state, pullState = state }) => pullState !== "CLOSED";
	const sources = [...visible(mentions).map(({ source }) => source), ...visible(closers)];
	return {
		mentions: idsWhere(sources, isLiving),
		unmerged: idsWhere(sources, ({ pullState }) => pullState === "CLOSED"),
		blocks: idsWhere(visible(blocking), isLiving)
	};
}
function toCollaborators(list) {
	if (!list || hasMore(list) || list.edges.includes(null)) return void 0;
	return list.edges.map((edge) => ({
		login: edge.node.login.toLowerCase(),
		insider: edge.permission !== "READ"
	}));
}
// src/adapters/github/graphql/read-pasts.ts
/** GitHub keeps a text's first revision and its latest 99. */
const MOST_REVISIONS = 100;
const EDITS = `userContentEdits(first:${MOST_REVISIONS}){nodes{editedAt deletedAt diff}}`;
const TEXT = `id body createdAt author{${ACTOR}}`;
const LINK_EVENTS = {
	blocked_by_added: {
		type: "blockedBy",
		added: true
	},
	blocked_by_removed: {
		type: "blockedBy",
		added: false
	},
	parent_issue_added: {
		type: "parent",
		added: true
	},
	parent_issue_removed: {
		type: "parent",
		added: false
	}
};
/** The result lacks the items that are gone or hidden. */
async function readPasts(api, ids) {
	const nodes = /* @__PURE__ */ new Map();
	await new PageSize(25).each(api.transport, ids, async (batch) => {
		const fields = batch.map((id, place) => {
			const { repo, number } = splitId(id);
			return `r${place}:${repositoryField(repo)}{item:issueOrPullRequest(number:${number}){...past}}`;
		});
		const data = await ask(api.transport, {
			query: `query{${fields.join(" ")}} ${pastFragment(api)}`,
			mayLack: () => true
		});
		for (const [place, id] of batch.entries()) if (data[`r${place}`]?.item) nodes.set(id, data[`r${place}`].item);
	});
	for (const node of nodes.values()) await finishPages(api, node);
	await readEdits(api, [...nodes.values()].flatMap(({ comments }) => visible(comments).filter(({ lastEditedAt, body }) => lastEditedAt !== null && !body.includes("<!-- readyq:"))));
	return new Map([...nodes].map(([id, node]) => [id, toPast(id, node)]));
}
function pastFragment(api) {
	const common = (kind) => `${TEXT} title closedAt repository{isPrivate} ${EDITS} ${Object.values(lists(api, kind, "")).join(" ")}`;
	const parent = api.features.includes("subIssues") ? `parent{${REF}}` : "";
	const blockedBy = api.features.includes("blockedBy") ? `blockedBy(first:100){nodes{${REF}}}` : "";
	return `fragment past on IssueOrPullRequest{__typename ...on Issue{${common("Issue")} ${parent} ${blockedBy}} ...on PullRequest{${common("PullRequest")}}}`;
}
function lists(api, kind, after) {
	const source = `${REF} updatedAt`;
	const has = (feature) => kind === "Issue" && api.features.includes(feature);
	const events = Object.entries({
		RenamedTitleEvent: "previousTitle currentTitle",
		LabeledEvent: `label{name} actor{${ACTOR}}`,
		CrossReferencedEvent: `isCrossRepository source{...on Issue{${source}} ...on PullRequest{${source}}}`,
		...has("blockedBy") && {
			BlockedByAddedEvent: `blockingIssue{number repository{nameWithOwner}}`,
			BlockedByRemovedEvent: `blockingIssue{number repository{nameWithOwner}}`
		},
		...has("subIssues") && {
			ParentIssueAddedEvent: `parent{number repository{nameWithOwner}}`,
			ParentIssueRemovedEvent: `parent{number repository{nameWithOwner}}`
		}
	});
	const types = events.map(([type]) => type.replaceAll(/\B[A-Z]/g, "_$&").toUpperCase());
	const fields = events.map(([type, selection]) => `...on ${type}{createdAt ${selection}}`);
	return {
		comments: `comments(first:100${after}){${PAGE_INFO} nodes{${TEXT} fullDatabaseId lastEditedAt}}`,
		timelineItems: `timelineItems(first:100${after},itemTypes:[${types.join(",")}]){${PAGE_INFO} nodes{__typename ${fields.join(" ")}}}`
	};
}
async function finishPages(api, node) {
	for (const name of ["comments", "timelineItems"]) {
		const list = node[name];
		while (list.pageInfo.hasNextPage) {
			const field = lists(api, node.__typename, `,after:${JSON.stringify(list.pageInfo.endCursor)}`)[name];
			const query = `query{node(id:${JSON.stringify(node.id)}){...on ${node.__typename}{${field}}}}`;
			const data = await api.transport.retrying(() => ask(api.transport, {
				query,
				mayLack: (path) => path.length > 2
			}));
			if (!data.node) throw leftOut();
			Object.assign(list, {
				pageInfo: data.node[name].pageInfo,
				nodes: [...list.nodes, ...data.node[name].nodes]
			});
		}
	}
}
/** Asked for with the thread, revisions would cost a point for each item, and few comments have any. */
async function readEdits(api, comments) {
	await new PageSize(100).each(api.transport, comments, async (batch) => {
		const { nodes } = await ask(api.transport, {
			query: `query($ids:[ID!]!){nodes(ids:$ids){...on IssueComment{${EDITS}}}}`,
			variables: { ids: batch.map(({ id }) => id) },
			mayLack: () => true
		});
		for (const [place, comment] of batch.entries()) comment.userContentEdits = nodes[place]?.userContentEdits ?? null;
	});
}
/** Each entry of an edit history holds a whole revision. A text that was never edited has none. */
function versionsOf({ body, createdAt, userContentEdits: edits }) {
	const at = Date.parse(createdAt);
	if (edits === null || edits?.nodes.includes(null)) return [{
		at,
		text: null
	}];
	const versions = visible(edits).map(({ editedAt, deletedAt, diff }) => ({
		at: Date.parse(editedAt),
		text: deletedAt ? null : diff ?? ""
	})).reverse().sort((a, b) => a.at - b.at);
	if (versions.length === 0) return [{
		at,
		text: body
	}];
	if (versions.length >= MOST_REVISIONS) versions[0].text = null;
	return versions[0].at > at ? [{
		at,
		text: null
	}, ...versions] : versions;
}
function toPast(id, node) {
	const events = visible(node.timelineItems).map(toEvent$1);
	const renames = events.filter(({ rename }) => rename);
	return {
		id,
		kind: node.__typename === "Issue" ? "issue" : "pr",
		author: toLogin(node.author),
		private: node.repository.isPrivate,
		closedAt: node.closedAt ? Date.parse(node.closedAt) : null,
		titles: [{
			at: Date.parse(node.createdAt),
			text: renames[0]?.rename.from ?? node.title
		}, ...renames.map(({ at, rename }) => ({
			at,
			text: rename.to
		}))],
		bodies: versionsOf(node),
		comments: visible(node.comments).map((one) => ({
			id: Number(one.fullDatabaseId),
			author: toLogin(one.author),
			bodies: versionsOf(one)
		})).filter(({ bodies }) => bodies.some(({ text }) => text !== null && concernsReadyq(text))),
		native: {
			blockedBy: visible(node.blockedBy).map(refId),
			parent: node.parent ? [refId(node.parent)] : []
		},
		linkEvents: events.flatMap(({ type, other, at }) => LINK_EVENTS[type] ? {
			...LINK_EVENTS[type],
			id: other?.id ?? null,
			at
		} : []),
		labelled: events.flatMap(({ label, by, at }) => label ? {
			name: label.name,
			by,
			at
		} : []),
		mentions: events.flatMap(({ type, other, at }) => type === "cross-referenced" && other ? {
			id: other.id,
			at,
			updatedAt: other.updatedAt
		} : [])
	};
}
// src/adapters/github/graphql/writes.ts
/** Sends one request, once, and tells what became of each write. */
async function sendWrites(api, writes) {
	try {
		return isUnbatched(writes[0]) ? [await sendUnbatched(api, writes[0])] : await mutate(api, writes);
	} catch (failure) {
		if (!(failure instanceof GitHubFailure) || isFailure(failure, "bad-token")) throw failure;
		return writes.map(() => ({ failure }));
	}
}
async function sendUnbatched({ rest, repo }, write) {
	if (write.kind === "status") {
		const status = {
			sha: write.head,
			...write.status,
			context: STATUS_CONTEXT
		};
		await rest.repos.createCommitStatus({
			...ownerAndName(repo),
			...status
		});
		return {};
	}
	const { name, color, description } = write;
	const { data } = await rest.issues.createLabel({
		...ownerAndName(repo),
		name,
		color,
		description
	});
	return { label: {
		id: data.node_id,
		name
	} };
}
/** The mutation's name, its input, and what is read of its payload. */
function toField(write) {
	const { on } = write;
	switch (write.kind) {
		case "add-label": return ["addLabelsToLabelable", {
			labelableId: on,
			labelIds: [write.labelId]
		}];
		case "remove-label": return ["removeLabelsFromLabelable", {
			labelableId: on,
			labelIds: [write.labelId]
		}];
		case "add-comment": return [
			"addComment",
			{
				subjectId: on,
				body: write.body
			},
			`commentEdge{node{${COMMENT}}}`
		];
		case "edit-comment": return [
			"updateIssueComment",
			{
				id: on,
				body: write.body
			},
			`issueComment{${COMMENT}}`
		];
		case "delete-comment": return ["deleteIssueComment", { id: on }];
		case "pin": return ["pinIssue", { issueId: on }];
		case "unpin": return ["unpinIssue", { issueId: on }];
		case "close": return ["closeIssue", {
			issueId: on,
			stateReason: "NOT_PLANNED"
		}];
		case "complete": return ["closeIssue", {
			issueId: on,
			stateReason: "COMPLETED"
		}];
		case "retarget": return ["updatePullRequest", {
			pullRequestId: on,
			baseRefName: write.base
		}];
		case "create-issue": {
			const { title, body, labelIds } = write;
			return [
				"createIssue",
				{
					repositoryId: on,
					title,
					body,
					labelIds
				},
				"issue{number}"
			];
		}
	}
}
async function mutate({ transport, repo }, writes) {
	const fields = writes.map((write) => toField("body" in write ? {
		...write,
		body: transport.secrets.mask(write.body)
	} : write));
	const inputs = fields.map(([name], index) => `$w${index}:${name[0].toUpperCase()}${name.slice(1)}Input!`);
	const calls = fields.map(([name, , select = "clientMutationId"], index) => `w${index}:${name}(input:$w${index}){${select}}`);
	const reply = await transport.graphql(`mutation(${inputs.join(",")}){${calls.join(" ")}}`, Object.fromEntries(fields.map(([, input], index) => [`w${index}`, input])));
	const { data, errors = [] } = reply.data;
	return writes.map((_, index) => {
		const payload = data?.[`w${index}`];
		const own = errors.find(({ path }) => path?.[0] === `w${index}`);
		if (payload && !own) {
			const comment = payload.commentEdge?.node ?? payload.issueComment;
			return {
				comment: comment ? toComment(comment) : void 0,
				issue: payload.issue ? toId(repo, payload.issue.number) : void 0
			};
		}
		const error = own ?? errors.find(({ path }) => !path) ?? { message: "no result" };
		const kind = (error.path?.length ?? 0) > 1 ? "transient" : kindOfError(error);
		if (kind === "limited") return { failure: limitFailure(reply.headers, transport.now()) };
		return { failure: new GitHubFailure(kind, `GitHub said: ${error.message.slice(0, 300)}`) };
	});
}
const ADD_COMMENT = `mutation($id:ID!,$body:String!){addComment(input:{subjectId:$id,body:$body}){
commentEdge{node{${COMMENT}}} subject{...on Issue{comments(last:50){nodes{${COMMENT}}}}}}}`;
/** Posts a comment, and reads the newest of its thread in the same request. Null if nothing was posted. */
async function postWithThread({ transport }, id, body) {
	const reply = await unlessFailure(transport.graphql(ADD_COMMENT, {
		id,
		body
	}), "forbidden");
	if (!reply) return null;
	const { data, errors = [] } = reply.data;
	const { commentEdge, subject } = data?.addComment ?? {};
	if (commentEdge?.node) {
		const nodes = subject?.comments.nodes ?? [];
		const newest = nodes.includes(null) ? [] : nodes.map((node) => toComment(node));
		return {
			comment: toComment(commentEdge.node),
			newest
		};
	}
	if (errors.length > 0 && errors.every((error) => kindOfError(error) !== "transient")) return null;
	throw passingFailure("GitHub did not say whether it took the claim.");
}
// src/adapters/github/rest/repository.ts
function repositoryCalls(api) {
	const { repos, issues, actions } = api.rest;
	const here = () => ownerAndName(api.repo);
	return {
		async repository() {
			const reply = await unlessAbsent(repos.get(here()));
			const missing = `The repository ${api.repo} does not exist, or this token cannot see it.`;
			if (!reply) throw new UserError("no-repository", missing, { advice: "Check the name and the token." });
			const { data } = reply;
			api.repo = data.full_name.toLowerCase();
			return {
				repo: api.repo,
				url: data.html_url,
				private: data.private,
				organization: data.owner.type === "Organization",
				defaultBranch: data.default_branch,
				hasIssues: data.has_issues,
				mayTriage: Boolean(data.permissions?.triage || data.permissions?.push),
				settingsFile: await readSettingsFile(api)
			};
		},
		isPrivate: async (repo) => (await repos.get(ownerAndName(repo))).data.private,
		async followRenames(repo, ids) {
			const former = /* @__PURE__ */ new Set();
			for (const name of new Set(ids.flatMap((id) => splitId(id)?.repo ?? []))) if ((name === repo ? null : await unlessAbsent(repos.get(ownerAndName(name)), "forbidden", "refused"))?.data.full_name.toLowerCase() === repo) former.add(name);
			return (id) => {
				const parts = splitId(id);
				return parts && former.has(parts.repo) ? toId(repo, parts.number) : id;
			};
		},
		labels: async () => (await allRows(issues.listLabelsForRepo, here())).map((row) => ({
			...labelNamed(row.name),
			description: row.description ?? "",
			archived: "archived_at" in row && Boolean(row.archived_at)
		})),
		async deleteLabel(name) {
			await unlessAbsent(api.transport.retrying(() => issues.deleteLabel({
				...here(),
				name: inPath(name)
			})));
		},
		async files(folder) {
			const content = await unlessAbsent(readContent(api, folder));
			return Array.isArray(content) ? content.filter(({ type }) => type === "file").map(({ path }) => path) : [];
		},
		fileText: async (path) => new TextDecoder().decode(bytesOf(await readContent(api, path))),
		async workflowStates() {
			const all = await unlessAbsent(allPages(actions.listRepoWorkflows, here()), "forbidden") ?? [];
			return new Map(all.flatMap(({ workflows }) => workflows).map(({ path, state }) => [path, state]));
		},
		async sharing(repo) {
			const found = await unlessAbsent(repos.get(ownerAndName(repo)), "forbidden");
			if (!found) return null;
			const owner = found.data.owner.login.toLowerCase();
			if (!found.data.private) return {
				owner,
				private: false,
				shared: true
			};
			const access = await unlessAbsent(actions.getWorkflowAccessToRepository(ownerAndName(repo)), "forbidden");
			return {
				owner,
				private: true,
				shared: access && access.data.access_level !== "none"
			};
		}
	};
}
/** Octokit's own route would encode the slashes in the path too. */
async function readContent({ rest, repo }, path) {
	const encoded = path.split("/").map(encodeURIComponent).join("/");
	const url = "/repos/{owner}/{repo}/contents/{+path}";
	return (await rest.repos.getContent({
		...ownerAndName(repo),
		url,
		path: encoded
	})).data;
}
function bytesOf(content) {
	return Buffer.from("content" in content && content.content || "", "base64");
}
async function readSettingsFile(api) {
	const read = (path) => unlessAbsent(readContent(api, path));
	const content = await read(".github/readyq.yml") ?? await read(".github/readyq.yaml");
	if (!content) return null;
	const bytes = bytesOf(content);
	return {
		text: bytes.includes(0) ? null : new TextDecoder().decode(bytes),
		bytes: "size" in content ? content.size : 0
	};
}
// src/adapters/github/rest/comments.ts
const issueNumberOf = (row) => Number(row.issue_url.split("/").at(-1));
const versionOf = (row) => ({
	text: row.body ?? "",
	at: Date.parse(row.updated_at)
});
const latestFirst = ({ repo }, since, sort) => ({
	...ownerAndName(repo),
	since: timestamp(since),
	sort,
	direction: "desc"
});
function commentCalls(api) {
	const { transport } = api;
	const { issues, reactions } = api.rest;
	const commentAt = (id) => ({
		...ownerAndName(api.repo),
		comment_id: id
	});
	const read = async (id) => (await unlessAbsent(issues.getComment(commentAt(id))))?.data ?? null;
	const edit = (id, body) => issues.updateComment({
		...commentAt(id),
		body
	});
	const post = (id, body) => issues.createComment({
		...issueParameters(id),
		body
	});
	return {
		async thread(id) {
			return (await allRows(issues.listComments, issueParameters(id))).map((row) => ({
				...rowToComment(row),
				hidden: "minimized" in row && Boolean(row.minimized)
			}));
		},
		lastEditors: (nodeIds) => readLastEditors(api, nodeIds),
		async comments(id) {
			const rows = await allRows(issues.listComments, issueParameters(id));
			return keptComments(rows.map(rowToComment));
		},
		comment: (id) => read(id).then((row) => row && rowToComment(row)),
		async recentComments(since) {
			const { data } = await issues.listCommentsForRepo({
				...latestFirst(api, since, "created"),
				per_page: 100
			});
			return data.map((row) => ({
				number: issueNumberOf(row),
				comment: rowToComment(row)
			}));
		},
		commentText: ({ id, nodeId, body, updatedAt }) => ({
			part: "comment",
			seen: {
				text: body,
				at: updatedAt
			},
			read: () => read(id).then((row) => row && versionOf(row)),
			write: async (text) => versionOf((await edit(id, text)).data),
			revisions: () => readEdits$1(api, nodeId)
		}),
		postComment: async (id, body) => rowToComment(await createOnce(api, () => post(id, body))),
		async postClaim(id, nodeId, body) {
			return (nodeId === null ? null : await postWithThread(api, nodeId, body)) ?? {
				comment: rowToComment((await post(id, body)).data),
				newest: []
			};
		},
		editComment: async (id, body) => rowToComment((await transport.retrying(() => edit(id, body))).data),
		async deleteComment(id) {
			await unlessAbsent(transport.retrying(() => issues.deleteComment(commentAt(id))));
		},
		async reactions({ issue, comment }, content) {
			const { data } = await (comment === void 0 ? reactions.listForIssue({
				...issueParameters(issue),
				content,
				per_page: 100
			}) : reactions.listForIssueComment({
				...commentAt(comment),
				content,
				per_page: 100
			}));
			return data.map((row) => ({
				by: loginOf(row.user),
				at: Date.parse(row.created_at)
			}));
		},
		async addReaction({ issue, comment }, content) {
			const add = () => comment === void 0 ? reactions.createForIssue({
				...issueParameters(issue),
				content
			}) : reactions.createForIssueComment({
				...commentAt(comment),
				content
			});
			const { data, status } = await transport.retrying(add, { waits: false });
			return {
				id: data.id,
				at: Date.parse(data.created_at),
				isNew: status === 201
			};
		},
		async removeReaction({ issue, comment }, id) {
			const remove = () => comment === void 0 ? reactions.deleteForIssue({
				...issueParameters(issue),
				reaction_id: id
			}) : reactions.deleteForIssueComment({
				...commentAt(comment),
				reaction_id: id
			});
			await unlessAbsent(transport.retrying(remove));
		}
	};
}
/** Comments made or edited since then. An edit may leave its item's `updatedAt` alone. */
async function* readChangedComments(api, since) {
	for await (const { data, last } of pages(api.rest.issues.listCommentsForRepo, latestFirst(api, since, "updated"))) yield {
		comments: data.map((row) => ({
			on: toId(api.repo, issueNumberOf(row)),
			comment: rowToComment(row)
		})),
		last
	};
}
// src/adapters/github/rest/issues.ts
const STATE_FIELDS = {
	open: {
		state: "open",
		state_reason: "reopened"
	},
	completed: {
		state: "closed",
		state_reason: "completed"
	},
	"not-planned": {
		state: "closed",
		state_reason: "not_planned"
	}
};
function issueCalls(api) {
	const { transport } = api;
	const { issues, pulls } = api.rest;
	const here = () => ownerAndName(api.repo);
	const read = async (id) => (await unlessAbsent(issues.get(issueParameters(id))))?.data;
	return {
		async issue(home, id) {
			const row = await (id.startsWith(`${home.repo}#`) ? read(id) : unlessAbsent(read(id), "forbidden"));
			return row ? issueToItem(row, home) : null;
		},
		async glance(id) {
			const row = await read(id);
			if (!row) return null;
			return {
				fingerprint: JSON.stringify([
					row.state,
					row.title,
					row.body,
					row.labels
				]),
				body: row.body ?? "",
				commentCount: row.comments,
				updatedAt: Date.parse(row.updated_at)
			};
		},
		async activity() {
			const newest = {
				...here(),
				per_page: 10
			};
			const changed = await issues.listForRepo({
				...newest,
				state: "all",
				sort: "updated",
				direction: "desc"
			});
			const events = await issues.listEventsForRepo(newest);
			return JSON.stringify([changed.data, events.data.map(({ id }) => id)]);
		},
		itemText(item, part) {
			const versionOf = (row) => ({
				text: row[part] ?? "",
				at: Date.parse(row.updated_at)
			});
			return {
				part,
				seen: {
					text: item[part],
					at: item.updatedAt
				},
				read: () => read(item.id).then((row) => row && idOfRow(row) === item.id ? versionOf(row) : null),
				write: async (text) => versionOf((await issues.update({
					...issueParameters(item.id),
					[part]: text
				})).data),
				revisions: () => (part === "body" ? readEdits$1 : readRenames)(api, item.nodeId)
			};
		},
		async labelled(home, labels, state) {
			return (await allRows(issues.listForRepo, {
				...here(),
				labels: labels.join(","),
				state,
				direction: "asc"
			})).map((row) => issueToItem(row, home));
		},
		async *issuePages(home, state) {
			for await (const { data } of pages(issues.listForRepo, {
				...here(),
				state
			})) yield data.filter((row) => !row.pull_request).map((row) => issueToItem(row, home));
		},
		async listIssues(home, { state, since, pages: most }) {
			const order = since === void 0 ? { sort: "created" } : {
				sort: "updated",
				since: timestamp(since)
			};
			const listed = [];
			for await (const { data } of pages(issues.listForRepo, {
				...here(),
				state,
				direction: "desc",
				...order
			})) if (listed.push(data.map((row) => issueToItem(row, home))) === most) break;
			return listed.flat();
		},
		async pull(home, id) {
			const reply = await unlessAbsent(pulls.get({
				...here(),
				pull_number: splitId(id).number
			}));
			return reply && pullToItem(reply.data, home);
		},
		async openPulls(home) {
			return (await unlessAbsent(allRows(pulls.list, here())))?.map((row) => pullToItem(row, home)) ?? [];
		},
		async closedPulls(home) {
			const latest = pulls.list({
				...here(),
				state: "closed",
				sort: "updated",
				direction: "desc",
				per_page: 100
			});
			return (await unlessAbsent(latest))?.data.map((row) => pullToItem(row, home)) ?? [];
		},
		postIssue: async (home, issue) => issueToItem(await createOnce(api, () => issues.create({
			...here(),
			...issue
		})), home),
		async setStatus(id, status) {
			const { data } = await transport.retrying(() => issues.update({
				...issueParameters(id),
				...STATE_FIELDS[status]
			}));
			return issueToItem(data, api);
		},
		async addLabels(id, labels) {
			await transport.retrying(() => issues.addLabels({
				...issueParameters(id),
				labels: [...labels]
			}));
		},
		async removeLabel(id, name) {
			await unlessAbsent(transport.retrying(() => issues.removeLabel({
				...issueParameters(id),
				name: inPath(name)
			})));
		},
		async replaceAssignees(id, present, wanted) {
			let assigned = present;
			const change = async (method, assignees) => {
				if (assignees.length === 0) return;
				const send = async () => (await issues[method]({
					...issueParameters(id),
					assignees
				})).data;
				const row = await unlessFailure(transport.retrying(send), "refused");
				if (row) assigned = assigneesOf(row);
			};
			const missing = wanted.filter((login) => !present.includes(login));
			const unwanted = () => assigned.filter((login) => !wanted.includes(login));
			const excess = Math.max(0, present.length + missing.length - 10);
			await change("removeAssignees", unwanted().slice(0, excess));
			await change("addAssignees", missing);
			if (wanted.length === 0 || wanted.some((login) => assigned.includes(login))) await change("removeAssignees", unwanted());
			return assigned;
		}
	};
}
/** Where an issue that GraphQL cannot find was transferred to. Only REST tells, by a redirect. */
async function findTransfer({ rest }, id) {
	const reply = await unlessAbsent(rest.issues.get(issueParameters(id)), "forbidden", "refused");
	return reply && idOfRow(reply.data) !== id ? idOfRow(reply.data) : null;
}
// src/adapters/github/rest/links.ts
function linkCalls({ transport, rest: { issues } }) {
	const lists = {
		blockedBy: issues.listDependenciesBlockedBy,
		blocks: issues.listDependenciesBlocking,
		children: issues.listSubIssues
	};
	async function addToList(list, id, far, add) {
		try {
			return await unlessAbsent(transport.retrying(add), "forbidden") !== null;
		} catch (error) {
			if (!isFailure(error, "refused")) throw error;
			return (await allRows(lists[list], issueParameters(id))).some((row) => row.id === far);
		}
	}
	return {
		async linked(home, id, relation) {
			const rows = await unlessAbsent(allRows(lists[relation], issueParameters(id)));
			return rows && rows.map((row) => issueToItem(row, home));
		},
		databaseId: async (id) => (await issues.get(issueParameters(id))).data.id,
		addBlocker: (blocked, blocker) => addToList("blockedBy", blocked, blocker, () => issues.addBlockedByDependency({
			...issueParameters(blocked),
			issue_id: blocker
		})),
		async removeBlocker(blocked, blocker) {
			await transport.retrying(() => issues.removeDependencyBlockedBy({
				...issueParameters(blocked),
				issue_id: blocker
			}));
		},
		addChild: (parent, child) => addToList("children", parent, child, () => issues.addSubIssue({
			...issueParameters(parent),
			sub_issue_id: child,
			replace_parent: true
		})),
		async removeChild(parent, child) {
			await unlessAbsent(transport.retrying(() => issues.removeSubIssue({
				...issueParameters(parent),
				sub_issue_id: child
			})));
		},
		async closeAsDuplicate(id, original) {
			const changes = {
				state: "closed",
				state_reason: "duplicate",
				duplicate_issue_id: original
			};
			const close = () => issues.update({
				...issueParameters(id),
				...changes
			});
			return (await unlessFailure(transport.retrying(close), "refused"))?.data.state_reason === "duplicate";
		}
	};
}
// src/adapters/github/rest/timeline.ts
function toEvent(row) {
	const far = row.blocked_by ?? row.blocking ?? row.parent_issue ?? row.sub_issue ?? row.source?.issue;
	return {
		type: row.event,
		at: Date.parse(row.created_at),
		by: loginOf(row.actor),
		label: row.label?.name ? labelNamed(row.label.name) : void 0,
		assignee: loginOf(row.assignee),
		reason: row.state_reason,
		rename: row.rename,
		comment: row.event === "commented" ? rowToComment(row) : void 0,
		other: far?.repository ? {
			id: toId(far.repository.full_name, far.number),
			private: far.repository.private !== false
		} : void 0
	};
}
async function readTimeline({ rest }, home, id) {
	return (await allRows(rest.issues.listEventsForTimeline, issueParameters(id))).filter((row) => row.event && row.created_at).map((row) => ({
		...toEvent(row),
		source: row.source?.issue && issueToItem(row.source.issue, home)
	}));
}
/** The repository's events, newest first: the only trace that a change of native links leaves. */
async function* readFeed(api) {
	for await (const { data, last } of pages(api.rest.issues.listEventsForRepo, ownerAndName(api.repo))) yield {
		events: data.map((row) => {
			const event = toEvent(row);
			const items = [row.issue && toId(api.repo, row.issue.number), event.other?.id];
			return {
				...event,
				id: row.id,
				items: items.filter((id) => id != null)
			};
		}),
		last
	};
}
// src/adapters/github/rest/pulls.ts
function pullCalls(api) {
	const { transport, rest } = api;
	const here = () => ownerAndName(api.repo);
	const mutate = async (name, input) => {
		await transport.retrying(() => ask(transport, { query: `mutation{${name}(input:{${input}}){clientMutationId}}` }));
	};
	return {
		postPull: async (home, pull) => pullToItem(await createOnce(api, () => rest.pulls.create({
			...here(),
			...pull
		})), home),
		async setBase({ number }, base) {
			await transport.retrying(() => rest.pulls.update({
				...here(),
				pull_number: number,
				base
			}));
		},
		markReady: ({ nodeId }) => mutate("markPullRequestReadyForReview", `pullRequestId:${JSON.stringify(nodeId)}`),
		async enableAutoMerge({ nodeId }, preferred) {
			const fields = ["SQUASH:squashMergeAllowed", "MERGE:mergeCommitAllowed"];
			const allowed = await transport.retrying(() => askRepository(api, fields));
			const method = [
				preferred,
				"SQUASH",
				"MERGE"
			].find((name) => allowed[name]) ?? "REBASE";
			await mutate("enablePullRequestAutoMerge", `pullRequestId:${JSON.stringify(nodeId)},mergeMethod:${method}`);
		}
	};
}
// src/adapters/github/rest/branches.ts
function branchCalls(api) {
	const { pulls, repos } = api.rest;
	return {
		async pullsFrom(home, branch, forkOwner) {
			const here = ownerAndName(api.repo);
			const listed = pulls.list({
				...here,
				head: `${forkOwner ?? here.owner}:${branch}`,
				state: "all",
				per_page: 100
			});
			return (await unlessAbsent(listed, "forbidden"))?.data.map((row) => pullToItem(row, home)) ?? [];
		},
		async commitsAhead(base, branch) {
			const comparison = {
				...ownerAndName(api.repo),
				basehead: `${base}...${branch}`,
				per_page: 1
			};
			return (await unlessAbsent(repos.compareCommitsWithBasehead(comparison), "forbidden"))?.data.ahead_by ?? null;
		}
	};
}
// src/adapters/github/check-results.ts
/** The results that satisfy a required check. Listing failures instead would let a new kind of failure pass. */
const PASSING = /* @__PURE__ */ new Set([
	"success",
	"neutral",
	"skipped"
]);
const PENDING = /* @__PURE__ */ new Set([
	"pending",
	"expected",
	"stale",
	"action_required"
]);
/** readyq's status, and its workflows and their jobs, say nothing about the code. */
const OWN = /^readyq(?:$|[ /-])/;
function conclusionOf({ result }) {
	const word = result?.toLowerCase() ?? "pending";
	return word === "cancelled" ? word : PASSING.has(word) ? "passing" : PENDING.has(word) ? "pending" : "failing";
}
const keyOf = ({ source, name }) => `${source}\n${name}`;
/** The newest run of each check. A cancelled run is no verdict. */
function newestRuns(checks) {
	const newest = /* @__PURE__ */ new Map();
	for (const run of checks.toSorted((a, b) => a.order - b.order)) {
		if (OWN.test(run.name) || OWN.test(run.source)) continue;
		const verdict = conclusionOf(run);
		if (verdict !== "cancelled") newest.set(keyOf(run), {
			run,
			verdict
		});
		else if (newest.get(keyOf(run))?.verdict === "failing") newest.set(keyOf(run), {
			run,
			verdict: "unmended"
		});
	}
	return [...newest.values()];
}
/**
* `head` is null if the token may not read all of it. `base` has the checks of the base branch's last commits, newest
* first, since the newest commit's may still be running.
*/
function judgeChecks(head, base = []) {
	if (head === null) return {
		checks: "unknown",
		failed: []
	};
	const runs = newestRuns(head);
	const settled = base.flatMap(newestRuns).filter(({ verdict }) => verdict !== "pending");
	const failed = runs.filter(({ verdict }) => verdict === "failing").map(({ run }) => {
		const onBase = settled.find((other) => keyOf(other.run) === keyOf(run))?.verdict === "failing";
		return {
			name: run.name,
			...onBase && { onBase }
		};
	}).sort((a, b) => a.name.localeCompare(b.name));
	const has = (...verdicts) => runs.some(({ verdict }) => verdicts.includes(verdict));
	if (has("failing", "unmended")) return {
		checks: "failing",
		failed
	};
	return {
		checks: has("pending") ? "pending" : has("passing") ? "passing" : "none",
		failed
	};
}
// src/adapters/github/graphql/standings.ts
const BASE_COMMITS = 3;
/** Each costs a point, for the comments of its threads. */
const THREADS_AT_ONCE = 10;
const CHECK = "...on StatusContext{context state} ...on CheckRun{name conclusion startedAt checkSuite{workflowRun{workflow{name}}}}";
/** GitHub's own summary will not do: it counts cancelled runs, and those that a later run has replaced. */
const rollup = (paging) => `statusCheckRollup{contexts(${paging}){${PAGE_INFO} nodes{${CHECK}}}}`;
const PULL$1 = `state mergeable autoMergeRequest{mergeMethod}
  reviews(first:1,states:[APPROVED,CHANGES_REQUESTED,COMMENTED,DISMISSED]){totalCount}
  commits(last:1){nodes{commit{oid committedDate ${rollup("first:100")}}}}
  latestOpinionatedReviews(last:50){nodes{state fullDatabaseId author{${ACTOR}} at:submittedAt commit{oid}}}
  reviewThreads(last:100){nodes{id isResolved}}`;
const THREADS = `reviewThreads(last:100){nodes{id
  comments(first:50){nodes{state fullDatabaseId author{${ACTOR}} at:publishedAt commit:originalCommit{oid}}}}}`;
/** `pulls` are local. One that is no longer open is left out. */
async function readStandings(api, pulls) {
	const standings = /* @__PURE__ */ new Map();
	await new PageSize(100).each(api.transport, pulls, async (batch) => {
		const bases = [...new Set(batch.flatMap(({ pull }) => pull.base ?? []))];
		const fields = [...batch.map(({ number }) => `p${number}:pullRequest(number:${number}){${PULL$1}}`), ...bases.map((base, place) => `b${place}:ref(qualifiedName:${JSON.stringify(`refs/heads/${base}`)}){target{...on Commit{history(first:${BASE_COMMITS}){nodes{${rollup("last:100")}}}}}}`)];
		const hidden = /* @__PURE__ */ new Set();
		const answer = await askRepository(api, fields, (path) => {
			if (!path.includes("workflowRun")) hidden.add(path[1]);
			return path.length === 2 || path.includes("commits") || path.includes("target");
		});
		for (const item of batch) {
			const node = answer[`p${item.number}`];
			if (node?.state !== "OPEN") continue;
			const commit = visible(node.commits)[0]?.commit;
			const checks = judgeChecks(commit && !hidden.has(`p${item.number}`) ? await allChecks(api, item, commit) : null, visible(answer[`b${bases.indexOf(item.pull.base)}`]?.target?.history).map(firstChecks));
			standings.set(item.id, {
				...toStanding(item, node, commit),
				...checks
			});
		}
	});
	await readNewThreads(api, pulls, standings);
	return standings;
}
function toStanding(item, node, commit) {
	const reviewCount = node.reviews?.totalCount ?? 0;
	const before = item.pull.standing;
	const known = before?.reviewCount === reviewCount ? before.threads : [];
	return {
		head: commit?.oid ?? item.pull.head,
		committedAt: commit ? Date.parse(commit.committedDate) : item.createdAt,
		conflicts: node.mergeable === "UNKNOWN" ? null : node.mergeable === "CONFLICTING",
		autoMerge: node.autoMergeRequest !== null,
		reviewCount,
		reviews: visible(node.latestOpinionatedReviews).filter(({ state }) => state === "APPROVED" || state === "CHANGES_REQUESTED").map((review) => ({
			...toRemark(review),
			approves: review.state === "APPROVED"
		})),
		threads: visible(node.reviewThreads).filter(({ isResolved }) => !isResolved).map(({ id }) => known.find((thread) => thread.id === id) ?? {
			id,
			comments: []
		})
	};
}
function toRemark({ fullDatabaseId, author, at, commit }) {
	return {
		id: Number(fullDatabaseId),
		author: toLogin(author),
		at: at ? Date.parse(at) : 0,
		commit: commit?.oid ?? null
	};
}
async function readNewThreads(api, pulls, standings) {
	const due = pulls.filter(({ id }) => standings.get(id)?.threads.some(({ comments }) => comments.length === 0));
	await new PageSize(THREADS_AT_ONCE).each(api.transport, due, async (batch) => {
		const fields = batch.map(({ number }) => `p${number}:pullRequest(number:${number}){${THREADS}}`);
		const answer = await askRepository(api, fields, (path) => path.length === 2);
		for (const { id, number } of batch) {
			const read = visible(answer[`p${number}`]?.reviewThreads);
			const standing = standings.get(id);
			standing.threads = standing.threads.map((thread) => ({
				id: thread.id,
				comments: visible(read.find((one) => one.id === thread.id)?.comments).filter(({ state }) => state !== "PENDING").map(toRemark)
			}));
		}
	});
}
function firstChecks({ statusCheckRollup }) {
	return visible(statusCheckRollup?.contexts).map(toResult);
}
/** Null if a check is hidden, since that one could be the failing one. */
async function allChecks(api, { number }, commit) {
	const results = [];
	let page = commit.statusCheckRollup?.contexts;
	if (page === void 0) return results;
	while (page && !page.nodes.includes(null)) {
		results.push(...visible(page).map(toResult));
		if (!page.pageInfo.hasNextPage) return results;
		const field = `p${number}:pullRequest(number:${number}){commits(last:1){nodes{commit{oid ${rollup(`first:100,after:${JSON.stringify(page.pageInfo.endCursor)}`)}}}}}`;
		const answer = await askRepository(api, [field], (path) => path.length > 1);
		const next = visible(answer[`p${number}`]?.commits)[0]?.commit;
		page = next?.oid === commit.oid ? next.statusCheckRollup?.contexts : null;
	}
	return null;
}
function toResult({ context, state, name, conclusion, startedAt, checkSuite }) {
	if (context !== void 0) return {
		name: context,
		source: "status",
		order: 0,
		result: state
	};
	return {
		name,
		source: checkSuite?.workflowRun?.workflow.name ?? "",
		order: startedAt ? Date.parse(startedAt) : Number.MAX_SAFE_INTEGER,
		result: conclusion
	};
}
// src/adapters/github/rest/standings.ts
const MOST_ANNOTATIONS = 50;
function standingCalls(api) {
	const { pulls, git } = api.rest;
	const here = () => ownerAndName(api.repo);
	async function reviews(number) {
		return (await allRows(pulls.listReviews, {
			...here(),
			pull_number: number
		})).flatMap(({ id, user, body, state, submitted_at: at, commit_id: commit }) => at ? {
			id,
			author: loginOf(user),
			at: Date.parse(at),
			commit,
			body,
			state
		} : []);
	}
	async function threads(number) {
		const rows = await allRows(pulls.listReviewComments, {
			...here(),
			pull_number: number
		});
		return rows.filter((first) => !first.in_reply_to_id).map(({ id }) => rows.filter((row) => (row.in_reply_to_id ?? row.id) === id).map((row) => ({
			id: row.id,
			author: loginOf(row.user),
			at: Date.parse(row.created_at),
			commit: row.original_commit_id,
			body: row.body,
			place: {
				path: row.path,
				line: row.line ?? row.original_line ?? null
			}
		})));
	}
	async function checks(commit, base) {
		const head = await readResults(api, commit);
		return judgeChecks(head, [base !== void 0 && judgeChecks(head).checks === "failing" && await readResults(api, `heads/${base}`) || []]);
	}
	return {
		reviews,
		threads,
		checks,
		async standing({ number }, { withThreads }) {
			const pull = (await unlessAbsent(pulls.get({
				...here(),
				pull_number: number
			})))?.data;
			if (pull?.state !== "open") return null;
			const judged = await checks(pull.head.sha, pull.base.ref);
			const commit = await git.getCommit({
				...here(),
				commit_sha: pull.head.sha
			});
			const all = await reviews(number);
			const opinions = new Map(all.filter(({ state }) => state !== "COMMENTED").map((one) => [one.author, one]));
			const tested = pull.mergeable === null ? (await pulls.get({
				...here(),
				pull_number: number
			})).data : pull;
			const mergeable = tested.head.sha === pull.head.sha ? tested.mergeable : null;
			const remark = ({ id, author, at, commit: on }) => ({
				id,
				author,
				at,
				commit: on
			});
			return {
				head: pull.head.sha,
				committedAt: Date.parse(commit.data.committer.date),
				...judged,
				conflicts: mergeable === null ? null : !mergeable,
				autoMerge: Boolean(pull.auto_merge),
				reviewCount: all.length,
				reviews: [...opinions.values()].filter(({ state }) => state !== "DISMISSED").map((review) => ({
					...remark(review),
					approves: review.state === "APPROVED"
				})),
				threads: (withThreads && all.length > 0 ? await threads(number) : []).map((comments) => ({
					id: String(comments[0].id),
					comments: comments.map(remark)
				}))
			};
		},
		async checkReports(commit, isWanted, most) {
			const failing = newestRuns(await readResults(api, commit) ?? []).filter(({ run, verdict }) => verdict === "failing" && isWanted(run.name)).slice(0, most);
			const reports = [];
			for (const { run } of failing) reports.push(await readReport(api, run));
			return reports;
		}
	};
}
async function readReport({ rest, repo }, { name, run, url, summary }) {
	if (run === void 0) return {
		name,
		url,
		summary,
		annotations: [],
		log: null
	};
	const here = ownerAndName(repo);
	const listing = rest.checks.listAnnotations({
		...here,
		check_run_id: run,
		per_page: MOST_ANNOTATIONS
	});
	const annotations = ((await unlessAbsent(listing, "forbidden"))?.data ?? []).filter(({ annotation_level: level }) => level === "failure").map(({ path, start_line: line, message }) => ({
		path,
		line,
		message: message ?? ""
	}));
	const download = rest.actions.downloadJobLogsForWorkflowRun({
		...here,
		job_id: run
	});
	return {
		name,
		url,
		summary,
		annotations,
		log: ((await unlessAbsent(download, "forbidden", "refused", "transient"))?.data)?.tail ?? null
	};
}
/** Null if the token may not read them all, unless what it may read has a failure. */
function readResults(api, ref) {
	const { rest } = api;
	const commit = {
		...ownerAndName(api.repo),
		ref
	};
	async function checkRuns() {
		const rows = [];
		for await (const { data } of pages(rest.checks.listForRef, {
			...commit,
			filter: "all"
		})) rows.push(...data.check_runs);
		return rows;
	}
	async function read() {
		const results = [];
		let sha = ref;
		for await (const { data } of pages(rest.repos.getCombinedStatusForRef, commit)) {
			sha = data.sha;
			for (const { id, context, state, target_url: url, description } of data.statuses) results.push({
				name: context,
				source: "status",
				order: id,
				result: state,
				url,
				summary: description ?? ""
			});
		}
		const rows = await unlessAbsent(checkRuns(), "forbidden");
		const workflows = rows?.some(({ app }) => app?.slug === "github-actions") ?? true ? await readWorkflowRuns(api, sha) : [];
		for (const { id, name, conclusion: result, check_suite: suite, html_url: url = null, output } of rows ?? []) {
			const source = workflows.find((one) => one.suite === suite?.id)?.source ?? "";
			results.push({
				name,
				source,
				order: id,
				result,
				run: id,
				url,
				summary: output?.title ?? ""
			});
		}
		if (rows) return results;
		results.push(...await readFailedJobs(api, workflows));
		return judgeChecks(results).checks === "failing" ? results : null;
	}
	return unlessAbsent(read(), "forbidden");
}
async function readWorkflowRuns({ rest, repo }, sha) {
	const listing = rest.actions.listWorkflowRunsForRepo({
		...ownerAndName(repo),
		head_sha: sha,
		per_page: 100
	});
	return ((await unlessAbsent(listing, "forbidden"))?.data.workflow_runs ?? []).map((row) => ({
		name: "",
		source: row.name ?? "",
		order: row.id,
		result: row.conclusion,
		suite: row.check_suite_id
	}));
}
/** A fine-grained personal token may read no check run, but it may read the jobs of Actions. */
async function readFailedJobs({ rest, repo }, workflows) {
	const results = [];
	for (const { run } of newestRuns(workflows).filter(({ verdict }) => verdict === "failing")) for await (const { data } of pages(rest.actions.listJobsForWorkflowRun, {
		...ownerAndName(repo),
		run_id: run.order
	})) for (const { id, name, conclusion: result, html_url: url } of data.jobs) results.push({
		name,
		source: run.source,
		order: id,
		result,
		run: id,
		url,
		summary: ""
	});
	return results;
}
// src/adapters/github/graphql/closers.ts
const PULL = `...on PullRequest{${REF} pullState:state}`;
const FIELDS = `mentions:timelineItems(last:100,itemTypes:[CROSS_REFERENCED_EVENT]){nodes{...on CrossReferencedEvent{source{${PULL}}}}} closers:closedByPullRequestsReferences(last:25,includeClosedPrs:true){nodes{${PULL}}}`;
/** The repository's closed and merged pull requests that are linked to these issues or mention them. */
async function listClosedPullsAround(api, issues) {
	const found = /* @__PURE__ */ new Map();
	await new PageSize(25).each(api.transport, issues, async (batch) => {
		const { nodes } = await ask(api.transport, {
			query: `query($ids:[ID!]!){nodes(ids:$ids){...on Issue{${FIELDS}}}}`,
			variables: { ids: batch.map(({ nodeId }) => nodeId) },
			mayLack: (_, kind) => kind === "not-found" || kind === "forbidden"
		});
		for (const node of nodes) for (const pull of [...visible(node?.mentions).map(({ source }) => source), ...visible(node?.closers)]) {
			if (!pull?.pullState || pull.pullState === "OPEN" || !isIn(api.repo, refId(pull))) continue;
			found.set(refId(pull), {
				id: refId(pull),
				merged: pull.pullState === "MERGED"
			});
		}
	});
	return [...found.values()];
}
// src/adapters/github/connect.ts
function connect(connection, repo) {
	const transport = new Transport(connection);
	const heavyPageSize = new PageSize(100);
	const api = {
		transport,
		rest: transport.rest,
		repo,
		private: false,
		features: [],
		heavyPageSize
	};
	const timing = {
		now: () => transport.now(),
		waitOut: (limit) => transport.waitOut(limit),
		waitLonger: () => transport.waitLonger(),
		spentByOthers: () => transport.spentByOthers
	};
	return {
		...timing,
		requests: () => transport.requests,
		quota: () => transport.quota,
		overview: (changedSince) => readOverview(api, changedSince),
		nearby: (request) => readNearby(api, request),
		members: (logins) => readMembers(api, logins),
		listOpen: (listing) => listOpen(api, listing),
		openIssueTimes: () => openIssueTimes(api),
		closedWithLabels: (labels, since) => closedWithLabels(api, labels, since),
		latestClosed: (since, atLeast) => listLatestClosed(api, since, atLeast),
		closedWithin: (groups) => readClosedWithin(api, groups),
		closedTitles: () => listClosedTitles(api),
		mergedElsewhere: (defaultBranch, since) => listMergedElsewhere(api, defaultBranch, since),
		closedPullsAround: (issues) => listClosedPullsAround(api, issues),
		events: () => readFeed(api),
		changedComments: (since) => readChangedComments(api, since),
		items: (requests) => readItems(api, requests),
		findTransfer: (id) => findTransfer(api, id),
		histories: (items) => readHistories(api, items),
		pasts: (ids) => readPasts(api, ids),
		statuses: () => readStatuses(api),
		standings: (pulls) => readStandings(api, pulls),
		pullFiles: (pulls) => readPullFiles(api, pulls),
		write: (writes) => sendWrites(api, writes),
		rest: {
			...timing,
			...repositoryCalls(api),
			...roleCalls(api),
			...issueCalls(api),
			...linkCalls(api),
			...standingCalls(api),
			...branchCalls(api),
			...pullCalls(api),
			...commentCalls(api),
			secrets: transport.secrets,
			timeline: (home, id) => readTimeline(api, home, id)
		}
	};
}
export { connect };
