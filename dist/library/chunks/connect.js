import { i as __toESM } from "./rolldown-runtime.js";
import { c as splitId, i as isIn, l as toId } from "./id.js";
import { a as limitFailure, i as kindOfError, n as httpFailure, o as passingFailure, r as isFailure, s as unlessFailure, t as GitHubFailure } from "./failure.js";
import { n as concernsReadyq, o as keptComments, t as blankItem } from "./item.js";
import { n as UserError } from "./user-error.js";
import { json } from "node:stream/consumers";
import { t as Secrets } from "./secrets.js";
import { di as LONG_LAG, fi as USUAL_LAG, hi as labelNamed, mi as isUnbatched, pi as historyOf } from "./store.js";
import { at as QUEUE_LABEL, it as OTHER_SETTINGS_PATH, ot as SETTINGS_PATH } from "./outputs.js";
// src/adapters/github/graphql/query.ts
const PAGE_INFO = "pageInfo{hasNextPage endCursor}";
const SMALLEST_PAGE = 5;
/** One attempt at a read. A partial answer is a failure unless the query says what it may lack. */
async function ask(transport, query) {
	const reply = await transport.graphql(query.query, query.variables).catch(explainRefusal);
	const { data, errors = [] } = reply.data;
	if (errors.some((error) => kindOfError(error) === "limited")) throw limitFailure(reply.headers, transport.now());
	for (const error of errors) {
		const kind = kindOfError(error);
		if ((kind === "not-found" || kind === "forbidden") && query.mayLack?.(error.path ?? [], kind)) continue;
		if (kind === "forbidden") throw new GitHubFailure(kind, lacksPermission(error));
		throw new GitHubFailure(kind, `GitHub could not answer a query: ${error.message.slice(0, 300)}`);
	}
	if (!data) throw passingFailure("GitHub answered a query with no data.");
	return data;
}
/** A missing permission comes as an error in a 200. A 403 refuses the whole API, as some sandboxes do. */
function explainRefusal(error) {
	if (!isFailure(error, "forbidden")) throw error;
	throw new GitHubFailure("forbidden", `A query was refused (${error.trouble}).`, { advice: "readyq reads through GraphQL, so use a token and a network that may reach that API." });
}
function lacksPermission({ path = [], message }) {
	if (!/not accessible by/i.test(message)) return `GitHub refuses this token: ${message.slice(0, 400)}`;
	const field = path.join(".");
	const [what, permission] = /settings/i.test(field) ? ["the settings file", "contents: read"] : /pull/i.test(field) ? ["pull requests", "pull-requests: write"] : ["issues", "issues: write"];
	return `The token may not read ${what} ("${message}"). Add \`${permission}\` to the workflow's \`permissions\`, or use a token that has it.`;
}
/** For a null that no error explains, which must not pass for an absence. */
function leftOut() {
	return passingFailure("GitHub left out an item without saying why.");
}
/** The nodes of a list in which nothing can be hidden, so that a hole is a fault and not an absence. */
function withoutHoles(page) {
	if (!page || page.nodes.includes(null)) throw passingFailure("GitHub left a hole in a list.");
	return page.nodes;
}
/** The nodes of a list that may have hidden ones. */
function visible(page) {
	return page?.nodes.filter((node) => node !== null) ?? [];
}
/** A page or batch size that halves whenever GitHub cannot answer in time, and stays halved for the run. */
var PageSize = class {
	size;
	constructor(size) {
		this.size = size;
	}
	/** Runs `read` with the size to ask for, at most `wanted`. */
	read(transport, wanted, read) {
		const size = () => Math.min(this.size, wanted);
		const shrink = () => {
			if (size() <= SMALLEST_PAGE) return false;
			this.size = Math.max(SMALLEST_PAGE, Math.floor(size() / 2));
			return true;
		};
		return transport.retrying(() => read(size()), { shrink });
	}
	/** Reads all of `inputs`, a batch at a time. */
	async each(transport, inputs, read) {
		for (let done = 0; done < inputs.length;) {
			const start = done;
			done += await this.read(transport, inputs.length - start, async (size) => {
				await read(inputs.slice(start, start + size));
				return size;
			});
		}
	}
};
// src/adapters/github/api.ts
function ownerAndName(repo) {
	const [owner, name] = repo.split("/");
	return {
		owner,
		repo: name
	};
}
function repositoryField(repo) {
	const { owner, repo: name } = ownerAndName(repo);
	return `repository(owner:${JSON.stringify(owner)},name:${JSON.stringify(name)})`;
}
/** One attempt at reading these fields of the repository. */
async function askRepository(api, fields, mayLack) {
	const query = `query{${repositoryField(api.repo)}{${fields.join(" ")}}}`;
	return (await ask(api.transport, {
		query,
		mayLack
	})).repository;
}
/**
* Reads one page of a list of the repository. `list` gives the field for the paging arguments, as in
* `(paging) => \`issues(${paging}){…}\``.
*/
async function askPage(api, list, page, mayLack) {
	const data = await ask(api.transport, {
		query: `query($after:String){${repositoryField(api.repo)}{${list(`first:${page.size},after:$after`)}}}`,
		variables: { after: page.after },
		mayLack
	});
	return Object.values(data.repository)[0];
}
/** The pages of a list of small nodes, starting with `first` if that was already read. */
async function* lightPages(api, list, first, mayLack) {
	const pageSize = new PageSize(100);
	const read = (after) => pageSize.read(api.transport, 100, (size) => askPage(api, list, {
		size,
		after
	}, mayLack));
	let page = first ?? await read(null);
	yield page;
	while (page.pageInfo.hasNextPage) {
		page = await read(page.pageInfo.endCursor);
		yield page;
	}
}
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
			const repository = await askRepository(api, batch.map(({ id, after }, index) => `p${index}:pullRequest(number:${splitId(id).number}){files(first:100,after:${JSON.stringify(after)}){${PAGE_INFO} nodes{path}}}`), (path, kind) => path.length === 2 && kind === "not-found");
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
		status: statusOf$1(node),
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
function statusOf$1({ pullState, state, stateReason }) {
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
				found.statuses.set(refId(member), statusOf$1(member));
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
// node_modules/@octokit/request-error/dist-src/index.js
var RequestError = class extends Error {
	name;
	/**
	* http status code
	*/
	status;
	/**
	* Request options that lead to the error.
	*/
	request;
	/**
	* Response object if a response was received
	*/
	response;
	constructor(message, statusCode, options) {
		super(message, { cause: options.cause });
		this.name = "HttpError";
		this.status = Number.parseInt(statusCode);
		if (Number.isNaN(this.status)) this.status = 0;
		/* v8 ignore else -- @preserve -- Bug with vitest coverage where it sees an else branch that doesn't exist */
		if ("response" in options) this.response = options.response;
		const requestCopy = Object.assign({}, options.request);
		if (options.request.headers.authorization) requestCopy.headers = Object.assign({}, options.request.headers, { authorization: options.request.headers.authorization.replace(/(?<! ) .*$/, " [REDACTED]") });
		requestCopy.url = requestCopy.url.replace(/\bclient_secret=\w+/g, "client_secret=[REDACTED]").replace(/\baccess_token=\w+/g, "access_token=[REDACTED]");
		this.request = requestCopy;
	}
};
// node_modules/universal-user-agent/index.js
function getUserAgent() {
	if (typeof navigator === "object" && "userAgent" in navigator) return navigator.userAgent;
	if (typeof process === "object" && process.version !== void 0) return `Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`;
	return "<environment undetectable>";
}
// node_modules/before-after-hook/lib/register.js
function register(state, name, method, options) {
	if (typeof method !== "function") throw new Error("method for before hook must be a function");
	if (!options) options = {};
	if (Array.isArray(name)) return name.reverse().reduce((callback, name) => {
		return register.bind(null, state, name, callback, options);
	}, method)();
	return Promise.resolve().then(() => {
		if (!state.registry[name]) return method(options);
		return state.registry[name].reduce((method, registered) => {
			return registered.hook.bind(null, method, options);
		}, method)();
	});
}
// node_modules/before-after-hook/lib/add.js
function addHook(state, kind, name, hook) {
	const orig = hook;
	if (!state.registry[name]) state.registry[name] = [];
	if (kind === "before") hook = (method, options) => {
		return Promise.resolve().then(orig.bind(null, options)).then(method.bind(null, options));
	};
	if (kind === "after") hook = (method, options) => {
		let result;
		return Promise.resolve().then(method.bind(null, options)).then((result_) => {
			result = result_;
			return orig(result, options);
		}).then(() => {
			return result;
		});
	};
	if (kind === "error") hook = (method, options) => {
		return Promise.resolve().then(method.bind(null, options)).catch((error) => {
			return orig(error, options);
		});
	};
	state.registry[name].push({
		hook,
		orig
	});
}
// node_modules/before-after-hook/lib/remove.js
function removeHook(state, name, method) {
	if (!state.registry[name]) return;
	const index = state.registry[name].map((registered) => {
		return registered.orig;
	}).indexOf(method);
	if (index === -1) return;
	state.registry[name].splice(index, 1);
}
// node_modules/before-after-hook/index.js
const bind = Function.bind;
const bindable = bind.bind(bind);
function bindApi(hook, state, name) {
	const removeHookRef = bindable(removeHook, null).apply(null, name ? [state, name] : [state]);
	hook.api = { remove: removeHookRef };
	hook.remove = removeHookRef;
	[
		"before",
		"error",
		"after",
		"wrap"
	].forEach((kind) => {
		const args = name ? [
			state,
			kind,
			name
		] : [state, kind];
		hook[kind] = hook.api[kind] = bindable(addHook, null).apply(null, args);
	});
}
function Singular() {
	const singularHookName = Symbol("Singular");
	const singularHookState = { registry: {} };
	const singularHook = register.bind(null, singularHookState, singularHookName);
	bindApi(singularHook, singularHookState, singularHookName);
	return singularHook;
}
function Collection() {
	const state = { registry: {} };
	const hook = register.bind(null, state);
	bindApi(hook, state);
	return hook;
}
var before_after_hook_default = {
	Singular,
	Collection
};
// node_modules/@octokit/endpoint/dist-bundle/index.js
var DEFAULTS = {
	method: "GET",
	baseUrl: "https://api.github.com",
	headers: {
		accept: "application/vnd.github.v3+json",
		"user-agent": `octokit-endpoint.js/0.0.0-development ${getUserAgent()}`
	},
	mediaType: { format: "" }
};
function lowercaseKeys(object) {
	if (!object) return {};
	return Object.keys(object).reduce((newObj, key) => {
		newObj[key.toLowerCase()] = object[key];
		return newObj;
	}, {});
}
function isPlainObject$1(value) {
	if (typeof value !== "object" || value === null) return false;
	if (Object.prototype.toString.call(value) !== "[object Object]") return false;
	const proto = Object.getPrototypeOf(value);
	if (proto === null) return true;
	const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
	return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
function mergeDeep(defaults, options) {
	const result = Object.assign({}, defaults);
	Object.keys(options).forEach((key) => {
		if (isPlainObject$1(options[key])) {
			if (!(key in defaults)) Object.assign(result, { [key]: options[key] });
			else result[key] = mergeDeep(defaults[key], options[key]);
		} else Object.assign(result, { [key]: options[key] });
	});
	return result;
}
function removeUndefinedProperties(obj) {
	for (const key in obj) if (obj[key] === void 0) delete obj[key];
	return obj;
}
function merge(defaults, route, options) {
	if (typeof route === "string") {
		let [method, url] = route.split(" ");
		options = Object.assign(url ? {
			method,
			url
		} : { url: method }, options);
	} else options = Object.assign({}, route);
	options.headers = lowercaseKeys(options.headers);
	removeUndefinedProperties(options);
	removeUndefinedProperties(options.headers);
	const mergedOptions = mergeDeep(defaults || {}, options);
	if (options.url === "/graphql") {
		if (defaults && defaults.mediaType.previews?.length) mergedOptions.mediaType.previews = defaults.mediaType.previews.filter((preview) => !mergedOptions.mediaType.previews.includes(preview)).concat(mergedOptions.mediaType.previews);
		mergedOptions.mediaType.previews = (mergedOptions.mediaType.previews || []).map((preview) => preview.replace(/-preview/, ""));
	}
	return mergedOptions;
}
function addQueryParameters(url, parameters) {
	const separator = /\?/.test(url) ? "&" : "?";
	const names = Object.keys(parameters);
	if (names.length === 0) return url;
	return url + separator + names.map((name) => {
		if (name === "q") return "q=" + parameters.q.split("+").map(encodeURIComponent).join("+");
		return `${name}=${encodeURIComponent(parameters[name])}`;
	}).join("&");
}
var urlVariableRegex = /\{[^{}}]+\}/g;
function removeNonChars(variableName) {
	return variableName.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g, "").split(/,/);
}
function extractUrlVariableNames(url) {
	const matches = url.match(urlVariableRegex);
	if (!matches) return [];
	return matches.map(removeNonChars).reduce((a, b) => a.concat(b), []);
}
function omit(object, keysToOmit) {
	const result = { __proto__: null };
	for (const key of Object.keys(object)) if (keysToOmit.indexOf(key) === -1) result[key] = object[key];
	return result;
}
function encodeReserved(str) {
	return str.split(/(%[0-9A-Fa-f]{2})/g).map(function(part) {
		if (!/%[0-9A-Fa-f]/.test(part)) part = encodeURI(part).replace(/%5B/g, "[").replace(/%5D/g, "]");
		return part;
	}).join("");
}
function encodeUnreserved(str) {
	return encodeURIComponent(str).replace(/[!'()*]/g, function(c) {
		return "%" + c.charCodeAt(0).toString(16).toUpperCase();
	});
}
function encodeValue(operator, value, key) {
	value = operator === "+" || operator === "#" ? encodeReserved(value) : encodeUnreserved(value);
	if (key) return encodeUnreserved(key) + "=" + value;
	else return value;
}
function isDefined(value) {
	return value !== void 0 && value !== null;
}
function isKeyOperator(operator) {
	return operator === ";" || operator === "&" || operator === "?";
}
function getValues(context, operator, key, modifier) {
	var value = context[key], result = [];
	if (isDefined(value) && value !== "") {
		if (typeof value === "string" || typeof value === "number" || typeof value === "bigint" || typeof value === "boolean") {
			value = value.toString();
			if (modifier && modifier !== "*") value = value.substring(0, parseInt(modifier, 10));
			result.push(encodeValue(operator, value, isKeyOperator(operator) ? key : ""));
		} else if (modifier === "*") {
			if (Array.isArray(value)) value.filter(isDefined).forEach(function(value2) {
				result.push(encodeValue(operator, value2, isKeyOperator(operator) ? key : ""));
			});
			else Object.keys(value).forEach(function(k) {
				if (isDefined(value[k])) result.push(encodeValue(operator, value[k], k));
			});
		} else {
			const tmp = [];
			if (Array.isArray(value)) value.filter(isDefined).forEach(function(value2) {
				tmp.push(encodeValue(operator, value2));
			});
			else Object.keys(value).forEach(function(k) {
				if (isDefined(value[k])) {
					tmp.push(encodeUnreserved(k));
					tmp.push(encodeValue(operator, value[k].toString()));
				}
			});
			if (isKeyOperator(operator)) result.push(encodeUnreserved(key) + "=" + tmp.join(","));
			else if (tmp.length !== 0) result.push(tmp.join(","));
		}
	} else if (operator === ";") {
		if (isDefined(value)) result.push(encodeUnreserved(key));
	} else if (value === "" && (operator === "&" || operator === "?")) result.push(encodeUnreserved(key) + "=");
	else if (value === "") result.push("");
	return result;
}
function parseUrl(template) {
	return { expand: expand.bind(null, template) };
}
function expand(template, context) {
	var operators = [
		"+",
		"#",
		".",
		"/",
		";",
		"?",
		"&"
	];
	template = template.replace(/\{([^\{\}]+)\}|([^\{\}]+)/g, function(_, expression, literal) {
		if (expression) {
			let operator = "";
			const values = [];
			if (operators.indexOf(expression.charAt(0)) !== -1) {
				operator = expression.charAt(0);
				expression = expression.substr(1);
			}
			expression.split(/,/g).forEach(function(variable) {
				var tmp = /([^:\*]*)(?::(\d+)|(\*))?/.exec(variable);
				values.push(...getValues(context, operator, tmp[1], tmp[2] || tmp[3]));
			});
			if (operator && operator !== "+") {
				var separator = ",";
				if (operator === "?") separator = "&";
				else if (operator !== "#") separator = operator;
				return (values.length !== 0 ? operator : "") + values.join(separator);
			} else return values.join(",");
		} else return encodeReserved(literal);
	});
	if (template === "/") return template;
	else return template.replace(/\/$/, "");
}
function parse$1(options) {
	let method = options.method.toUpperCase();
	let url = (options.url || "/").replace(/:([a-z]\w+)/g, "{$1}");
	let headers = Object.assign({}, options.headers);
	let body;
	let parameters = omit(options, [
		"method",
		"baseUrl",
		"url",
		"headers",
		"request",
		"mediaType"
	]);
	const urlVariableNames = extractUrlVariableNames(url);
	url = parseUrl(url).expand(parameters);
	if (!/^http/.test(url)) url = options.baseUrl + url;
	const remainingParameters = omit(parameters, Object.keys(options).filter((option) => urlVariableNames.includes(option)).concat("baseUrl"));
	if (!/application\/octet-stream/i.test(headers.accept)) {
		if (options.mediaType.format) headers.accept = headers.accept.split(/,/).map((format) => format.replace(/application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/, `application/vnd$1$2.${options.mediaType.format}`)).join(",");
		if (url.endsWith("/graphql")) {
			if (options.mediaType.previews?.length) headers.accept = (headers.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g) || []).concat(options.mediaType.previews).map((preview) => {
				return `application/vnd.github.${preview}-preview${options.mediaType.format ? `.${options.mediaType.format}` : "+json"}`;
			}).join(",");
		}
	}
	if (["GET", "HEAD"].includes(method)) url = addQueryParameters(url, remainingParameters);
	else if ("data" in remainingParameters) body = remainingParameters.data;
	else if (Object.keys(remainingParameters).length) body = remainingParameters;
	if (!headers["content-type"] && typeof body !== "undefined") headers["content-type"] = "application/json; charset=utf-8";
	if (["PATCH", "PUT"].includes(method) && typeof body === "undefined") body = "";
	return Object.assign({
		method,
		url,
		headers
	}, typeof body !== "undefined" ? { body } : null, options.request ? { request: options.request } : null);
}
function endpointWithDefaults(defaults, route, options) {
	return parse$1(merge(defaults, route, options));
}
function withDefaults$2(oldDefaults, newDefaults) {
	const DEFAULTS2 = merge(oldDefaults, newDefaults);
	const endpoint2 = endpointWithDefaults.bind(null, DEFAULTS2);
	return Object.assign(endpoint2, {
		DEFAULTS: DEFAULTS2,
		defaults: withDefaults$2.bind(null, DEFAULTS2),
		merge: merge.bind(null, DEFAULTS2),
		parse: parse$1
	});
}
var endpoint = withDefaults$2(null, DEFAULTS);
// node_modules/content-type/dist/index.js
/*!
* content-type
* Copyright(c) 2015 Douglas Christopher Wilson
* MIT Licensed
*/
const SP = 32;
const HTAB = 9;
const SEMI = 59;
const EQ = 61;
const DQUOTE = 34;
const BSLASH = 92;
const COMMA = 44;
const LOWER_CASE = 1;
const OWS = 2;
const SEMI_FLAG = 4;
const COMMA_FLAG = 8;
const TOKEN_FLAG = 16;
const NON_ASCII = 65280;
const CASE_FLAGS = 65281;
/**
* Character flags used to normalize HTTP field values while scanning.
* Out-of-range reads intentionally coerce to zero in bitwise expressions.
*/
const CHAR_MAP = /* @__PURE__ */ new Uint8Array(256);
CHAR_MAP[HTAB] |= OWS;
CHAR_MAP[SP] |= OWS;
CHAR_MAP[SEMI] |= SEMI_FLAG;
CHAR_MAP[COMMA] |= COMMA_FLAG;
for (let code = 128; code <= 255; code++) CHAR_MAP[code] |= LOWER_CASE;
for (const char of "!#$%&'*+-.^_`|~") CHAR_MAP[char.charCodeAt(0)] |= TOKEN_FLAG;
for (let code = 48; code <= 57; code++) CHAR_MAP[code] |= TOKEN_FLAG;
for (let code = 65; code <= 90; code++) CHAR_MAP[code] |= 17;
for (let code = 97; code <= 122; code++) CHAR_MAP[code] |= TOKEN_FLAG;
/**
* Null object perf optimization. Faster than `Object.create(null)` and `{ __proto__: null }`.
*/
const NullObject = /* @__PURE__ */ (() => {
	const C = function() {};
	C.prototype = Object.create(null);
	return C;
})();
/**
* Parse a `Content-Type` header.
*/
function parse(header, options) {
	const stopFlags = SEMI_FLAG | (options?.comma === true ? COMMA_FLAG : 0);
	const len = header.length;
	let valueStart = options?.start ?? 0;
	while ((CHAR_MAP[header.charCodeAt(valueStart)] & OWS) !== 0) valueStart++;
	let index = valueStart;
	let typeFlags = 0;
	let whitespace = -1;
	let stop = options?.parameters === false ? COMMA_FLAG : 0;
	while (index < len) {
		const code = header.charCodeAt(index);
		const flags = CHAR_MAP[code];
		if ((flags & stopFlags) !== 0) {
			stop |= flags & COMMA_FLAG;
			break;
		}
		if ((flags & OWS) !== 0) {
			if (whitespace === -1) whitespace = index;
		} else whitespace = -1;
		typeFlags |= code & NON_ASCII | flags;
		index++;
	}
	const valueEnd = whitespace === -1 ? index : whitespace;
	const value = header.slice(valueStart, valueEnd);
	const type = (typeFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
	if (index === len || stop !== 0) return {
		type,
		index,
		parameters: new NullObject()
	};
	return parseParameters(header, type, index, len, stopFlags);
}
/**
* Parses the parameters of a `Content-Type` header starting at the given index.
*/
function parseParameters(header, type, index, len, stopFlags) {
	const parameters = new NullObject();
	parameter: while (index < len) {
		index++;
		while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) index++;
		const keyStart = index;
		let keyFlags = 0;
		let keyWhitespace = -1;
		while (index < len) {
			const code = header.charCodeAt(index);
			const flags = CHAR_MAP[code];
			if ((flags & stopFlags) !== 0) {
				if ((flags & COMMA_FLAG) !== 0) break parameter;
				continue parameter;
			}
			if (code === EQ) {
				const keyEnd = keyWhitespace === -1 ? index : keyWhitespace;
				const value = header.slice(keyStart, keyEnd);
				const key = (keyFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
				index++;
				while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) index++;
				if (index < len && header.charCodeAt(index) === DQUOTE) {
					const quotedStart = ++index;
					let escaped = false;
					while (index < len) {
						const code = header.charCodeAt(index);
						if (code === DQUOTE) {
							if (parameters[key] === void 0) parameters[key] = escaped ? unescapeQuotedPairs(header, quotedStart, index) : header.slice(quotedStart, index);
							index++;
							let stop = 0;
							while (index < len) {
								const code = header.charCodeAt(index);
								const flags = CHAR_MAP[code];
								if ((flags & stopFlags) !== 0) {
									stop = flags & COMMA_FLAG;
									break;
								}
								index++;
							}
							if (stop !== 0) break parameter;
							continue parameter;
						}
						if (code === BSLASH && index + 1 < len) {
							escaped = true;
							index += 2;
							continue;
						}
						index++;
					}
					continue parameter;
				}
				const valueStart = index;
				let stop = 0;
				let valueWhitespace = -1;
				while (index < len) {
					const code = header.charCodeAt(index);
					const flags = CHAR_MAP[code];
					if ((flags & stopFlags) !== 0) {
						stop = flags & COMMA_FLAG;
						break;
					}
					if ((flags & OWS) !== 0) {
						if (valueWhitespace === -1) valueWhitespace = index;
					} else valueWhitespace = -1;
					index++;
				}
				if (parameters[key] === void 0) {
					const valueEnd = valueWhitespace === -1 ? index : valueWhitespace;
					parameters[key] = header.slice(valueStart, valueEnd);
				}
				if (stop !== 0) break parameter;
				continue parameter;
			}
			if ((flags & OWS) !== 0) {
				if (keyWhitespace === -1) keyWhitespace = index;
			} else keyWhitespace = -1;
			keyFlags |= code & NON_ASCII | flags;
			index++;
		}
	}
	return {
		type,
		index,
		parameters
	};
}
/**
* Remove backslashes from quoted pairs in a known-terminated quoted string body.
*/
function unescapeQuotedPairs(str, start, end) {
	let result = "";
	for (let index = start; index < end; index++) if (str.charCodeAt(index) === BSLASH) {
		result += str.slice(start, index);
		start = ++index;
	}
	return result + str.slice(start, end);
}
// node_modules/json-with-bigint/json-with-bigint.js
const intRegex = /^-?\d+$/;
const noiseValue = /^-?\d+n+$/;
const originalStringify = JSON.stringify;
const originalParse = JSON.parse;
const customFormat = /^-?\d+n$/;
const bigIntsStringify = /([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g;
const noiseStringify = /([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g;
/**
* @typedef {(this: any, key: string | number | undefined, value: any) => any} Replacer
* @typedef {(key: string | number | undefined, value: any, context?: { source: string }) => any} Reviver
*/
/**
* Checks if a value is unstringifiable according to native JSON.stringify rules.
*
* @param {any} val The value to check.
* @returns {boolean} True if the value is undefined, a function, or a symbol.
*/
const isUnstringifiable = (val) => val === void 0 || typeof val === "function" || typeof val === "symbol";
/**
* Checks if a value is a native JSON.rawJSON object (Node.js 22+).
*
* @param {any} val The value to check.
* @returns {boolean} True if the value is a RawJSON instance.
*/
const isRawJSON = (val) => typeof JSON.isRawJSON === "function" && JSON.isRawJSON(val);
/**
* Decodes custom-format BigInt strings and unescapes noise strings.
*
* @param {any} value Candidate value to decode.
* @returns {any} Converted BigInt, unescaped noise string, or original value.
*/
const decodeMarkedString = (value) => {
	if (typeof value !== "string") return value;
	if (customFormat.test(value)) return BigInt(value.slice(0, -1));
	if (noiseValue.test(value)) return value.slice(0, -1);
	return value;
};
/**
* Invokes a user reviver function if provided, preserving receiver and arguments.
*
* @param {Reviver | undefined} reviver Custom reviver callback.
* @param {any} thisArg Receiver value (`this`) for the callback.
* @param {string | number | undefined} key Current property key or array index.
* @param {any} value Current value.
* @param {{ source: string }} [context] Native JSON.parse reviver context when available.
* @returns {any} Transformed value or original value when reviver is absent.
*/
const applyUserReviver = (reviver, thisArg, key, value, context) => {
	if (typeof reviver !== "function") return value;
	return reviver.call(thisArg, key, value, context);
};
/**
* Iteratively converts a JS value to a JSON string.
* Used as a fallback when the native JSON.stringify hits the Maximum Call Stack size.
* Fully compliant with JSON formatting (space), replacers, and toJSON behaviors.
*
* @param {any} rootValue The value to stringify.
* @param {Replacer | Array<string | number> | null} [replacer] User's custom replacer function.
* @param {string | number} [spaceParam] Indentation for pretty-printing.
* @returns {string | undefined} The generated JSON string.
*/
const stringifyIteratively = (rootValue, replacer, spaceParam) => {
	let space = "";
	if (typeof spaceParam === "number") space = " ".repeat(Math.min(10, Math.max(0, Math.floor(spaceParam))));
	else if (typeof spaceParam === "string") space = spaceParam.slice(0, 10);
	const isFunctionReplacer = typeof replacer === "function";
	const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
	const supportsRawJSON = "rawJSON" in JSON;
	/**
	* Prepares a value for stringification by resolving toJSON, applying custom replacers,
	* handling BigInts/noise strings, and unwrapping primitive objects.
	*
	* @param {object|Array} parent The parent object or array holding the value.
	* @param {string} key The key associated with the value.
	* @param {any} val The raw value to process.
	* @returns {any} The processed value ready for stringification.
	*/
	const prepareVal = (parent, key, val) => {
		if (val !== null && typeof val === "object" && typeof val.toJSON === "function") val = val.toJSON(key);
		if (isFunctionReplacer) val = replacer.call(parent, key, val);
		if (val !== null && typeof val === "object") {
			if (val instanceof Number || val instanceof String || val instanceof Boolean) val = val.valueOf();
		}
		if (!supportsRawJSON && typeof val === "string" && noiseValue.test(val)) return val + "n";
		if (typeof val === "bigint") {
			if (supportsRawJSON) return JSON.rawJSON(val.toString());
			return val.toString() + "n";
		}
		return val;
	};
	const rootProcessed = prepareVal({ "": rootValue }, "", rootValue);
	if (isUnstringifiable(rootProcessed)) return;
	const isRootPrimitive = rootProcessed === null || typeof rootProcessed !== "object";
	const isRootNativeRawJSON = isRawJSON(rootProcessed);
	if (isRootPrimitive || isRootNativeRawJSON) return originalStringify(rootProcessed);
	/**
	* Creates an iterative traversal stack frame for an object or array.
	*
	* @param {object|Array} parent Parent container.
	* @param {string} key Property key or array index in parent.
	* @param {object|Array} val Current container value.
	* @returns {object} Stack frame descriptor.
	*/
	const createStackNode = (parent, key, val) => {
		const isArray = Array.isArray(val);
		return {
			parent,
			key,
			val,
			isArray,
			length: isArray ? val.length : 0,
			keys: isArray ? null : Object.keys(val),
			index: 0,
			first: true
		};
	};
	const chunks = [];
	let level = 0;
	const stack = [createStackNode({ "": rootProcessed }, "", rootProcessed)];
	const visited = new WeakSet([rootProcessed]);
	while (stack.length > 0) {
		const node = stack[stack.length - 1];
		if (node.index === 0) {
			chunks.push(node.isArray ? "[" : "{");
			level++;
		}
		let isDone = false;
		if (node.isArray) {
			if (node.index < node.length) {
				if (!node.first) chunks.push(",");
				if (space) chunks.push("\n" + space.repeat(level));
				const childRaw = node.val[node.index];
				const childVal = prepareVal(node.val, String(node.index), childRaw);
				if (isUnstringifiable(childVal)) {
					chunks.push("null");
					node.first = false;
					node.index++;
				} else {
					const isComplexObject = childVal !== null && typeof childVal === "object";
					const isNativeRaw = isRawJSON(childVal);
					if (isComplexObject && !isNativeRaw) {
						if (visited.has(childVal)) throw new TypeError("Converting circular structure to JSON");
						visited.add(childVal);
						stack.push(createStackNode(node.val, String(node.index), childVal));
						node.first = false;
						node.index++;
					} else {
						chunks.push(originalStringify(childVal));
						node.first = false;
						node.index++;
					}
				}
			} else isDone = true;
		} else {
			while (node.index < node.keys.length) {
				const k = node.keys[node.index++];
				if (propertyList && !propertyList.has(k)) continue;
				const childRaw = node.val[k];
				const childVal = prepareVal(node.val, k, childRaw);
				if (isUnstringifiable(childVal)) continue;
				if (!node.first) chunks.push(",");
				if (space) chunks.push("\n" + space.repeat(level) + originalStringify(k) + ": ");
				else chunks.push(originalStringify(k) + ":");
				const isComplexObject = childVal !== null && typeof childVal === "object";
				const isNativeRaw = isRawJSON(childVal);
				if (isComplexObject && !isNativeRaw) {
					if (visited.has(childVal)) throw new TypeError("Converting circular structure to JSON");
					visited.add(childVal);
					stack.push(createStackNode(node.val, k, childVal));
					node.first = false;
					break;
				} else {
					chunks.push(originalStringify(childVal));
					node.first = false;
				}
			}
			if (node.index >= node.keys.length && stack[stack.length - 1] === node) isDone = true;
		}
		if (isDone) {
			level--;
			if (!node.first && space) chunks.push("\n" + space.repeat(level));
			chunks.push(node.isArray ? "]" : "}");
			visited.delete(node.val);
			stack.pop();
		}
	}
	return chunks.join("");
};
/**
* Builds a native JSON.stringify replacer callback that filters object keys by allowlist,
* invokes custom replacers on original values, marks noise strings, and maps BigInts.
*
* @param {Replacer | Array<string | number> | null | undefined} replacer User replacer function or property allowlist.
* @param {(val: bigint) => any} mapBigInt Mapper converting BigInt values to JSON.rawJSON or suffixed strings.
* @param {boolean} markNoise Whether to append an extra `"n"` to noise strings for fallback unescaping.
* @returns {(this: any, key: string, val: any) => any} Replacer callback for native JSON.stringify.
*/
const createStringifyReplacer = (replacer, mapBigInt, markNoise) => {
	const isFunctionReplacer = typeof replacer === "function";
	const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
	let isTopLevel = true;
	return function(key, val) {
		const isPlainHolderObject = typeof this === "object" && this !== null && !Array.isArray(this);
		const isFilteredKey = !isTopLevel && propertyList !== null && isPlainHolderObject && !propertyList.has(String(key));
		isTopLevel = false;
		if (isFilteredKey) return void 0;
		if (isFunctionReplacer) val = replacer.call(this, key, val);
		if (markNoise && typeof val === "string" && noiseValue.test(val)) return val + "n";
		if (typeof val === "bigint") return mapBigInt(val);
		return val;
	};
};
/**
* Converts a JavaScript value to a JSON string.
*
* Supports serialization of BigInt values using two strategies:
* 1. Custom format "123n" → "123" (universal fallback)
* 2. Native JSON.rawJSON() (Node.js 22+, fastest) when available
*
* All other values are serialized exactly like native JSON.stringify().
*
* @param {*} value The value to convert to a JSON string.
* @param {Replacer | Array<string | number> | null} [replacer]
* A function that alters the behavior of the stringification process,
* or an array of strings/numbers to indicate properties to exclude.
* @param {string | number} [space]
* A string or number to specify indentation or pretty-printing.
* @returns {string} The JSON string representation.
*/
const JSONStringify = (value, replacer, space) => {
	try {
		if ("rawJSON" in JSON) return originalStringify(value, createStringifyReplacer(replacer, (val) => JSON.rawJSON(val.toString()), false), space);
		if (!value && typeof value !== "bigint") return originalStringify(value, replacer, space);
		const convertedToCustomJSON = originalStringify(value, createStringifyReplacer(replacer, (val) => val.toString() + "n", true), space);
		if (convertedToCustomJSON === void 0) return void 0;
		return convertedToCustomJSON.replace(bigIntsStringify, "$1$2$3").replace(noiseStringify, "$1$2$3");
	} catch (error) {
		if (error instanceof RangeError) {
			const convertedJSON = stringifyIteratively(value, replacer, space);
			if (convertedJSON === void 0) return void 0;
			if ("rawJSON" in JSON) return convertedJSON;
			return convertedJSON.replace(bigIntsStringify, "$1$2$3").replace(noiseStringify, "$1$2$3");
		}
		throw error;
	}
};
const featureCache = /* @__PURE__ */ new Map();
/**
* Detects if the current JSON.parse implementation supports the context.source feature.
*
* Uses toString() fingerprinting to cache results and automatically detect runtime
* replacements of JSON.parse (polyfills, mocks, etc.).
*
* @returns {boolean} true if context.source is supported, false otherwise.
*/
const isContextSourceSupported = () => {
	const parseFingerprint = JSON.parse.toString();
	if (featureCache.has(parseFingerprint)) return featureCache.get(parseFingerprint);
	try {
		const result = JSON.parse("1", (_, __, context) => !!context?.source && context.source === "1");
		featureCache.set(parseFingerprint, result);
		return result;
	} catch {
		featureCache.set(parseFingerprint, false);
		return false;
	}
};
/**
* Reviver function that converts custom-format BigInt strings back to BigInt values.
* Also handles "noise" strings that accidentally match the BigInt format.
*
* @param {string | number | undefined} key The object key.
* @param {*} value The value being parsed.
* @param {object} [context] Parse context (if supported by JSON.parse).
* @param {Reviver} [userReviver] User's custom reviver function.
* @returns {any} The transformed value.
*/
const convertMarkedBigIntsReviver = function(key, value, context, userReviver) {
	value = decodeMarkedString(value);
	return applyUserReviver(userReviver, this, key, value, context);
};
/**
* Fast JSON.parse implementation (~2x faster than classic fallback).
* Uses JSON.parse's context.source feature to detect integers and convert
* large numbers directly to BigInt without string manipulation.
*
* Does not support legacy custom format from v1 of this library.
*
* @param {string} text JSON string to parse.
* @param {Reviver} [reviver] Transform function to apply to each value.
* @returns {any} Parsed JavaScript value.
*/
const JSONParseV2 = (text, reviver) => {
	return JSON.parse(text, function(key, value, context) {
		const isBigNumber = typeof value === "number" && (value > Number.MAX_SAFE_INTEGER || value < Number.MIN_SAFE_INTEGER);
		const isIntSource = context !== void 0 && typeof context.source === "string" && intRegex.test(context.source);
		if (isBigNumber && isIntSource) value = BigInt(context.source);
		return applyUserReviver(reviver, this, key, value, context);
	});
};
const MAX_INT = Number.MAX_SAFE_INTEGER.toString();
const MAX_DIGITS = MAX_INT.length;
const stringsOrLargeNumbers = /"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g;
const noiseValueWithQuotes = /^"-?\d+n+"$/;
const jsonWhitespace = /* @__PURE__ */ new Set([
	" ",
	"	",
	"\r",
	"\n"
]);
/**
* Checks whether the next non-whitespace character starting at `startIndex` is `:`.
*
* @param {string} text Full JSON string.
* @param {number} startIndex Offset immediately after the matched string token.
* @returns {boolean} True if `:` follows optional JSON whitespace.
*/
const isFollowedByColon = (text, startIndex) => {
	let index = startIndex;
	while (jsonWhitespace.has(text[index])) index++;
	return text[index] === ":";
};
/**
* Iteratively traverses the parsed object bottom-up (post-order),
* emulating the native JSON.parse reviver behavior.
* This avoids Call Stack overflows (RangeError) on deeply nested structures.
*
* @param {any} parsed The natively parsed JSON object.
* @param {Reviver} [userReviver] User's custom reviver function.
* @returns {any} The fully processed object.
*/
const applyReviverIteratively = (parsed, userReviver) => {
	const rootHolder = { "": parsed };
	const stack = [{
		parent: rootHolder,
		key: "",
		visited: false
	}];
	while (stack.length > 0) {
		const node = stack[stack.length - 1];
		if (!node.visited) {
			node.visited = true;
			const value = node.parent[node.key];
			if (value !== null && typeof value === "object") {
				const keys = Object.keys(value);
				for (let i = keys.length - 1; i >= 0; i--) stack.push({
					parent: value,
					key: keys[i],
					visited: false
				});
			}
		} else {
			const { parent, key } = node;
			let value = decodeMarkedString(parent[key]);
			value = applyUserReviver(userReviver, parent, key, value);
			if (value === void 0) Reflect.deleteProperty(parent, key);
			else Reflect.defineProperty(parent, key, {
				value,
				writable: true,
				enumerable: true,
				configurable: true
			});
			stack.pop();
		}
	}
	return rootHolder[""];
};
/**
* Pre-processes the JSON string to mark large numbers with an 'n' suffix.
*
* @param {string} text The raw JSON string.
* @returns {string} The serialized string with marked BigInts.
*/
const serializeBigInts = (text) => {
	return text.replace(stringsOrLargeNumbers, (match, digits, fractional, exponential, offset) => {
		const isString = match[0] === "\"";
		if (isString && noiseValueWithQuotes.test(match)) {
			const afterMatch = offset + match.length;
			if (isFollowedByColon(text, afterMatch)) return match;
			return match.slice(0, -1) + "n\"";
		}
		const hasFractionalOrExponential = fractional || exponential;
		const isLessThanMaxSafeInt = digits && (digits.length < MAX_DIGITS || digits.length === MAX_DIGITS && digits <= MAX_INT);
		if (isString || hasFractionalOrExponential || isLessThanMaxSafeInt) return match;
		return "\"" + match + "n\"";
	});
};
/**
* Wraps a reviver callback to record whether an exception originated inside user code.
*
* @param {Reviver | undefined} reviver User reviver callback.
* @param {() => void} onError Callback invoked if `reviver` throws.
* @returns {Reviver | undefined} Guarded reviver function or original non-function value.
*/
const createGuardedReviver = (reviver, onError) => {
	if (typeof reviver !== "function") return reviver;
	return function(...args) {
		try {
			return Reflect.apply(reviver, this, args);
		} catch (error) {
			onError();
			throw error;
		}
	};
};
/**
* Converts a JSON string into a JavaScript value.
*
* Supports parsing of large integers using two strategies:
* 1. Classic fallback: Marks large numbers with "123n" format, then converts to BigInt
* 2. Fast path (JSONParseV2): Uses context.source feature (~2x faster) when available
*
* All other JSON values are parsed exactly like native JSON.parse().
*
* @param {string} text A valid JSON string.
* @param {Reviver} [reviver]
* A function that transforms the results. This function is called for each member
* of the object. If a member contains nested objects, the nested objects are
* transformed before the parent object is.
* @returns {any} The parsed JavaScript value.
* @throws {SyntaxError} If text is not valid JSON.
*/
const JSONParse = (text, reviver) => {
	if (typeof text !== "string" || !text) return originalParse(text, reviver);
	let reviverFailed = false;
	const guardedReviver = createGuardedReviver(reviver, () => {
		reviverFailed = true;
	});
	try {
		if (isContextSourceSupported()) return JSONParseV2(text, guardedReviver);
		const serializedData = serializeBigInts(text);
		return originalParse(serializedData, function(key, value, context) {
			return convertMarkedBigIntsReviver.call(this, key, value, context, guardedReviver);
		});
	} catch (error) {
		if (error instanceof RangeError && !reviverFailed) {
			const serializedData = serializeBigInts(text);
			const parsed = originalParse(serializedData);
			return applyReviverIteratively(parsed, reviver);
		}
		throw error;
	}
};
// node_modules/@octokit/request/dist-bundle/index.js
var defaults_default = { headers: { "user-agent": `octokit-request.js/10.0.19 ${getUserAgent()}` } };
function isPlainObject(value) {
	if (typeof value !== "object" || value === null) return false;
	if (Object.prototype.toString.call(value) !== "[object Object]") return false;
	const proto = Object.getPrototypeOf(value);
	if (proto === null) return true;
	const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
	return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
var noop$1 = () => "";
async function fetchWrapper(requestOptions) {
	const fetch = requestOptions.request?.fetch || globalThis.fetch;
	if (!fetch) throw new Error("fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing");
	const log = requestOptions.request?.log || console;
	const parseSuccessResponseBody = requestOptions.request?.parseSuccessResponseBody !== false;
	const body = isPlainObject(requestOptions.body) || Array.isArray(requestOptions.body) ? JSONStringify(requestOptions.body) : requestOptions.body;
	const requestHeaders = Object.fromEntries(Object.entries(requestOptions.headers).map(([name, value]) => [name, String(value)]));
	let fetchResponse;
	try {
		fetchResponse = await fetch(requestOptions.url, {
			method: requestOptions.method,
			body,
			redirect: requestOptions.request?.redirect,
			headers: requestHeaders,
			signal: requestOptions.request?.signal,
			...requestOptions.body && { duplex: "half" }
		});
	} catch (error) {
		let message = "Unknown Error";
		if (error instanceof Error) {
			if (error.name === "AbortError") {
				error.status = 500;
				throw error;
			}
			message = error.message;
			if (error.name === "TypeError" && "cause" in error) {
				if (error.cause instanceof Error) message = error.cause.message;
				else if (typeof error.cause === "string") message = error.cause;
			}
		}
		const requestError = new RequestError(message, 500, { request: requestOptions });
		requestError.cause = error;
		throw requestError;
	}
	const status = fetchResponse.status;
	const url = fetchResponse.url;
	const responseHeaders = Object.fromEntries(fetchResponse.headers);
	const octokitResponse = {
		url,
		status,
		headers: responseHeaders,
		data: ""
	};
	if ("deprecation" in responseHeaders) {
		const matches = responseHeaders.link && responseHeaders.link.match(/<([^<>]+)>; rel="deprecation"/);
		const deprecationLink = matches && matches.pop();
		log.warn(`[@octokit/request] "${requestOptions.method} ${requestOptions.url}" is deprecated. It is scheduled to be removed on ${responseHeaders.sunset}${deprecationLink ? `. See ${deprecationLink}` : ""}`);
	}
	if (status === 204 || status === 205) return octokitResponse;
	if (requestOptions.method === "HEAD") {
		if (status < 400) return octokitResponse;
		throw new RequestError(fetchResponse.statusText, status, {
			response: octokitResponse,
			request: requestOptions
		});
	}
	if (status === 304) {
		octokitResponse.data = await getResponseData(fetchResponse);
		throw new RequestError("Not modified", status, {
			response: octokitResponse,
			request: requestOptions
		});
	}
	if (status >= 400) {
		octokitResponse.data = await getResponseData(fetchResponse);
		throw new RequestError(toErrorMessage(octokitResponse.data), status, {
			response: octokitResponse,
			request: requestOptions
		});
	}
	octokitResponse.data = parseSuccessResponseBody ? await getResponseData(fetchResponse) : fetchResponse.body;
	return octokitResponse;
}
async function getResponseData(response) {
	const contentType = response.headers.get("content-type");
	if (!contentType) return response.text().catch(noop$1);
	const mimetype = parse(contentType);
	if (isJSONResponse(mimetype)) {
		let text = "";
		try {
			text = await response.text();
			return JSONParse(text);
		} catch (err) {
			return text;
		}
	} else if (mimetype.type.startsWith("text/") || mimetype.parameters.charset?.toLowerCase() === "utf-8" && mimetype.type !== "application/octet-stream") return response.text().catch(noop$1);
	else return response.arrayBuffer().catch(
		/* v8 ignore next -- @preserve */
		() => /* @__PURE__ */ new ArrayBuffer(0)
	);
}
function isJSONResponse(mimetype) {
	return mimetype.type === "application/json" || mimetype.type === "application/graphql-response+json" || mimetype.type === "application/scim+json";
}
function toErrorMessage(data) {
	if (typeof data === "string") return data;
	if (data instanceof ArrayBuffer) return "Unknown error";
	if (typeof data === "object" && data !== null && "message" in data) {
		const objectData = data;
		const suffix = "documentation_url" in objectData ? ` - ${objectData.documentation_url}` : "";
		return Array.isArray(objectData.errors) ? `${objectData.message}: ${objectData.errors.map((v) => JSONStringify(v)).join(", ")}${suffix}` : `${objectData.message}${suffix}`;
	}
	return `Unknown error: ${JSONStringify(data)}`;
}
function withDefaults$1(oldEndpoint, newDefaults) {
	const endpoint2 = oldEndpoint.defaults(newDefaults);
	const newApi = function(route, parameters) {
		const endpointOptions = endpoint2.merge(route, parameters);
		if (!endpointOptions.request || !endpointOptions.request.hook) return fetchWrapper(endpoint2.parse(endpointOptions));
		const request2 = (route2, parameters2) => {
			return fetchWrapper(endpoint2.parse(endpoint2.merge(route2, parameters2)));
		};
		Object.assign(request2, {
			endpoint: endpoint2,
			defaults: withDefaults$1.bind(null, endpoint2)
		});
		return endpointOptions.request.hook(request2, endpointOptions);
	};
	return Object.assign(newApi, {
		endpoint: endpoint2,
		defaults: withDefaults$1.bind(null, endpoint2)
	});
}
var request = withDefaults$1(endpoint, defaults_default);
// node_modules/@octokit/graphql/dist-bundle/index.js
var VERSION$5 = "0.0.0-development";
function _buildMessageForResponseErrors(data) {
	return `Request failed due to following response errors:
` + data.errors.map((e) => ` - ${e.message}`).join("\n");
}
var GraphqlResponseError = class extends Error {
	constructor(request2, headers, response) {
		super(_buildMessageForResponseErrors(response));
		this.request = request2;
		this.headers = headers;
		this.response = response;
		this.errors = response.errors;
		this.data = response.data;
		if (Error.captureStackTrace) Error.captureStackTrace(this, this.constructor);
	}
	request;
	headers;
	response;
	name = "GraphqlResponseError";
	errors;
	data;
};
var NON_VARIABLE_OPTIONS = [
	"method",
	"baseUrl",
	"url",
	"headers",
	"request",
	"query",
	"mediaType",
	"operationName"
];
var FORBIDDEN_VARIABLE_OPTIONS = [
	"query",
	"method",
	"url"
];
var GHES_V3_SUFFIX_REGEX = /\/api\/v3\/?$/;
function graphql(request2, query, options) {
	if (options) {
		if (typeof query === "string" && "query" in options) return Promise.reject(/* @__PURE__ */ new Error(`[@octokit/graphql] "query" cannot be used as variable name`));
		for (const key in options) {
			if (!FORBIDDEN_VARIABLE_OPTIONS.includes(key)) continue;
			return Promise.reject(/* @__PURE__ */ new Error(`[@octokit/graphql] "${key}" cannot be used as variable name`));
		}
	}
	const parsedOptions = typeof query === "string" ? Object.assign({ query }, options) : query;
	const requestOptions = Object.keys(parsedOptions).reduce((result, key) => {
		if (NON_VARIABLE_OPTIONS.includes(key)) {
			result[key] = parsedOptions[key];
			return result;
		}
		if (!result.variables) result.variables = {};
		result.variables[key] = parsedOptions[key];
		return result;
	}, {});
	const baseUrl = parsedOptions.baseUrl || request2.endpoint.DEFAULTS.baseUrl;
	if (GHES_V3_SUFFIX_REGEX.test(baseUrl)) requestOptions.url = baseUrl.replace(GHES_V3_SUFFIX_REGEX, "/api/graphql");
	return request2(requestOptions).then((response) => {
		if (response.data.errors) {
			const headers = {};
			for (const key of Object.keys(response.headers)) headers[key] = response.headers[key];
			throw new GraphqlResponseError(requestOptions, headers, response.data);
		}
		return response.data.data;
	});
}
function withDefaults(request2, newDefaults) {
	const newRequest = request2.defaults(newDefaults);
	const newApi = (query, options) => {
		return graphql(newRequest, query, options);
	};
	return Object.assign(newApi, {
		defaults: withDefaults.bind(null, newRequest),
		endpoint: newRequest.endpoint
	});
}
withDefaults(request, {
	headers: { "user-agent": `octokit-graphql.js/${VERSION$5} ${getUserAgent()}` },
	method: "POST",
	url: "/graphql"
});
function withCustomRequest(customRequest) {
	return withDefaults(customRequest, {
		method: "POST",
		url: "/graphql"
	});
}
// node_modules/@octokit/auth-token/dist-bundle/index.js
var b64url = "(?:[a-zA-Z0-9_-]+)";
var sep = "\\.";
var jwtRE = new RegExp(`^${b64url}${sep}${b64url}${sep}${b64url}$`);
var isJWT = jwtRE.test.bind(jwtRE);
async function auth(token) {
	const isApp = isJWT(token);
	const isInstallation = token.startsWith("v1.") || token.startsWith("ghs_");
	const isUserToServer = token.startsWith("ghu_");
	return {
		type: "token",
		token,
		tokenType: isApp ? "app" : isInstallation ? "installation" : isUserToServer ? "user-to-server" : "oauth"
	};
}
function withAuthorizationPrefix(token) {
	if (token.split(/\./).length === 3) return `bearer ${token}`;
	return `token ${token}`;
}
async function hook(token, request, route, parameters) {
	const endpoint = request.endpoint.merge(route, parameters);
	endpoint.headers.authorization = withAuthorizationPrefix(token);
	return request(endpoint);
}
var createTokenAuth = function createTokenAuth2(token) {
	if (!token) throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");
	if (typeof token !== "string") throw new Error("[@octokit/auth-token] Token passed to createTokenAuth is not a string");
	token = token.replace(/^(token|bearer) +/i, "");
	return Object.assign(auth.bind(null, token), { hook: hook.bind(null, token) });
};
// node_modules/@octokit/core/dist-src/version.js
const VERSION$4 = "7.0.8";
// node_modules/@octokit/core/dist-src/index.js
const noop = () => {};
const consoleWarn = console.warn.bind(console);
const consoleError = console.error.bind(console);
function createLogger(logger = {}) {
	if (typeof logger.debug !== "function") logger.debug = noop;
	if (typeof logger.info !== "function") logger.info = noop;
	if (typeof logger.warn !== "function") logger.warn = consoleWarn;
	if (typeof logger.error !== "function") logger.error = consoleError;
	return logger;
}
const userAgentTrail = `octokit-core.js/${VERSION$4} ${getUserAgent()}`;
var Octokit$1 = class {
	static VERSION = VERSION$4;
	static defaults(defaults) {
		const OctokitWithDefaults = class extends this {
			constructor(...args) {
				const options = args[0] || {};
				if (typeof defaults === "function") {
					super(defaults(options));
					return;
				}
				super(Object.assign({}, defaults, options, options.userAgent && defaults.userAgent ? { userAgent: `${options.userAgent} ${defaults.userAgent}` } : null));
			}
		};
		return OctokitWithDefaults;
	}
	static plugins = [];
	/**
	* Attach a plugin (or many) to your Octokit instance.
	*
	* @example
	* const API = Octokit.plugin(plugin1, plugin2, plugin3, ...)
	*/
	static plugin(...newPlugins) {
		const currentPlugins = this.plugins;
		const NewOctokit = class extends this {
			static plugins = currentPlugins.concat(newPlugins.filter((plugin) => !currentPlugins.includes(plugin)));
		};
		return NewOctokit;
	}
	constructor(options = {}) {
		const hook = new before_after_hook_default.Collection();
		const requestDefaults = {
			baseUrl: request.endpoint.DEFAULTS.baseUrl,
			headers: {},
			request: Object.assign({}, options.request, { hook: hook.bind(null, "request") }),
			mediaType: {
				previews: [],
				format: ""
			}
		};
		requestDefaults.headers["user-agent"] = options.userAgent ? `${options.userAgent} ${userAgentTrail}` : userAgentTrail;
		if (options.baseUrl) requestDefaults.baseUrl = options.baseUrl;
		if (options.previews) requestDefaults.mediaType.previews = options.previews;
		if (options.timeZone) requestDefaults.headers["time-zone"] = options.timeZone;
		this.request = request.defaults(requestDefaults);
		this.graphql = withCustomRequest(this.request).defaults(requestDefaults);
		this.log = createLogger(options.log);
		this.hook = hook;
		if (!options.authStrategy) {
			if (!options.auth) this.auth = async () => ({ type: "unauthenticated" });
			else {
				const auth = createTokenAuth(options.auth);
				hook.wrap("request", auth.hook);
				this.auth = auth;
			}
		} else {
			const { authStrategy, ...otherOptions } = options;
			const auth = authStrategy(Object.assign({
				request: this.request,
				log: this.log,
				octokit: this,
				octokitOptions: otherOptions
			}, options.auth));
			hook.wrap("request", auth.hook);
			this.auth = auth;
		}
		const classConstructor = this.constructor;
		for (let i = 0; i < classConstructor.plugins.length; ++i) Object.assign(this, classConstructor.plugins[i](this, options));
	}
	request;
	graphql;
	log;
	hook;
	auth;
};
// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
	octokit.hook.wrap("request", (request, options) => {
		octokit.log.debug("request", options);
		const start = Date.now();
		const requestOptions = octokit.request.endpoint.parse(options);
		const path = requestOptions.url.replace(options.baseUrl, "");
		return request(options).then((response) => {
			const requestId = response.headers["x-github-request-id"];
			octokit.log.info(`${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`);
			return response;
		}).catch((error) => {
			const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
			octokit.log.error(`${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`);
			throw error;
		});
	});
}
requestLog.VERSION = "6.0.0";
// node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js
var VERSION$2 = "0.0.0-development";
function normalizePaginatedListResponse(response) {
	if (!response.data) return {
		...response,
		data: []
	};
	if (!(("total_count" in response.data || "total_commits" in response.data) && !("url" in response.data))) return response;
	const incompleteResults = response.data.incomplete_results;
	const repositorySelection = response.data.repository_selection;
	const totalCount = response.data.total_count;
	const totalCommits = response.data.total_commits;
	delete response.data.incomplete_results;
	delete response.data.repository_selection;
	delete response.data.total_count;
	delete response.data.total_commits;
	const namespaceKey = Object.keys(response.data)[0];
	response.data = response.data[namespaceKey];
	if (typeof incompleteResults !== "undefined") response.data.incomplete_results = incompleteResults;
	if (typeof repositorySelection !== "undefined") response.data.repository_selection = repositorySelection;
	response.data.total_count = totalCount;
	response.data.total_commits = totalCommits;
	return response;
}
function iterator(octokit, route, parameters) {
	const options = typeof route === "function" ? route.endpoint(parameters) : octokit.request.endpoint(route, parameters);
	const requestMethod = typeof route === "function" ? route : octokit.request;
	const method = options.method;
	const headers = options.headers;
	let url = options.url;
	return { [Symbol.asyncIterator]: () => ({ async next() {
		if (!url) return { done: true };
		try {
			const normalizedResponse = normalizePaginatedListResponse(await requestMethod({
				method,
				url,
				headers
			}));
			url = ((normalizedResponse.headers.link || "").match(/<([^<>]+)>;\s*rel="next"/) || [])[1];
			if (!url && "total_commits" in normalizedResponse.data) {
				const parsedUrl = new URL(normalizedResponse.url);
				const params = parsedUrl.searchParams;
				const page = parseInt(params.get("page") || "1", 10);
				if (page * parseInt(params.get("per_page") || "250", 10) < normalizedResponse.data.total_commits) {
					params.set("page", String(page + 1));
					url = parsedUrl.toString();
				}
			}
			return { value: normalizedResponse };
		} catch (error) {
			if (error.status !== 409) throw error;
			url = "";
			return { value: {
				status: 200,
				headers: {},
				data: []
			} };
		}
	} }) };
}
function paginate(octokit, route, parameters, mapFn) {
	if (typeof parameters === "function") {
		mapFn = parameters;
		parameters = void 0;
	}
	return gather(octokit, [], iterator(octokit, route, parameters)[Symbol.asyncIterator](), mapFn);
}
function gather(octokit, results, iterator2, mapFn) {
	return iterator2.next().then((result) => {
		if (result.done) return results;
		let earlyExit = false;
		function done() {
			earlyExit = true;
		}
		results = results.concat(mapFn ? mapFn(result.value, done) : result.value.data);
		if (earlyExit) return results;
		return gather(octokit, results, iterator2, mapFn);
	});
}
Object.assign(paginate, { iterator });
function paginateRest(octokit) {
	return { paginate: Object.assign(paginate.bind(null, octokit), { iterator: iterator.bind(null, octokit) }) };
}
paginateRest.VERSION = VERSION$2;
// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/version.js
const VERSION$1 = "17.0.0";
// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/generated/endpoints.js
var endpoints_default = {
	actions: {
		addCustomLabelsToSelfHostedRunnerForOrg: ["POST /orgs/{org}/actions/runners/{runner_id}/labels"],
		addCustomLabelsToSelfHostedRunnerForRepo: ["POST /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
		addRepoAccessToSelfHostedRunnerGroupInOrg: ["PUT /orgs/{org}/actions/runner-groups/{runner_group_id}/repositories/{repository_id}"],
		addSelectedRepoToOrgSecret: ["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],
		addSelectedRepoToOrgVariable: ["PUT /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],
		approveWorkflowRun: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/approve"],
		cancelWorkflowRun: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel"],
		createEnvironmentVariable: ["POST /repos/{owner}/{repo}/environments/{environment_name}/variables"],
		createHostedRunnerForOrg: ["POST /orgs/{org}/actions/hosted-runners"],
		createOrUpdateEnvironmentSecret: ["PUT /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],
		createOrUpdateOrgSecret: ["PUT /orgs/{org}/actions/secrets/{secret_name}"],
		createOrUpdateRepoSecret: ["PUT /repos/{owner}/{repo}/actions/secrets/{secret_name}"],
		createOrgVariable: ["POST /orgs/{org}/actions/variables"],
		createRegistrationTokenForOrg: ["POST /orgs/{org}/actions/runners/registration-token"],
		createRegistrationTokenForRepo: ["POST /repos/{owner}/{repo}/actions/runners/registration-token"],
		createRemoveTokenForOrg: ["POST /orgs/{org}/actions/runners/remove-token"],
		createRemoveTokenForRepo: ["POST /repos/{owner}/{repo}/actions/runners/remove-token"],
		createRepoVariable: ["POST /repos/{owner}/{repo}/actions/variables"],
		createWorkflowDispatch: ["POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches"],
		deleteActionsCacheById: ["DELETE /repos/{owner}/{repo}/actions/caches/{cache_id}"],
		deleteActionsCacheByKey: ["DELETE /repos/{owner}/{repo}/actions/caches{?key,ref}"],
		deleteArtifact: ["DELETE /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],
		deleteCustomImageFromOrg: ["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],
		deleteCustomImageVersionFromOrg: ["DELETE /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],
		deleteEnvironmentSecret: ["DELETE /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],
		deleteEnvironmentVariable: ["DELETE /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
		deleteHostedRunnerForOrg: ["DELETE /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],
		deleteOrgSecret: ["DELETE /orgs/{org}/actions/secrets/{secret_name}"],
		deleteOrgVariable: ["DELETE /orgs/{org}/actions/variables/{name}"],
		deleteRepoSecret: ["DELETE /repos/{owner}/{repo}/actions/secrets/{secret_name}"],
		deleteRepoVariable: ["DELETE /repos/{owner}/{repo}/actions/variables/{name}"],
		deleteSelfHostedRunnerFromOrg: ["DELETE /orgs/{org}/actions/runners/{runner_id}"],
		deleteSelfHostedRunnerFromRepo: ["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}"],
		deleteWorkflowRun: ["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}"],
		deleteWorkflowRunLogs: ["DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],
		disableSelectedRepositoryGithubActionsOrganization: ["DELETE /orgs/{org}/actions/permissions/repositories/{repository_id}"],
		disableWorkflow: ["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/disable"],
		downloadArtifact: ["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}"],
		downloadJobLogsForWorkflowRun: ["GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs"],
		downloadWorkflowRunAttemptLogs: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/logs"],
		downloadWorkflowRunLogs: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs"],
		enableSelectedRepositoryGithubActionsOrganization: ["PUT /orgs/{org}/actions/permissions/repositories/{repository_id}"],
		enableWorkflow: ["PUT /repos/{owner}/{repo}/actions/workflows/{workflow_id}/enable"],
		forceCancelWorkflowRun: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/force-cancel"],
		generateRunnerJitconfigForOrg: ["POST /orgs/{org}/actions/runners/generate-jitconfig"],
		generateRunnerJitconfigForRepo: ["POST /repos/{owner}/{repo}/actions/runners/generate-jitconfig"],
		getActionsCacheList: ["GET /repos/{owner}/{repo}/actions/caches"],
		getActionsCacheUsage: ["GET /repos/{owner}/{repo}/actions/cache/usage"],
		getActionsCacheUsageByRepoForOrg: ["GET /orgs/{org}/actions/cache/usage-by-repository"],
		getActionsCacheUsageForOrg: ["GET /orgs/{org}/actions/cache/usage"],
		getAllowedActionsOrganization: ["GET /orgs/{org}/actions/permissions/selected-actions"],
		getAllowedActionsRepository: ["GET /repos/{owner}/{repo}/actions/permissions/selected-actions"],
		getArtifact: ["GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}"],
		getCustomImageForOrg: ["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}"],
		getCustomImageVersionForOrg: ["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions/{version}"],
		getCustomOidcSubClaimForRepo: ["GET /repos/{owner}/{repo}/actions/oidc/customization/sub"],
		getEnvironmentPublicKey: ["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/public-key"],
		getEnvironmentSecret: ["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets/{secret_name}"],
		getEnvironmentVariable: ["GET /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
		getGithubActionsDefaultWorkflowPermissionsOrganization: ["GET /orgs/{org}/actions/permissions/workflow"],
		getGithubActionsDefaultWorkflowPermissionsRepository: ["GET /repos/{owner}/{repo}/actions/permissions/workflow"],
		getGithubActionsPermissionsOrganization: ["GET /orgs/{org}/actions/permissions"],
		getGithubActionsPermissionsRepository: ["GET /repos/{owner}/{repo}/actions/permissions"],
		getHostedRunnerForOrg: ["GET /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],
		getHostedRunnersGithubOwnedImagesForOrg: ["GET /orgs/{org}/actions/hosted-runners/images/github-owned"],
		getHostedRunnersLimitsForOrg: ["GET /orgs/{org}/actions/hosted-runners/limits"],
		getHostedRunnersMachineSpecsForOrg: ["GET /orgs/{org}/actions/hosted-runners/machine-sizes"],
		getHostedRunnersPartnerImagesForOrg: ["GET /orgs/{org}/actions/hosted-runners/images/partner"],
		getHostedRunnersPlatformsForOrg: ["GET /orgs/{org}/actions/hosted-runners/platforms"],
		getJobForWorkflowRun: ["GET /repos/{owner}/{repo}/actions/jobs/{job_id}"],
		getOrgPublicKey: ["GET /orgs/{org}/actions/secrets/public-key"],
		getOrgSecret: ["GET /orgs/{org}/actions/secrets/{secret_name}"],
		getOrgVariable: ["GET /orgs/{org}/actions/variables/{name}"],
		getPendingDeploymentsForRun: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],
		getRepoPermissions: [
			"GET /repos/{owner}/{repo}/actions/permissions",
			{},
			{ renamed: ["actions", "getGithubActionsPermissionsRepository"] }
		],
		getRepoPublicKey: ["GET /repos/{owner}/{repo}/actions/secrets/public-key"],
		getRepoSecret: ["GET /repos/{owner}/{repo}/actions/secrets/{secret_name}"],
		getRepoVariable: ["GET /repos/{owner}/{repo}/actions/variables/{name}"],
		getReviewsForRun: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals"],
		getSelfHostedRunnerForOrg: ["GET /orgs/{org}/actions/runners/{runner_id}"],
		getSelfHostedRunnerForRepo: ["GET /repos/{owner}/{repo}/actions/runners/{runner_id}"],
		getWorkflow: ["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}"],
		getWorkflowAccessToRepository: ["GET /repos/{owner}/{repo}/actions/permissions/access"],
		getWorkflowRun: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}"],
		getWorkflowRunAttempt: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}"],
		getWorkflowRunUsage: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing"],
		getWorkflowUsage: ["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/timing"],
		listArtifactsForRepo: ["GET /repos/{owner}/{repo}/actions/artifacts"],
		listCustomImageVersionsForOrg: ["GET /orgs/{org}/actions/hosted-runners/images/custom/{image_definition_id}/versions"],
		listCustomImagesForOrg: ["GET /orgs/{org}/actions/hosted-runners/images/custom"],
		listEnvironmentSecrets: ["GET /repos/{owner}/{repo}/environments/{environment_name}/secrets"],
		listEnvironmentVariables: ["GET /repos/{owner}/{repo}/environments/{environment_name}/variables"],
		listGithubHostedRunnersInGroupForOrg: ["GET /orgs/{org}/actions/runner-groups/{runner_group_id}/hosted-runners"],
		listHostedRunnersForOrg: ["GET /orgs/{org}/actions/hosted-runners"],
		listJobsForWorkflowRun: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs"],
		listJobsForWorkflowRunAttempt: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/attempts/{attempt_number}/jobs"],
		listLabelsForSelfHostedRunnerForOrg: ["GET /orgs/{org}/actions/runners/{runner_id}/labels"],
		listLabelsForSelfHostedRunnerForRepo: ["GET /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
		listOrgSecrets: ["GET /orgs/{org}/actions/secrets"],
		listOrgVariables: ["GET /orgs/{org}/actions/variables"],
		listRepoOrganizationSecrets: ["GET /repos/{owner}/{repo}/actions/organization-secrets"],
		listRepoOrganizationVariables: ["GET /repos/{owner}/{repo}/actions/organization-variables"],
		listRepoSecrets: ["GET /repos/{owner}/{repo}/actions/secrets"],
		listRepoVariables: ["GET /repos/{owner}/{repo}/actions/variables"],
		listRepoWorkflows: ["GET /repos/{owner}/{repo}/actions/workflows"],
		listRunnerApplicationsForOrg: ["GET /orgs/{org}/actions/runners/downloads"],
		listRunnerApplicationsForRepo: ["GET /repos/{owner}/{repo}/actions/runners/downloads"],
		listSelectedReposForOrgSecret: ["GET /orgs/{org}/actions/secrets/{secret_name}/repositories"],
		listSelectedReposForOrgVariable: ["GET /orgs/{org}/actions/variables/{name}/repositories"],
		listSelectedRepositoriesEnabledGithubActionsOrganization: ["GET /orgs/{org}/actions/permissions/repositories"],
		listSelfHostedRunnersForOrg: ["GET /orgs/{org}/actions/runners"],
		listSelfHostedRunnersForRepo: ["GET /repos/{owner}/{repo}/actions/runners"],
		listWorkflowRunArtifacts: ["GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts"],
		listWorkflowRuns: ["GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs"],
		listWorkflowRunsForRepo: ["GET /repos/{owner}/{repo}/actions/runs"],
		reRunJobForWorkflowRun: ["POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun"],
		reRunWorkflow: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun"],
		reRunWorkflowFailedJobs: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs"],
		removeAllCustomLabelsFromSelfHostedRunnerForOrg: ["DELETE /orgs/{org}/actions/runners/{runner_id}/labels"],
		removeAllCustomLabelsFromSelfHostedRunnerForRepo: ["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
		removeCustomLabelFromSelfHostedRunnerForOrg: ["DELETE /orgs/{org}/actions/runners/{runner_id}/labels/{name}"],
		removeCustomLabelFromSelfHostedRunnerForRepo: ["DELETE /repos/{owner}/{repo}/actions/runners/{runner_id}/labels/{name}"],
		removeSelectedRepoFromOrgSecret: ["DELETE /orgs/{org}/actions/secrets/{secret_name}/repositories/{repository_id}"],
		removeSelectedRepoFromOrgVariable: ["DELETE /orgs/{org}/actions/variables/{name}/repositories/{repository_id}"],
		reviewCustomGatesForRun: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/deployment_protection_rule"],
		reviewPendingDeploymentsForRun: ["POST /repos/{owner}/{repo}/actions/runs/{run_id}/pending_deployments"],
		setAllowedActionsOrganization: ["PUT /orgs/{org}/actions/permissions/selected-actions"],
		setAllowedActionsRepository: ["PUT /repos/{owner}/{repo}/actions/permissions/selected-actions"],
		setCustomLabelsForSelfHostedRunnerForOrg: ["PUT /orgs/{org}/actions/runners/{runner_id}/labels"],
		setCustomLabelsForSelfHostedRunnerForRepo: ["PUT /repos/{owner}/{repo}/actions/runners/{runner_id}/labels"],
		setCustomOidcSubClaimForRepo: ["PUT /repos/{owner}/{repo}/actions/oidc/customization/sub"],
		setGithubActionsDefaultWorkflowPermissionsOrganization: ["PUT /orgs/{org}/actions/permissions/workflow"],
		setGithubActionsDefaultWorkflowPermissionsRepository: ["PUT /repos/{owner}/{repo}/actions/permissions/workflow"],
		setGithubActionsPermissionsOrganization: ["PUT /orgs/{org}/actions/permissions"],
		setGithubActionsPermissionsRepository: ["PUT /repos/{owner}/{repo}/actions/permissions"],
		setSelectedReposForOrgSecret: ["PUT /orgs/{org}/actions/secrets/{secret_name}/repositories"],
		setSelectedReposForOrgVariable: ["PUT /orgs/{org}/actions/variables/{name}/repositories"],
		setSelectedRepositoriesEnabledGithubActionsOrganization: ["PUT /orgs/{org}/actions/permissions/repositories"],
		setWorkflowAccessToRepository: ["PUT /repos/{owner}/{repo}/actions/permissions/access"],
		updateEnvironmentVariable: ["PATCH /repos/{owner}/{repo}/environments/{environment_name}/variables/{name}"],
		updateHostedRunnerForOrg: ["PATCH /orgs/{org}/actions/hosted-runners/{hosted_runner_id}"],
		updateOrgVariable: ["PATCH /orgs/{org}/actions/variables/{name}"],
		updateRepoVariable: ["PATCH /repos/{owner}/{repo}/actions/variables/{name}"]
	},
	activity: {
		checkRepoIsStarredByAuthenticatedUser: ["GET /user/starred/{owner}/{repo}"],
		deleteRepoSubscription: ["DELETE /repos/{owner}/{repo}/subscription"],
		deleteThreadSubscription: ["DELETE /notifications/threads/{thread_id}/subscription"],
		getFeeds: ["GET /feeds"],
		getRepoSubscription: ["GET /repos/{owner}/{repo}/subscription"],
		getThread: ["GET /notifications/threads/{thread_id}"],
		getThreadSubscriptionForAuthenticatedUser: ["GET /notifications/threads/{thread_id}/subscription"],
		listEventsForAuthenticatedUser: ["GET /users/{username}/events"],
		listNotificationsForAuthenticatedUser: ["GET /notifications"],
		listOrgEventsForAuthenticatedUser: ["GET /users/{username}/events/orgs/{org}"],
		listPublicEvents: ["GET /events"],
		listPublicEventsForRepoNetwork: ["GET /networks/{owner}/{repo}/events"],
		listPublicEventsForUser: ["GET /users/{username}/events/public"],
		listPublicOrgEvents: ["GET /orgs/{org}/events"],
		listReceivedEventsForUser: ["GET /users/{username}/received_events"],
		listReceivedPublicEventsForUser: ["GET /users/{username}/received_events/public"],
		listRepoEvents: ["GET /repos/{owner}/{repo}/events"],
		listRepoNotificationsForAuthenticatedUser: ["GET /repos/{owner}/{repo}/notifications"],
		listReposStarredByAuthenticatedUser: ["GET /user/starred"],
		listReposStarredByUser: ["GET /users/{username}/starred"],
		listReposWatchedByUser: ["GET /users/{username}/subscriptions"],
		listStargazersForRepo: ["GET /repos/{owner}/{repo}/stargazers"],
		listWatchedReposForAuthenticatedUser: ["GET /user/subscriptions"],
		listWatchersForRepo: ["GET /repos/{owner}/{repo}/subscribers"],
		markNotificationsAsRead: ["PUT /notifications"],
		markRepoNotificationsAsRead: ["PUT /repos/{owner}/{repo}/notifications"],
		markThreadAsDone: ["DELETE /notifications/threads/{thread_id}"],
		markThreadAsRead: ["PATCH /notifications/threads/{thread_id}"],
		setRepoSubscription: ["PUT /repos/{owner}/{repo}/subscription"],
		setThreadSubscription: ["PUT /notifications/threads/{thread_id}/subscription"],
		starRepoForAuthenticatedUser: ["PUT /user/starred/{owner}/{repo}"],
		unstarRepoForAuthenticatedUser: ["DELETE /user/starred/{owner}/{repo}"]
	},
	apps: {
		addRepoToInstallation: [
			"PUT /user/installations/{installation_id}/repositories/{repository_id}",
			{},
			{ renamed: ["apps", "addRepoToInstallationForAuthenticatedUser"] }
		],
		addRepoToInstallationForAuthenticatedUser: ["PUT /user/installations/{installation_id}/repositories/{repository_id}"],
		checkToken: ["POST /applications/{client_id}/token"],
		createFromManifest: ["POST /app-manifests/{code}/conversions"],
		createInstallationAccessToken: ["POST /app/installations/{installation_id}/access_tokens"],
		deleteAuthorization: ["DELETE /applications/{client_id}/grant"],
		deleteInstallation: ["DELETE /app/installations/{installation_id}"],
		deleteToken: ["DELETE /applications/{client_id}/token"],
		getAuthenticated: ["GET /app"],
		getBySlug: ["GET /apps/{app_slug}"],
		getInstallation: ["GET /app/installations/{installation_id}"],
		getOrgInstallation: ["GET /orgs/{org}/installation"],
		getRepoInstallation: ["GET /repos/{owner}/{repo}/installation"],
		getSubscriptionPlanForAccount: ["GET /marketplace_listing/accounts/{account_id}"],
		getSubscriptionPlanForAccountStubbed: ["GET /marketplace_listing/stubbed/accounts/{account_id}"],
		getUserInstallation: ["GET /users/{username}/installation"],
		getWebhookConfigForApp: ["GET /app/hook/config"],
		getWebhookDelivery: ["GET /app/hook/deliveries/{delivery_id}"],
		listAccountsForPlan: ["GET /marketplace_listing/plans/{plan_id}/accounts"],
		listAccountsForPlanStubbed: ["GET /marketplace_listing/stubbed/plans/{plan_id}/accounts"],
		listInstallationReposForAuthenticatedUser: ["GET /user/installations/{installation_id}/repositories"],
		listInstallationRequestsForAuthenticatedApp: ["GET /app/installation-requests"],
		listInstallations: ["GET /app/installations"],
		listInstallationsForAuthenticatedUser: ["GET /user/installations"],
		listPlans: ["GET /marketplace_listing/plans"],
		listPlansStubbed: ["GET /marketplace_listing/stubbed/plans"],
		listReposAccessibleToInstallation: ["GET /installation/repositories"],
		listSubscriptionsForAuthenticatedUser: ["GET /user/marketplace_purchases"],
		listSubscriptionsForAuthenticatedUserStubbed: ["GET /user/marketplace_purchases/stubbed"],
		listWebhookDeliveries: ["GET /app/hook/deliveries"],
		redeliverWebhookDelivery: ["POST /app/hook/deliveries/{delivery_id}/attempts"],
		removeRepoFromInstallation: [
			"DELETE /user/installations/{installation_id}/repositories/{repository_id}",
			{},
			{ renamed: ["apps", "removeRepoFromInstallationForAuthenticatedUser"] }
		],
		removeRepoFromInstallationForAuthenticatedUser: ["DELETE /user/installations/{installation_id}/repositories/{repository_id}"],
		resetToken: ["PATCH /applications/{client_id}/token"],
		revokeInstallationAccessToken: ["DELETE /installation/token"],
		scopeToken: ["POST /applications/{client_id}/token/scoped"],
		suspendInstallation: ["PUT /app/installations/{installation_id}/suspended"],
		unsuspendInstallation: ["DELETE /app/installations/{installation_id}/suspended"],
		updateWebhookConfigForApp: ["PATCH /app/hook/config"]
	},
	billing: {
		getGithubActionsBillingOrg: ["GET /orgs/{org}/settings/billing/actions"],
		getGithubActionsBillingUser: ["GET /users/{username}/settings/billing/actions"],
		getGithubBillingPremiumRequestUsageReportOrg: ["GET /organizations/{org}/settings/billing/premium_request/usage"],
		getGithubBillingPremiumRequestUsageReportUser: ["GET /users/{username}/settings/billing/premium_request/usage"],
		getGithubBillingUsageReportOrg: ["GET /organizations/{org}/settings/billing/usage"],
		getGithubBillingUsageReportUser: ["GET /users/{username}/settings/billing/usage"],
		getGithubPackagesBillingOrg: ["GET /orgs/{org}/settings/billing/packages"],
		getGithubPackagesBillingUser: ["GET /users/{username}/settings/billing/packages"],
		getSharedStorageBillingOrg: ["GET /orgs/{org}/settings/billing/shared-storage"],
		getSharedStorageBillingUser: ["GET /users/{username}/settings/billing/shared-storage"]
	},
	campaigns: {
		createCampaign: ["POST /orgs/{org}/campaigns"],
		deleteCampaign: ["DELETE /orgs/{org}/campaigns/{campaign_number}"],
		getCampaignSummary: ["GET /orgs/{org}/campaigns/{campaign_number}"],
		listOrgCampaigns: ["GET /orgs/{org}/campaigns"],
		updateCampaign: ["PATCH /orgs/{org}/campaigns/{campaign_number}"]
	},
	checks: {
		create: ["POST /repos/{owner}/{repo}/check-runs"],
		createSuite: ["POST /repos/{owner}/{repo}/check-suites"],
		get: ["GET /repos/{owner}/{repo}/check-runs/{check_run_id}"],
		getSuite: ["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}"],
		listAnnotations: ["GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations"],
		listForRef: ["GET /repos/{owner}/{repo}/commits/{ref}/check-runs"],
		listForSuite: ["GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs"],
		listSuitesForRef: ["GET /repos/{owner}/{repo}/commits/{ref}/check-suites"],
		rerequestRun: ["POST /repos/{owner}/{repo}/check-runs/{check_run_id}/rerequest"],
		rerequestSuite: ["POST /repos/{owner}/{repo}/check-suites/{check_suite_id}/rerequest"],
		setSuitesPreferences: ["PATCH /repos/{owner}/{repo}/check-suites/preferences"],
		update: ["PATCH /repos/{owner}/{repo}/check-runs/{check_run_id}"]
	},
	codeScanning: {
		commitAutofix: ["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix/commits"],
		createAutofix: ["POST /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],
		createVariantAnalysis: ["POST /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses"],
		deleteAnalysis: ["DELETE /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}{?confirm_delete}"],
		deleteCodeqlDatabase: ["DELETE /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],
		getAlert: [
			"GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}",
			{},
			{ renamedParameters: { alert_id: "alert_number" } }
		],
		getAnalysis: ["GET /repos/{owner}/{repo}/code-scanning/analyses/{analysis_id}"],
		getAutofix: ["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/autofix"],
		getCodeqlDatabase: ["GET /repos/{owner}/{repo}/code-scanning/codeql/databases/{language}"],
		getDefaultSetup: ["GET /repos/{owner}/{repo}/code-scanning/default-setup"],
		getSarif: ["GET /repos/{owner}/{repo}/code-scanning/sarifs/{sarif_id}"],
		getVariantAnalysis: ["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}"],
		getVariantAnalysisRepoTask: ["GET /repos/{owner}/{repo}/code-scanning/codeql/variant-analyses/{codeql_variant_analysis_id}/repos/{repo_owner}/{repo_name}"],
		listAlertInstances: ["GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances"],
		listAlertsForOrg: ["GET /orgs/{org}/code-scanning/alerts"],
		listAlertsForRepo: ["GET /repos/{owner}/{repo}/code-scanning/alerts"],
		listAlertsInstances: [
			"GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}/instances",
			{},
			{ renamed: ["codeScanning", "listAlertInstances"] }
		],
		listCodeqlDatabases: ["GET /repos/{owner}/{repo}/code-scanning/codeql/databases"],
		listRecentAnalyses: ["GET /repos/{owner}/{repo}/code-scanning/analyses"],
		updateAlert: ["PATCH /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}"],
		updateDefaultSetup: ["PATCH /repos/{owner}/{repo}/code-scanning/default-setup"],
		uploadSarif: ["POST /repos/{owner}/{repo}/code-scanning/sarifs"]
	},
	codeSecurity: {
		attachConfiguration: ["POST /orgs/{org}/code-security/configurations/{configuration_id}/attach"],
		attachEnterpriseConfiguration: ["POST /enterprises/{enterprise}/code-security/configurations/{configuration_id}/attach"],
		createConfiguration: ["POST /orgs/{org}/code-security/configurations"],
		createConfigurationForEnterprise: ["POST /enterprises/{enterprise}/code-security/configurations"],
		deleteConfiguration: ["DELETE /orgs/{org}/code-security/configurations/{configuration_id}"],
		deleteConfigurationForEnterprise: ["DELETE /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],
		detachConfiguration: ["DELETE /orgs/{org}/code-security/configurations/detach"],
		getConfiguration: ["GET /orgs/{org}/code-security/configurations/{configuration_id}"],
		getConfigurationForRepository: ["GET /repos/{owner}/{repo}/code-security-configuration"],
		getConfigurationsForEnterprise: ["GET /enterprises/{enterprise}/code-security/configurations"],
		getConfigurationsForOrg: ["GET /orgs/{org}/code-security/configurations"],
		getDefaultConfigurations: ["GET /orgs/{org}/code-security/configurations/defaults"],
		getDefaultConfigurationsForEnterprise: ["GET /enterprises/{enterprise}/code-security/configurations/defaults"],
		getRepositoriesForConfiguration: ["GET /orgs/{org}/code-security/configurations/{configuration_id}/repositories"],
		getRepositoriesForEnterpriseConfiguration: ["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}/repositories"],
		getSingleConfigurationForEnterprise: ["GET /enterprises/{enterprise}/code-security/configurations/{configuration_id}"],
		setConfigurationAsDefault: ["PUT /orgs/{org}/code-security/configurations/{configuration_id}/defaults"],
		setConfigurationAsDefaultForEnterprise: ["PUT /enterprises/{enterprise}/code-security/configurations/{configuration_id}/defaults"],
		updateConfiguration: ["PATCH /orgs/{org}/code-security/configurations/{configuration_id}"],
		updateEnterpriseConfiguration: ["PATCH /enterprises/{enterprise}/code-security/configurations/{configuration_id}"]
	},
	codesOfConduct: {
		getAllCodesOfConduct: ["GET /codes_of_conduct"],
		getConductCode: ["GET /codes_of_conduct/{key}"]
	},
	codespaces: {
		addRepositoryForSecretForAuthenticatedUser: ["PUT /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
		addSelectedRepoToOrgSecret: ["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
		checkPermissionsForDevcontainer: ["GET /repos/{owner}/{repo}/codespaces/permissions_check"],
		codespaceMachinesForAuthenticatedUser: ["GET /user/codespaces/{codespace_name}/machines"],
		createForAuthenticatedUser: ["POST /user/codespaces"],
		createOrUpdateOrgSecret: ["PUT /orgs/{org}/codespaces/secrets/{secret_name}"],
		createOrUpdateRepoSecret: ["PUT /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],
		createOrUpdateSecretForAuthenticatedUser: ["PUT /user/codespaces/secrets/{secret_name}"],
		createWithPrForAuthenticatedUser: ["POST /repos/{owner}/{repo}/pulls/{pull_number}/codespaces"],
		createWithRepoForAuthenticatedUser: ["POST /repos/{owner}/{repo}/codespaces"],
		deleteForAuthenticatedUser: ["DELETE /user/codespaces/{codespace_name}"],
		deleteFromOrganization: ["DELETE /orgs/{org}/members/{username}/codespaces/{codespace_name}"],
		deleteOrgSecret: ["DELETE /orgs/{org}/codespaces/secrets/{secret_name}"],
		deleteRepoSecret: ["DELETE /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],
		deleteSecretForAuthenticatedUser: ["DELETE /user/codespaces/secrets/{secret_name}"],
		exportForAuthenticatedUser: ["POST /user/codespaces/{codespace_name}/exports"],
		getCodespacesForUserInOrg: ["GET /orgs/{org}/members/{username}/codespaces"],
		getExportDetailsForAuthenticatedUser: ["GET /user/codespaces/{codespace_name}/exports/{export_id}"],
		getForAuthenticatedUser: ["GET /user/codespaces/{codespace_name}"],
		getOrgPublicKey: ["GET /orgs/{org}/codespaces/secrets/public-key"],
		getOrgSecret: ["GET /orgs/{org}/codespaces/secrets/{secret_name}"],
		getPublicKeyForAuthenticatedUser: ["GET /user/codespaces/secrets/public-key"],
		getRepoPublicKey: ["GET /repos/{owner}/{repo}/codespaces/secrets/public-key"],
		getRepoSecret: ["GET /repos/{owner}/{repo}/codespaces/secrets/{secret_name}"],
		getSecretForAuthenticatedUser: ["GET /user/codespaces/secrets/{secret_name}"],
		listDevcontainersInRepositoryForAuthenticatedUser: ["GET /repos/{owner}/{repo}/codespaces/devcontainers"],
		listForAuthenticatedUser: ["GET /user/codespaces"],
		listInOrganization: [
			"GET /orgs/{org}/codespaces",
			{},
			{ renamedParameters: { org_id: "org" } }
		],
		listInRepositoryForAuthenticatedUser: ["GET /repos/{owner}/{repo}/codespaces"],
		listOrgSecrets: ["GET /orgs/{org}/codespaces/secrets"],
		listRepoSecrets: ["GET /repos/{owner}/{repo}/codespaces/secrets"],
		listRepositoriesForSecretForAuthenticatedUser: ["GET /user/codespaces/secrets/{secret_name}/repositories"],
		listSecretsForAuthenticatedUser: ["GET /user/codespaces/secrets"],
		listSelectedReposForOrgSecret: ["GET /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],
		preFlightWithRepoForAuthenticatedUser: ["GET /repos/{owner}/{repo}/codespaces/new"],
		publishForAuthenticatedUser: ["POST /user/codespaces/{codespace_name}/publish"],
		removeRepositoryForSecretForAuthenticatedUser: ["DELETE /user/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
		removeSelectedRepoFromOrgSecret: ["DELETE /orgs/{org}/codespaces/secrets/{secret_name}/repositories/{repository_id}"],
		repoMachinesForAuthenticatedUser: ["GET /repos/{owner}/{repo}/codespaces/machines"],
		setRepositoriesForSecretForAuthenticatedUser: ["PUT /user/codespaces/secrets/{secret_name}/repositories"],
		setSelectedReposForOrgSecret: ["PUT /orgs/{org}/codespaces/secrets/{secret_name}/repositories"],
		startForAuthenticatedUser: ["POST /user/codespaces/{codespace_name}/start"],
		stopForAuthenticatedUser: ["POST /user/codespaces/{codespace_name}/stop"],
		stopInOrganization: ["POST /orgs/{org}/members/{username}/codespaces/{codespace_name}/stop"],
		updateForAuthenticatedUser: ["PATCH /user/codespaces/{codespace_name}"]
	},
	copilot: {
		addCopilotSeatsForTeams: ["POST /orgs/{org}/copilot/billing/selected_teams"],
		addCopilotSeatsForUsers: ["POST /orgs/{org}/copilot/billing/selected_users"],
		cancelCopilotSeatAssignmentForTeams: ["DELETE /orgs/{org}/copilot/billing/selected_teams"],
		cancelCopilotSeatAssignmentForUsers: ["DELETE /orgs/{org}/copilot/billing/selected_users"],
		copilotMetricsForOrganization: ["GET /orgs/{org}/copilot/metrics"],
		copilotMetricsForTeam: ["GET /orgs/{org}/team/{team_slug}/copilot/metrics"],
		getCopilotOrganizationDetails: ["GET /orgs/{org}/copilot/billing"],
		getCopilotSeatDetailsForUser: ["GET /orgs/{org}/members/{username}/copilot"],
		listCopilotSeats: ["GET /orgs/{org}/copilot/billing/seats"]
	},
	credentials: { revoke: ["POST /credentials/revoke"] },
	dependabot: {
		addSelectedRepoToOrgSecret: ["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],
		createOrUpdateOrgSecret: ["PUT /orgs/{org}/dependabot/secrets/{secret_name}"],
		createOrUpdateRepoSecret: ["PUT /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],
		deleteOrgSecret: ["DELETE /orgs/{org}/dependabot/secrets/{secret_name}"],
		deleteRepoSecret: ["DELETE /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],
		getAlert: ["GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],
		getOrgPublicKey: ["GET /orgs/{org}/dependabot/secrets/public-key"],
		getOrgSecret: ["GET /orgs/{org}/dependabot/secrets/{secret_name}"],
		getRepoPublicKey: ["GET /repos/{owner}/{repo}/dependabot/secrets/public-key"],
		getRepoSecret: ["GET /repos/{owner}/{repo}/dependabot/secrets/{secret_name}"],
		listAlertsForEnterprise: ["GET /enterprises/{enterprise}/dependabot/alerts"],
		listAlertsForOrg: ["GET /orgs/{org}/dependabot/alerts"],
		listAlertsForRepo: ["GET /repos/{owner}/{repo}/dependabot/alerts"],
		listOrgSecrets: ["GET /orgs/{org}/dependabot/secrets"],
		listRepoSecrets: ["GET /repos/{owner}/{repo}/dependabot/secrets"],
		listSelectedReposForOrgSecret: ["GET /orgs/{org}/dependabot/secrets/{secret_name}/repositories"],
		removeSelectedRepoFromOrgSecret: ["DELETE /orgs/{org}/dependabot/secrets/{secret_name}/repositories/{repository_id}"],
		repositoryAccessForOrg: ["GET /organizations/{org}/dependabot/repository-access"],
		setRepositoryAccessDefaultLevel: ["PUT /organizations/{org}/dependabot/repository-access/default-level"],
		setSelectedReposForOrgSecret: ["PUT /orgs/{org}/dependabot/secrets/{secret_name}/repositories"],
		updateAlert: ["PATCH /repos/{owner}/{repo}/dependabot/alerts/{alert_number}"],
		updateRepositoryAccessForOrg: ["PATCH /organizations/{org}/dependabot/repository-access"]
	},
	dependencyGraph: {
		createRepositorySnapshot: ["POST /repos/{owner}/{repo}/dependency-graph/snapshots"],
		diffRange: ["GET /repos/{owner}/{repo}/dependency-graph/compare/{basehead}"],
		exportSbom: ["GET /repos/{owner}/{repo}/dependency-graph/sbom"]
	},
	emojis: { get: ["GET /emojis"] },
	enterpriseTeamMemberships: {
		add: ["PUT /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],
		bulkAdd: ["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/add"],
		bulkRemove: ["POST /enterprises/{enterprise}/teams/{enterprise-team}/memberships/remove"],
		get: ["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"],
		list: ["GET /enterprises/{enterprise}/teams/{enterprise-team}/memberships"],
		remove: ["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/memberships/{username}"]
	},
	enterpriseTeamOrganizations: {
		add: ["PUT /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],
		bulkAdd: ["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/add"],
		bulkRemove: ["POST /enterprises/{enterprise}/teams/{enterprise-team}/organizations/remove"],
		delete: ["DELETE /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],
		getAssignment: ["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations/{org}"],
		getAssignments: ["GET /enterprises/{enterprise}/teams/{enterprise-team}/organizations"]
	},
	enterpriseTeams: {
		create: ["POST /enterprises/{enterprise}/teams"],
		delete: ["DELETE /enterprises/{enterprise}/teams/{team_slug}"],
		get: ["GET /enterprises/{enterprise}/teams/{team_slug}"],
		list: ["GET /enterprises/{enterprise}/teams"],
		update: ["PATCH /enterprises/{enterprise}/teams/{team_slug}"]
	},
	gists: {
		checkIsStarred: ["GET /gists/{gist_id}/star"],
		create: ["POST /gists"],
		createComment: ["POST /gists/{gist_id}/comments"],
		delete: ["DELETE /gists/{gist_id}"],
		deleteComment: ["DELETE /gists/{gist_id}/comments/{comment_id}"],
		fork: ["POST /gists/{gist_id}/forks"],
		get: ["GET /gists/{gist_id}"],
		getComment: ["GET /gists/{gist_id}/comments/{comment_id}"],
		getRevision: ["GET /gists/{gist_id}/{sha}"],
		list: ["GET /gists"],
		listComments: ["GET /gists/{gist_id}/comments"],
		listCommits: ["GET /gists/{gist_id}/commits"],
		listForUser: ["GET /users/{username}/gists"],
		listForks: ["GET /gists/{gist_id}/forks"],
		listPublic: ["GET /gists/public"],
		listStarred: ["GET /gists/starred"],
		star: ["PUT /gists/{gist_id}/star"],
		unstar: ["DELETE /gists/{gist_id}/star"],
		update: ["PATCH /gists/{gist_id}"],
		updateComment: ["PATCH /gists/{gist_id}/comments/{comment_id}"]
	},
	git: {
		createBlob: ["POST /repos/{owner}/{repo}/git/blobs"],
		createCommit: ["POST /repos/{owner}/{repo}/git/commits"],
		createRef: ["POST /repos/{owner}/{repo}/git/refs"],
		createTag: ["POST /repos/{owner}/{repo}/git/tags"],
		createTree: ["POST /repos/{owner}/{repo}/git/trees"],
		deleteRef: ["DELETE /repos/{owner}/{repo}/git/refs/{ref}"],
		getBlob: ["GET /repos/{owner}/{repo}/git/blobs/{file_sha}"],
		getCommit: ["GET /repos/{owner}/{repo}/git/commits/{commit_sha}"],
		getRef: ["GET /repos/{owner}/{repo}/git/ref/{ref}"],
		getTag: ["GET /repos/{owner}/{repo}/git/tags/{tag_sha}"],
		getTree: ["GET /repos/{owner}/{repo}/git/trees/{tree_sha}"],
		listMatchingRefs: ["GET /repos/{owner}/{repo}/git/matching-refs/{ref}"],
		updateRef: ["PATCH /repos/{owner}/{repo}/git/refs/{ref}"]
	},
	gitignore: {
		getAllTemplates: ["GET /gitignore/templates"],
		getTemplate: ["GET /gitignore/templates/{name}"]
	},
	hostedCompute: {
		createNetworkConfigurationForOrg: ["POST /orgs/{org}/settings/network-configurations"],
		deleteNetworkConfigurationFromOrg: ["DELETE /orgs/{org}/settings/network-configurations/{network_configuration_id}"],
		getNetworkConfigurationForOrg: ["GET /orgs/{org}/settings/network-configurations/{network_configuration_id}"],
		getNetworkSettingsForOrg: ["GET /orgs/{org}/settings/network-settings/{network_settings_id}"],
		listNetworkConfigurationsForOrg: ["GET /orgs/{org}/settings/network-configurations"],
		updateNetworkConfigurationForOrg: ["PATCH /orgs/{org}/settings/network-configurations/{network_configuration_id}"]
	},
	interactions: {
		getRestrictionsForAuthenticatedUser: ["GET /user/interaction-limits"],
		getRestrictionsForOrg: ["GET /orgs/{org}/interaction-limits"],
		getRestrictionsForRepo: ["GET /repos/{owner}/{repo}/interaction-limits"],
		getRestrictionsForYourPublicRepos: [
			"GET /user/interaction-limits",
			{},
			{ renamed: ["interactions", "getRestrictionsForAuthenticatedUser"] }
		],
		removeRestrictionsForAuthenticatedUser: ["DELETE /user/interaction-limits"],
		removeRestrictionsForOrg: ["DELETE /orgs/{org}/interaction-limits"],
		removeRestrictionsForRepo: ["DELETE /repos/{owner}/{repo}/interaction-limits"],
		removeRestrictionsForYourPublicRepos: [
			"DELETE /user/interaction-limits",
			{},
			{ renamed: ["interactions", "removeRestrictionsForAuthenticatedUser"] }
		],
		setRestrictionsForAuthenticatedUser: ["PUT /user/interaction-limits"],
		setRestrictionsForOrg: ["PUT /orgs/{org}/interaction-limits"],
		setRestrictionsForRepo: ["PUT /repos/{owner}/{repo}/interaction-limits"],
		setRestrictionsForYourPublicRepos: [
			"PUT /user/interaction-limits",
			{},
			{ renamed: ["interactions", "setRestrictionsForAuthenticatedUser"] }
		]
	},
	issues: {
		addAssignees: ["POST /repos/{owner}/{repo}/issues/{issue_number}/assignees"],
		addBlockedByDependency: ["POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],
		addLabels: ["POST /repos/{owner}/{repo}/issues/{issue_number}/labels"],
		addSubIssue: ["POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],
		checkUserCanBeAssigned: ["GET /repos/{owner}/{repo}/assignees/{assignee}"],
		checkUserCanBeAssignedToIssue: ["GET /repos/{owner}/{repo}/issues/{issue_number}/assignees/{assignee}"],
		create: ["POST /repos/{owner}/{repo}/issues"],
		createComment: ["POST /repos/{owner}/{repo}/issues/{issue_number}/comments"],
		createLabel: ["POST /repos/{owner}/{repo}/labels"],
		createMilestone: ["POST /repos/{owner}/{repo}/milestones"],
		deleteComment: ["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}"],
		deleteLabel: ["DELETE /repos/{owner}/{repo}/labels/{name}"],
		deleteMilestone: ["DELETE /repos/{owner}/{repo}/milestones/{milestone_number}"],
		get: ["GET /repos/{owner}/{repo}/issues/{issue_number}"],
		getComment: ["GET /repos/{owner}/{repo}/issues/comments/{comment_id}"],
		getEvent: ["GET /repos/{owner}/{repo}/issues/events/{event_id}"],
		getLabel: ["GET /repos/{owner}/{repo}/labels/{name}"],
		getMilestone: ["GET /repos/{owner}/{repo}/milestones/{milestone_number}"],
		getParent: ["GET /repos/{owner}/{repo}/issues/{issue_number}/parent"],
		list: ["GET /issues"],
		listAssignees: ["GET /repos/{owner}/{repo}/assignees"],
		listComments: ["GET /repos/{owner}/{repo}/issues/{issue_number}/comments"],
		listCommentsForRepo: ["GET /repos/{owner}/{repo}/issues/comments"],
		listDependenciesBlockedBy: ["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by"],
		listDependenciesBlocking: ["GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocking"],
		listEvents: ["GET /repos/{owner}/{repo}/issues/{issue_number}/events"],
		listEventsForRepo: ["GET /repos/{owner}/{repo}/issues/events"],
		listEventsForTimeline: ["GET /repos/{owner}/{repo}/issues/{issue_number}/timeline"],
		listForAuthenticatedUser: ["GET /user/issues"],
		listForOrg: ["GET /orgs/{org}/issues"],
		listForRepo: ["GET /repos/{owner}/{repo}/issues"],
		listLabelsForMilestone: ["GET /repos/{owner}/{repo}/milestones/{milestone_number}/labels"],
		listLabelsForRepo: ["GET /repos/{owner}/{repo}/labels"],
		listLabelsOnIssue: ["GET /repos/{owner}/{repo}/issues/{issue_number}/labels"],
		listMilestones: ["GET /repos/{owner}/{repo}/milestones"],
		listSubIssues: ["GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues"],
		lock: ["PUT /repos/{owner}/{repo}/issues/{issue_number}/lock"],
		removeAllLabels: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels"],
		removeAssignees: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees"],
		removeDependencyBlockedBy: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by/{issue_id}"],
		removeLabel: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}"],
		removeSubIssue: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue"],
		reprioritizeSubIssue: ["PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority"],
		setLabels: ["PUT /repos/{owner}/{repo}/issues/{issue_number}/labels"],
		unlock: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/lock"],
		update: ["PATCH /repos/{owner}/{repo}/issues/{issue_number}"],
		updateComment: ["PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"],
		updateLabel: ["PATCH /repos/{owner}/{repo}/labels/{name}"],
		updateMilestone: ["PATCH /repos/{owner}/{repo}/milestones/{milestone_number}"]
	},
	licenses: {
		get: ["GET /licenses/{license}"],
		getAllCommonlyUsed: ["GET /licenses"],
		getForRepo: ["GET /repos/{owner}/{repo}/license"]
	},
	markdown: {
		render: ["POST /markdown"],
		renderRaw: ["POST /markdown/raw", { headers: { "content-type": "text/plain; charset=utf-8" } }]
	},
	meta: {
		get: ["GET /meta"],
		getAllVersions: ["GET /versions"],
		getOctocat: ["GET /octocat"],
		getZen: ["GET /zen"],
		root: ["GET /"]
	},
	migrations: {
		deleteArchiveForAuthenticatedUser: ["DELETE /user/migrations/{migration_id}/archive"],
		deleteArchiveForOrg: ["DELETE /orgs/{org}/migrations/{migration_id}/archive"],
		downloadArchiveForOrg: ["GET /orgs/{org}/migrations/{migration_id}/archive"],
		getArchiveForAuthenticatedUser: ["GET /user/migrations/{migration_id}/archive"],
		getStatusForAuthenticatedUser: ["GET /user/migrations/{migration_id}"],
		getStatusForOrg: ["GET /orgs/{org}/migrations/{migration_id}"],
		listForAuthenticatedUser: ["GET /user/migrations"],
		listForOrg: ["GET /orgs/{org}/migrations"],
		listReposForAuthenticatedUser: ["GET /user/migrations/{migration_id}/repositories"],
		listReposForOrg: ["GET /orgs/{org}/migrations/{migration_id}/repositories"],
		listReposForUser: [
			"GET /user/migrations/{migration_id}/repositories",
			{},
			{ renamed: ["migrations", "listReposForAuthenticatedUser"] }
		],
		startForAuthenticatedUser: ["POST /user/migrations"],
		startForOrg: ["POST /orgs/{org}/migrations"],
		unlockRepoForAuthenticatedUser: ["DELETE /user/migrations/{migration_id}/repos/{repo_name}/lock"],
		unlockRepoForOrg: ["DELETE /orgs/{org}/migrations/{migration_id}/repos/{repo_name}/lock"]
	},
	oidc: {
		getOidcCustomSubTemplateForOrg: ["GET /orgs/{org}/actions/oidc/customization/sub"],
		updateOidcCustomSubTemplateForOrg: ["PUT /orgs/{org}/actions/oidc/customization/sub"]
	},
	orgs: {
		addSecurityManagerTeam: [
			"PUT /orgs/{org}/security-managers/teams/{team_slug}",
			{},
			{ deprecated: "octokit.rest.orgs.addSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#add-a-security-manager-team" }
		],
		assignTeamToOrgRole: ["PUT /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],
		assignUserToOrgRole: ["PUT /orgs/{org}/organization-roles/users/{username}/{role_id}"],
		blockUser: ["PUT /orgs/{org}/blocks/{username}"],
		cancelInvitation: ["DELETE /orgs/{org}/invitations/{invitation_id}"],
		checkBlockedUser: ["GET /orgs/{org}/blocks/{username}"],
		checkMembershipForUser: ["GET /orgs/{org}/members/{username}"],
		checkPublicMembershipForUser: ["GET /orgs/{org}/public_members/{username}"],
		convertMemberToOutsideCollaborator: ["PUT /orgs/{org}/outside_collaborators/{username}"],
		createArtifactStorageRecord: ["POST /orgs/{org}/artifacts/metadata/storage-record"],
		createInvitation: ["POST /orgs/{org}/invitations"],
		createIssueType: ["POST /orgs/{org}/issue-types"],
		createWebhook: ["POST /orgs/{org}/hooks"],
		customPropertiesForOrgsCreateOrUpdateOrganizationValues: ["PATCH /organizations/{org}/org-properties/values"],
		customPropertiesForOrgsGetOrganizationValues: ["GET /organizations/{org}/org-properties/values"],
		customPropertiesForReposCreateOrUpdateOrganizationDefinition: ["PUT /orgs/{org}/properties/schema/{custom_property_name}"],
		customPropertiesForReposCreateOrUpdateOrganizationDefinitions: ["PATCH /orgs/{org}/properties/schema"],
		customPropertiesForReposCreateOrUpdateOrganizationValues: ["PATCH /orgs/{org}/properties/values"],
		customPropertiesForReposDeleteOrganizationDefinition: ["DELETE /orgs/{org}/properties/schema/{custom_property_name}"],
		customPropertiesForReposGetOrganizationDefinition: ["GET /orgs/{org}/properties/schema/{custom_property_name}"],
		customPropertiesForReposGetOrganizationDefinitions: ["GET /orgs/{org}/properties/schema"],
		customPropertiesForReposGetOrganizationValues: ["GET /orgs/{org}/properties/values"],
		delete: ["DELETE /orgs/{org}"],
		deleteAttestationsBulk: ["POST /orgs/{org}/attestations/delete-request"],
		deleteAttestationsById: ["DELETE /orgs/{org}/attestations/{attestation_id}"],
		deleteAttestationsBySubjectDigest: ["DELETE /orgs/{org}/attestations/digest/{subject_digest}"],
		deleteIssueType: ["DELETE /orgs/{org}/issue-types/{issue_type_id}"],
		deleteWebhook: ["DELETE /orgs/{org}/hooks/{hook_id}"],
		disableSelectedRepositoryImmutableReleasesOrganization: ["DELETE /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],
		enableSelectedRepositoryImmutableReleasesOrganization: ["PUT /orgs/{org}/settings/immutable-releases/repositories/{repository_id}"],
		get: ["GET /orgs/{org}"],
		getImmutableReleasesSettings: ["GET /orgs/{org}/settings/immutable-releases"],
		getImmutableReleasesSettingsRepositories: ["GET /orgs/{org}/settings/immutable-releases/repositories"],
		getMembershipForAuthenticatedUser: ["GET /user/memberships/orgs/{org}"],
		getMembershipForUser: ["GET /orgs/{org}/memberships/{username}"],
		getOrgRole: ["GET /orgs/{org}/organization-roles/{role_id}"],
		getOrgRulesetHistory: ["GET /orgs/{org}/rulesets/{ruleset_id}/history"],
		getOrgRulesetVersion: ["GET /orgs/{org}/rulesets/{ruleset_id}/history/{version_id}"],
		getWebhook: ["GET /orgs/{org}/hooks/{hook_id}"],
		getWebhookConfigForOrg: ["GET /orgs/{org}/hooks/{hook_id}/config"],
		getWebhookDelivery: ["GET /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}"],
		list: ["GET /organizations"],
		listAppInstallations: ["GET /orgs/{org}/installations"],
		listArtifactStorageRecords: ["GET /orgs/{org}/artifacts/{subject_digest}/metadata/storage-records"],
		listAttestationRepositories: ["GET /orgs/{org}/attestations/repositories"],
		listAttestations: ["GET /orgs/{org}/attestations/{subject_digest}"],
		listAttestationsBulk: ["POST /orgs/{org}/attestations/bulk-list{?per_page,before,after}"],
		listBlockedUsers: ["GET /orgs/{org}/blocks"],
		listFailedInvitations: ["GET /orgs/{org}/failed_invitations"],
		listForAuthenticatedUser: ["GET /user/orgs"],
		listForUser: ["GET /users/{username}/orgs"],
		listInvitationTeams: ["GET /orgs/{org}/invitations/{invitation_id}/teams"],
		listIssueTypes: ["GET /orgs/{org}/issue-types"],
		listMembers: ["GET /orgs/{org}/members"],
		listMembershipsForAuthenticatedUser: ["GET /user/memberships/orgs"],
		listOrgRoleTeams: ["GET /orgs/{org}/organization-roles/{role_id}/teams"],
		listOrgRoleUsers: ["GET /orgs/{org}/organization-roles/{role_id}/users"],
		listOrgRoles: ["GET /orgs/{org}/organization-roles"],
		listOrganizationFineGrainedPermissions: ["GET /orgs/{org}/organization-fine-grained-permissions"],
		listOutsideCollaborators: ["GET /orgs/{org}/outside_collaborators"],
		listPatGrantRepositories: ["GET /orgs/{org}/personal-access-tokens/{pat_id}/repositories"],
		listPatGrantRequestRepositories: ["GET /orgs/{org}/personal-access-token-requests/{pat_request_id}/repositories"],
		listPatGrantRequests: ["GET /orgs/{org}/personal-access-token-requests"],
		listPatGrants: ["GET /orgs/{org}/personal-access-tokens"],
		listPendingInvitations: ["GET /orgs/{org}/invitations"],
		listPublicMembers: ["GET /orgs/{org}/public_members"],
		listSecurityManagerTeams: [
			"GET /orgs/{org}/security-managers",
			{},
			{ deprecated: "octokit.rest.orgs.listSecurityManagerTeams() is deprecated, see https://docs.github.com/rest/orgs/security-managers#list-security-manager-teams" }
		],
		listWebhookDeliveries: ["GET /orgs/{org}/hooks/{hook_id}/deliveries"],
		listWebhooks: ["GET /orgs/{org}/hooks"],
		pingWebhook: ["POST /orgs/{org}/hooks/{hook_id}/pings"],
		redeliverWebhookDelivery: ["POST /orgs/{org}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],
		removeMember: ["DELETE /orgs/{org}/members/{username}"],
		removeMembershipForUser: ["DELETE /orgs/{org}/memberships/{username}"],
		removeOutsideCollaborator: ["DELETE /orgs/{org}/outside_collaborators/{username}"],
		removePublicMembershipForAuthenticatedUser: ["DELETE /orgs/{org}/public_members/{username}"],
		removeSecurityManagerTeam: [
			"DELETE /orgs/{org}/security-managers/teams/{team_slug}",
			{},
			{ deprecated: "octokit.rest.orgs.removeSecurityManagerTeam() is deprecated, see https://docs.github.com/rest/orgs/security-managers#remove-a-security-manager-team" }
		],
		reviewPatGrantRequest: ["POST /orgs/{org}/personal-access-token-requests/{pat_request_id}"],
		reviewPatGrantRequestsInBulk: ["POST /orgs/{org}/personal-access-token-requests"],
		revokeAllOrgRolesTeam: ["DELETE /orgs/{org}/organization-roles/teams/{team_slug}"],
		revokeAllOrgRolesUser: ["DELETE /orgs/{org}/organization-roles/users/{username}"],
		revokeOrgRoleTeam: ["DELETE /orgs/{org}/organization-roles/teams/{team_slug}/{role_id}"],
		revokeOrgRoleUser: ["DELETE /orgs/{org}/organization-roles/users/{username}/{role_id}"],
		setImmutableReleasesSettings: ["PUT /orgs/{org}/settings/immutable-releases"],
		setImmutableReleasesSettingsRepositories: ["PUT /orgs/{org}/settings/immutable-releases/repositories"],
		setMembershipForUser: ["PUT /orgs/{org}/memberships/{username}"],
		setPublicMembershipForAuthenticatedUser: ["PUT /orgs/{org}/public_members/{username}"],
		unblockUser: ["DELETE /orgs/{org}/blocks/{username}"],
		update: ["PATCH /orgs/{org}"],
		updateIssueType: ["PUT /orgs/{org}/issue-types/{issue_type_id}"],
		updateMembershipForAuthenticatedUser: ["PATCH /user/memberships/orgs/{org}"],
		updatePatAccess: ["POST /orgs/{org}/personal-access-tokens/{pat_id}"],
		updatePatAccesses: ["POST /orgs/{org}/personal-access-tokens"],
		updateWebhook: ["PATCH /orgs/{org}/hooks/{hook_id}"],
		updateWebhookConfigForOrg: ["PATCH /orgs/{org}/hooks/{hook_id}/config"]
	},
	packages: {
		deletePackageForAuthenticatedUser: ["DELETE /user/packages/{package_type}/{package_name}"],
		deletePackageForOrg: ["DELETE /orgs/{org}/packages/{package_type}/{package_name}"],
		deletePackageForUser: ["DELETE /users/{username}/packages/{package_type}/{package_name}"],
		deletePackageVersionForAuthenticatedUser: ["DELETE /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],
		deletePackageVersionForOrg: ["DELETE /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
		deletePackageVersionForUser: ["DELETE /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
		getAllPackageVersionsForAPackageOwnedByAnOrg: [
			"GET /orgs/{org}/packages/{package_type}/{package_name}/versions",
			{},
			{ renamed: ["packages", "getAllPackageVersionsForPackageOwnedByOrg"] }
		],
		getAllPackageVersionsForAPackageOwnedByTheAuthenticatedUser: [
			"GET /user/packages/{package_type}/{package_name}/versions",
			{},
			{ renamed: ["packages", "getAllPackageVersionsForPackageOwnedByAuthenticatedUser"] }
		],
		getAllPackageVersionsForPackageOwnedByAuthenticatedUser: ["GET /user/packages/{package_type}/{package_name}/versions"],
		getAllPackageVersionsForPackageOwnedByOrg: ["GET /orgs/{org}/packages/{package_type}/{package_name}/versions"],
		getAllPackageVersionsForPackageOwnedByUser: ["GET /users/{username}/packages/{package_type}/{package_name}/versions"],
		getPackageForAuthenticatedUser: ["GET /user/packages/{package_type}/{package_name}"],
		getPackageForOrganization: ["GET /orgs/{org}/packages/{package_type}/{package_name}"],
		getPackageForUser: ["GET /users/{username}/packages/{package_type}/{package_name}"],
		getPackageVersionForAuthenticatedUser: ["GET /user/packages/{package_type}/{package_name}/versions/{package_version_id}"],
		getPackageVersionForOrganization: ["GET /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
		getPackageVersionForUser: ["GET /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}"],
		listDockerMigrationConflictingPackagesForAuthenticatedUser: ["GET /user/docker/conflicts"],
		listDockerMigrationConflictingPackagesForOrganization: ["GET /orgs/{org}/docker/conflicts"],
		listDockerMigrationConflictingPackagesForUser: ["GET /users/{username}/docker/conflicts"],
		listPackagesForAuthenticatedUser: ["GET /user/packages"],
		listPackagesForOrganization: ["GET /orgs/{org}/packages"],
		listPackagesForUser: ["GET /users/{username}/packages"],
		restorePackageForAuthenticatedUser: ["POST /user/packages/{package_type}/{package_name}/restore{?token}"],
		restorePackageForOrg: ["POST /orgs/{org}/packages/{package_type}/{package_name}/restore{?token}"],
		restorePackageForUser: ["POST /users/{username}/packages/{package_type}/{package_name}/restore{?token}"],
		restorePackageVersionForAuthenticatedUser: ["POST /user/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],
		restorePackageVersionForOrg: ["POST /orgs/{org}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"],
		restorePackageVersionForUser: ["POST /users/{username}/packages/{package_type}/{package_name}/versions/{package_version_id}/restore"]
	},
	privateRegistries: {
		createOrgPrivateRegistry: ["POST /orgs/{org}/private-registries"],
		deleteOrgPrivateRegistry: ["DELETE /orgs/{org}/private-registries/{secret_name}"],
		getOrgPrivateRegistry: ["GET /orgs/{org}/private-registries/{secret_name}"],
		getOrgPublicKey: ["GET /orgs/{org}/private-registries/public-key"],
		listOrgPrivateRegistries: ["GET /orgs/{org}/private-registries"],
		updateOrgPrivateRegistry: ["PATCH /orgs/{org}/private-registries/{secret_name}"]
	},
	projects: {
		addItemForOrg: ["POST /orgs/{org}/projectsV2/{project_number}/items"],
		addItemForUser: ["POST /users/{username}/projectsV2/{project_number}/items"],
		deleteItemForOrg: ["DELETE /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
		deleteItemForUser: ["DELETE /users/{username}/projectsV2/{project_number}/items/{item_id}"],
		getFieldForOrg: ["GET /orgs/{org}/projectsV2/{project_number}/fields/{field_id}"],
		getFieldForUser: ["GET /users/{username}/projectsV2/{project_number}/fields/{field_id}"],
		getForOrg: ["GET /orgs/{org}/projectsV2/{project_number}"],
		getForUser: ["GET /users/{username}/projectsV2/{project_number}"],
		getOrgItem: ["GET /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
		getUserItem: ["GET /users/{username}/projectsV2/{project_number}/items/{item_id}"],
		listFieldsForOrg: ["GET /orgs/{org}/projectsV2/{project_number}/fields"],
		listFieldsForUser: ["GET /users/{username}/projectsV2/{project_number}/fields"],
		listForOrg: ["GET /orgs/{org}/projectsV2"],
		listForUser: ["GET /users/{username}/projectsV2"],
		listItemsForOrg: ["GET /orgs/{org}/projectsV2/{project_number}/items"],
		listItemsForUser: ["GET /users/{username}/projectsV2/{project_number}/items"],
		updateItemForOrg: ["PATCH /orgs/{org}/projectsV2/{project_number}/items/{item_id}"],
		updateItemForUser: ["PATCH /users/{username}/projectsV2/{project_number}/items/{item_id}"]
	},
	pulls: {
		checkIfMerged: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/merge"],
		create: ["POST /repos/{owner}/{repo}/pulls"],
		createReplyForReviewComment: ["POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies"],
		createReview: ["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],
		createReviewComment: ["POST /repos/{owner}/{repo}/pulls/{pull_number}/comments"],
		deletePendingReview: ["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],
		deleteReviewComment: ["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}"],
		dismissReview: ["PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals"],
		get: ["GET /repos/{owner}/{repo}/pulls/{pull_number}"],
		getReview: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],
		getReviewComment: ["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}"],
		list: ["GET /repos/{owner}/{repo}/pulls"],
		listCommentsForReview: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments"],
		listCommits: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/commits"],
		listFiles: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/files"],
		listRequestedReviewers: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],
		listReviewComments: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/comments"],
		listReviewCommentsForRepo: ["GET /repos/{owner}/{repo}/pulls/comments"],
		listReviews: ["GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews"],
		merge: ["PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge"],
		removeRequestedReviewers: ["DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],
		requestReviewers: ["POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"],
		submitReview: ["POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events"],
		update: ["PATCH /repos/{owner}/{repo}/pulls/{pull_number}"],
		updateBranch: ["PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch"],
		updateReview: ["PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}"],
		updateReviewComment: ["PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}"]
	},
	rateLimit: { get: ["GET /rate_limit"] },
	reactions: {
		createForCommitComment: ["POST /repos/{owner}/{repo}/comments/{comment_id}/reactions"],
		createForIssue: ["POST /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
		createForIssueComment: ["POST /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],
		createForPullRequestReviewComment: ["POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],
		createForRelease: ["POST /repos/{owner}/{repo}/releases/{release_id}/reactions"],
		createForTeamDiscussionCommentInOrg: ["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
		createForTeamDiscussionInOrg: ["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"],
		deleteForCommitComment: ["DELETE /repos/{owner}/{repo}/comments/{comment_id}/reactions/{reaction_id}"],
		deleteForIssue: ["DELETE /repos/{owner}/{repo}/issues/{issue_number}/reactions/{reaction_id}"],
		deleteForIssueComment: ["DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions/{reaction_id}"],
		deleteForPullRequestComment: ["DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions/{reaction_id}"],
		deleteForRelease: ["DELETE /repos/{owner}/{repo}/releases/{release_id}/reactions/{reaction_id}"],
		deleteForTeamDiscussion: ["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions/{reaction_id}"],
		deleteForTeamDiscussionComment: ["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions/{reaction_id}"],
		listForCommitComment: ["GET /repos/{owner}/{repo}/comments/{comment_id}/reactions"],
		listForIssue: ["GET /repos/{owner}/{repo}/issues/{issue_number}/reactions"],
		listForIssueComment: ["GET /repos/{owner}/{repo}/issues/comments/{comment_id}/reactions"],
		listForPullRequestReviewComment: ["GET /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions"],
		listForRelease: ["GET /repos/{owner}/{repo}/releases/{release_id}/reactions"],
		listForTeamDiscussionCommentInOrg: ["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}/reactions"],
		listForTeamDiscussionInOrg: ["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/reactions"]
	},
	repos: {
		acceptInvitation: [
			"PATCH /user/repository_invitations/{invitation_id}",
			{},
			{ renamed: ["repos", "acceptInvitationForAuthenticatedUser"] }
		],
		acceptInvitationForAuthenticatedUser: ["PATCH /user/repository_invitations/{invitation_id}"],
		addAppAccessRestrictions: [
			"POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",
			{},
			{ mapToData: "apps" }
		],
		addCollaborator: ["PUT /repos/{owner}/{repo}/collaborators/{username}"],
		addStatusCheckContexts: [
			"POST /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
			{},
			{ mapToData: "contexts" }
		],
		addTeamAccessRestrictions: [
			"POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",
			{},
			{ mapToData: "teams" }
		],
		addUserAccessRestrictions: [
			"POST /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",
			{},
			{ mapToData: "users" }
		],
		cancelPagesDeployment: ["POST /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}/cancel"],
		checkAutomatedSecurityFixes: ["GET /repos/{owner}/{repo}/automated-security-fixes"],
		checkCollaborator: ["GET /repos/{owner}/{repo}/collaborators/{username}"],
		checkImmutableReleases: ["GET /repos/{owner}/{repo}/immutable-releases"],
		checkPrivateVulnerabilityReporting: ["GET /repos/{owner}/{repo}/private-vulnerability-reporting"],
		checkVulnerabilityAlerts: ["GET /repos/{owner}/{repo}/vulnerability-alerts"],
		codeownersErrors: ["GET /repos/{owner}/{repo}/codeowners/errors"],
		compareCommits: ["GET /repos/{owner}/{repo}/compare/{base}...{head}"],
		compareCommitsWithBasehead: ["GET /repos/{owner}/{repo}/compare/{basehead}"],
		createAttestation: ["POST /repos/{owner}/{repo}/attestations"],
		createAutolink: ["POST /repos/{owner}/{repo}/autolinks"],
		createCommitComment: ["POST /repos/{owner}/{repo}/commits/{commit_sha}/comments"],
		createCommitSignatureProtection: ["POST /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],
		createCommitStatus: ["POST /repos/{owner}/{repo}/statuses/{sha}"],
		createDeployKey: ["POST /repos/{owner}/{repo}/keys"],
		createDeployment: ["POST /repos/{owner}/{repo}/deployments"],
		createDeploymentBranchPolicy: ["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],
		createDeploymentProtectionRule: ["POST /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],
		createDeploymentStatus: ["POST /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],
		createDispatchEvent: ["POST /repos/{owner}/{repo}/dispatches"],
		createForAuthenticatedUser: ["POST /user/repos"],
		createFork: ["POST /repos/{owner}/{repo}/forks"],
		createInOrg: ["POST /orgs/{org}/repos"],
		createOrUpdateEnvironment: ["PUT /repos/{owner}/{repo}/environments/{environment_name}"],
		createOrUpdateFileContents: ["PUT /repos/{owner}/{repo}/contents/{path}"],
		createOrgRuleset: ["POST /orgs/{org}/rulesets"],
		createPagesDeployment: ["POST /repos/{owner}/{repo}/pages/deployments"],
		createPagesSite: ["POST /repos/{owner}/{repo}/pages"],
		createRelease: ["POST /repos/{owner}/{repo}/releases"],
		createRepoRuleset: ["POST /repos/{owner}/{repo}/rulesets"],
		createUsingTemplate: ["POST /repos/{template_owner}/{template_repo}/generate"],
		createWebhook: ["POST /repos/{owner}/{repo}/hooks"],
		customPropertiesForReposCreateOrUpdateRepositoryValues: ["PATCH /repos/{owner}/{repo}/properties/values"],
		customPropertiesForReposGetRepositoryValues: ["GET /repos/{owner}/{repo}/properties/values"],
		declineInvitation: [
			"DELETE /user/repository_invitations/{invitation_id}",
			{},
			{ renamed: ["repos", "declineInvitationForAuthenticatedUser"] }
		],
		declineInvitationForAuthenticatedUser: ["DELETE /user/repository_invitations/{invitation_id}"],
		delete: ["DELETE /repos/{owner}/{repo}"],
		deleteAccessRestrictions: ["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],
		deleteAdminBranchProtection: ["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],
		deleteAnEnvironment: ["DELETE /repos/{owner}/{repo}/environments/{environment_name}"],
		deleteAutolink: ["DELETE /repos/{owner}/{repo}/autolinks/{autolink_id}"],
		deleteBranchProtection: ["DELETE /repos/{owner}/{repo}/branches/{branch}/protection"],
		deleteCommitComment: ["DELETE /repos/{owner}/{repo}/comments/{comment_id}"],
		deleteCommitSignatureProtection: ["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],
		deleteDeployKey: ["DELETE /repos/{owner}/{repo}/keys/{key_id}"],
		deleteDeployment: ["DELETE /repos/{owner}/{repo}/deployments/{deployment_id}"],
		deleteDeploymentBranchPolicy: ["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],
		deleteFile: ["DELETE /repos/{owner}/{repo}/contents/{path}"],
		deleteInvitation: ["DELETE /repos/{owner}/{repo}/invitations/{invitation_id}"],
		deleteOrgRuleset: ["DELETE /orgs/{org}/rulesets/{ruleset_id}"],
		deletePagesSite: ["DELETE /repos/{owner}/{repo}/pages"],
		deletePullRequestReviewProtection: ["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],
		deleteRelease: ["DELETE /repos/{owner}/{repo}/releases/{release_id}"],
		deleteReleaseAsset: ["DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}"],
		deleteRepoRuleset: ["DELETE /repos/{owner}/{repo}/rulesets/{ruleset_id}"],
		deleteWebhook: ["DELETE /repos/{owner}/{repo}/hooks/{hook_id}"],
		disableAutomatedSecurityFixes: ["DELETE /repos/{owner}/{repo}/automated-security-fixes"],
		disableDeploymentProtectionRule: ["DELETE /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],
		disableImmutableReleases: ["DELETE /repos/{owner}/{repo}/immutable-releases"],
		disablePrivateVulnerabilityReporting: ["DELETE /repos/{owner}/{repo}/private-vulnerability-reporting"],
		disableVulnerabilityAlerts: ["DELETE /repos/{owner}/{repo}/vulnerability-alerts"],
		downloadArchive: [
			"GET /repos/{owner}/{repo}/zipball/{ref}",
			{},
			{ renamed: ["repos", "downloadZipballArchive"] }
		],
		downloadTarballArchive: ["GET /repos/{owner}/{repo}/tarball/{ref}"],
		downloadZipballArchive: ["GET /repos/{owner}/{repo}/zipball/{ref}"],
		enableAutomatedSecurityFixes: ["PUT /repos/{owner}/{repo}/automated-security-fixes"],
		enableImmutableReleases: ["PUT /repos/{owner}/{repo}/immutable-releases"],
		enablePrivateVulnerabilityReporting: ["PUT /repos/{owner}/{repo}/private-vulnerability-reporting"],
		enableVulnerabilityAlerts: ["PUT /repos/{owner}/{repo}/vulnerability-alerts"],
		generateReleaseNotes: ["POST /repos/{owner}/{repo}/releases/generate-notes"],
		get: ["GET /repos/{owner}/{repo}"],
		getAccessRestrictions: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions"],
		getAdminBranchProtection: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],
		getAllDeploymentProtectionRules: ["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules"],
		getAllEnvironments: ["GET /repos/{owner}/{repo}/environments"],
		getAllStatusCheckContexts: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts"],
		getAllTopics: ["GET /repos/{owner}/{repo}/topics"],
		getAppsWithAccessToProtectedBranch: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps"],
		getAutolink: ["GET /repos/{owner}/{repo}/autolinks/{autolink_id}"],
		getBranch: ["GET /repos/{owner}/{repo}/branches/{branch}"],
		getBranchProtection: ["GET /repos/{owner}/{repo}/branches/{branch}/protection"],
		getBranchRules: ["GET /repos/{owner}/{repo}/rules/branches/{branch}"],
		getClones: ["GET /repos/{owner}/{repo}/traffic/clones"],
		getCodeFrequencyStats: ["GET /repos/{owner}/{repo}/stats/code_frequency"],
		getCollaboratorPermissionLevel: ["GET /repos/{owner}/{repo}/collaborators/{username}/permission"],
		getCombinedStatusForRef: ["GET /repos/{owner}/{repo}/commits/{ref}/status"],
		getCommit: ["GET /repos/{owner}/{repo}/commits/{ref}"],
		getCommitActivityStats: ["GET /repos/{owner}/{repo}/stats/commit_activity"],
		getCommitComment: ["GET /repos/{owner}/{repo}/comments/{comment_id}"],
		getCommitSignatureProtection: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_signatures"],
		getCommunityProfileMetrics: ["GET /repos/{owner}/{repo}/community/profile"],
		getContent: ["GET /repos/{owner}/{repo}/contents/{path}"],
		getContributorsStats: ["GET /repos/{owner}/{repo}/stats/contributors"],
		getCustomDeploymentProtectionRule: ["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/{protection_rule_id}"],
		getDeployKey: ["GET /repos/{owner}/{repo}/keys/{key_id}"],
		getDeployment: ["GET /repos/{owner}/{repo}/deployments/{deployment_id}"],
		getDeploymentBranchPolicy: ["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],
		getDeploymentStatus: ["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses/{status_id}"],
		getEnvironment: ["GET /repos/{owner}/{repo}/environments/{environment_name}"],
		getLatestPagesBuild: ["GET /repos/{owner}/{repo}/pages/builds/latest"],
		getLatestRelease: ["GET /repos/{owner}/{repo}/releases/latest"],
		getOrgRuleSuite: ["GET /orgs/{org}/rulesets/rule-suites/{rule_suite_id}"],
		getOrgRuleSuites: ["GET /orgs/{org}/rulesets/rule-suites"],
		getOrgRuleset: ["GET /orgs/{org}/rulesets/{ruleset_id}"],
		getOrgRulesets: ["GET /orgs/{org}/rulesets"],
		getPages: ["GET /repos/{owner}/{repo}/pages"],
		getPagesBuild: ["GET /repos/{owner}/{repo}/pages/builds/{build_id}"],
		getPagesDeployment: ["GET /repos/{owner}/{repo}/pages/deployments/{pages_deployment_id}"],
		getPagesHealthCheck: ["GET /repos/{owner}/{repo}/pages/health"],
		getParticipationStats: ["GET /repos/{owner}/{repo}/stats/participation"],
		getPullRequestReviewProtection: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],
		getPunchCardStats: ["GET /repos/{owner}/{repo}/stats/punch_card"],
		getReadme: ["GET /repos/{owner}/{repo}/readme"],
		getReadmeInDirectory: ["GET /repos/{owner}/{repo}/readme/{dir}"],
		getRelease: ["GET /repos/{owner}/{repo}/releases/{release_id}"],
		getReleaseAsset: ["GET /repos/{owner}/{repo}/releases/assets/{asset_id}"],
		getReleaseByTag: ["GET /repos/{owner}/{repo}/releases/tags/{tag}"],
		getRepoRuleSuite: ["GET /repos/{owner}/{repo}/rulesets/rule-suites/{rule_suite_id}"],
		getRepoRuleSuites: ["GET /repos/{owner}/{repo}/rulesets/rule-suites"],
		getRepoRuleset: ["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}"],
		getRepoRulesetHistory: ["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history"],
		getRepoRulesetVersion: ["GET /repos/{owner}/{repo}/rulesets/{ruleset_id}/history/{version_id}"],
		getRepoRulesets: ["GET /repos/{owner}/{repo}/rulesets"],
		getStatusChecksProtection: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],
		getTeamsWithAccessToProtectedBranch: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams"],
		getTopPaths: ["GET /repos/{owner}/{repo}/traffic/popular/paths"],
		getTopReferrers: ["GET /repos/{owner}/{repo}/traffic/popular/referrers"],
		getUsersWithAccessToProtectedBranch: ["GET /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users"],
		getViews: ["GET /repos/{owner}/{repo}/traffic/views"],
		getWebhook: ["GET /repos/{owner}/{repo}/hooks/{hook_id}"],
		getWebhookConfigForRepo: ["GET /repos/{owner}/{repo}/hooks/{hook_id}/config"],
		getWebhookDelivery: ["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}"],
		listActivities: ["GET /repos/{owner}/{repo}/activity"],
		listAttestations: ["GET /repos/{owner}/{repo}/attestations/{subject_digest}"],
		listAutolinks: ["GET /repos/{owner}/{repo}/autolinks"],
		listBranches: ["GET /repos/{owner}/{repo}/branches"],
		listBranchesForHeadCommit: ["GET /repos/{owner}/{repo}/commits/{commit_sha}/branches-where-head"],
		listCollaborators: ["GET /repos/{owner}/{repo}/collaborators"],
		listCommentsForCommit: ["GET /repos/{owner}/{repo}/commits/{commit_sha}/comments"],
		listCommitCommentsForRepo: ["GET /repos/{owner}/{repo}/comments"],
		listCommitStatusesForRef: ["GET /repos/{owner}/{repo}/commits/{ref}/statuses"],
		listCommits: ["GET /repos/{owner}/{repo}/commits"],
		listContributors: ["GET /repos/{owner}/{repo}/contributors"],
		listCustomDeploymentRuleIntegrations: ["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment_protection_rules/apps"],
		listDeployKeys: ["GET /repos/{owner}/{repo}/keys"],
		listDeploymentBranchPolicies: ["GET /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies"],
		listDeploymentStatuses: ["GET /repos/{owner}/{repo}/deployments/{deployment_id}/statuses"],
		listDeployments: ["GET /repos/{owner}/{repo}/deployments"],
		listForAuthenticatedUser: ["GET /user/repos"],
		listForOrg: ["GET /orgs/{org}/repos"],
		listForUser: ["GET /users/{username}/repos"],
		listForks: ["GET /repos/{owner}/{repo}/forks"],
		listInvitations: ["GET /repos/{owner}/{repo}/invitations"],
		listInvitationsForAuthenticatedUser: ["GET /user/repository_invitations"],
		listLanguages: ["GET /repos/{owner}/{repo}/languages"],
		listPagesBuilds: ["GET /repos/{owner}/{repo}/pages/builds"],
		listPublic: ["GET /repositories"],
		listPullRequestsAssociatedWithCommit: ["GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls"],
		listReleaseAssets: ["GET /repos/{owner}/{repo}/releases/{release_id}/assets"],
		listReleases: ["GET /repos/{owner}/{repo}/releases"],
		listTags: ["GET /repos/{owner}/{repo}/tags"],
		listTeams: ["GET /repos/{owner}/{repo}/teams"],
		listWebhookDeliveries: ["GET /repos/{owner}/{repo}/hooks/{hook_id}/deliveries"],
		listWebhooks: ["GET /repos/{owner}/{repo}/hooks"],
		merge: ["POST /repos/{owner}/{repo}/merges"],
		mergeUpstream: ["POST /repos/{owner}/{repo}/merge-upstream"],
		pingWebhook: ["POST /repos/{owner}/{repo}/hooks/{hook_id}/pings"],
		redeliverWebhookDelivery: ["POST /repos/{owner}/{repo}/hooks/{hook_id}/deliveries/{delivery_id}/attempts"],
		removeAppAccessRestrictions: [
			"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",
			{},
			{ mapToData: "apps" }
		],
		removeCollaborator: ["DELETE /repos/{owner}/{repo}/collaborators/{username}"],
		removeStatusCheckContexts: [
			"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
			{},
			{ mapToData: "contexts" }
		],
		removeStatusCheckProtection: ["DELETE /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],
		removeTeamAccessRestrictions: [
			"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",
			{},
			{ mapToData: "teams" }
		],
		removeUserAccessRestrictions: [
			"DELETE /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",
			{},
			{ mapToData: "users" }
		],
		renameBranch: ["POST /repos/{owner}/{repo}/branches/{branch}/rename"],
		replaceAllTopics: ["PUT /repos/{owner}/{repo}/topics"],
		requestPagesBuild: ["POST /repos/{owner}/{repo}/pages/builds"],
		setAdminBranchProtection: ["POST /repos/{owner}/{repo}/branches/{branch}/protection/enforce_admins"],
		setAppAccessRestrictions: [
			"PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/apps",
			{},
			{ mapToData: "apps" }
		],
		setStatusCheckContexts: [
			"PUT /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks/contexts",
			{},
			{ mapToData: "contexts" }
		],
		setTeamAccessRestrictions: [
			"PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/teams",
			{},
			{ mapToData: "teams" }
		],
		setUserAccessRestrictions: [
			"PUT /repos/{owner}/{repo}/branches/{branch}/protection/restrictions/users",
			{},
			{ mapToData: "users" }
		],
		testPushWebhook: ["POST /repos/{owner}/{repo}/hooks/{hook_id}/tests"],
		transfer: ["POST /repos/{owner}/{repo}/transfer"],
		update: ["PATCH /repos/{owner}/{repo}"],
		updateBranchProtection: ["PUT /repos/{owner}/{repo}/branches/{branch}/protection"],
		updateCommitComment: ["PATCH /repos/{owner}/{repo}/comments/{comment_id}"],
		updateDeploymentBranchPolicy: ["PUT /repos/{owner}/{repo}/environments/{environment_name}/deployment-branch-policies/{branch_policy_id}"],
		updateInformationAboutPagesSite: ["PUT /repos/{owner}/{repo}/pages"],
		updateInvitation: ["PATCH /repos/{owner}/{repo}/invitations/{invitation_id}"],
		updateOrgRuleset: ["PUT /orgs/{org}/rulesets/{ruleset_id}"],
		updatePullRequestReviewProtection: ["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_pull_request_reviews"],
		updateRelease: ["PATCH /repos/{owner}/{repo}/releases/{release_id}"],
		updateReleaseAsset: ["PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}"],
		updateRepoRuleset: ["PUT /repos/{owner}/{repo}/rulesets/{ruleset_id}"],
		updateStatusCheckPotection: [
			"PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks",
			{},
			{ renamed: ["repos", "updateStatusCheckProtection"] }
		],
		updateStatusCheckProtection: ["PATCH /repos/{owner}/{repo}/branches/{branch}/protection/required_status_checks"],
		updateWebhook: ["PATCH /repos/{owner}/{repo}/hooks/{hook_id}"],
		updateWebhookConfigForRepo: ["PATCH /repos/{owner}/{repo}/hooks/{hook_id}/config"],
		uploadReleaseAsset: ["POST /repos/{owner}/{repo}/releases/{release_id}/assets{?name,label}", { baseUrl: "https://uploads.github.com" }]
	},
	search: {
		code: ["GET /search/code"],
		commits: ["GET /search/commits"],
		issuesAndPullRequests: ["GET /search/issues"],
		labels: ["GET /search/labels"],
		repos: ["GET /search/repositories"],
		topics: ["GET /search/topics"],
		users: ["GET /search/users"]
	},
	secretScanning: {
		createPushProtectionBypass: ["POST /repos/{owner}/{repo}/secret-scanning/push-protection-bypasses"],
		getAlert: ["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],
		getScanHistory: ["GET /repos/{owner}/{repo}/secret-scanning/scan-history"],
		listAlertsForOrg: ["GET /orgs/{org}/secret-scanning/alerts"],
		listAlertsForRepo: ["GET /repos/{owner}/{repo}/secret-scanning/alerts"],
		listLocationsForAlert: ["GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}/locations"],
		listOrgPatternConfigs: ["GET /orgs/{org}/secret-scanning/pattern-configurations"],
		updateAlert: ["PATCH /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}"],
		updateOrgPatternConfigs: ["PATCH /orgs/{org}/secret-scanning/pattern-configurations"]
	},
	securityAdvisories: {
		createFork: ["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/forks"],
		createPrivateVulnerabilityReport: ["POST /repos/{owner}/{repo}/security-advisories/reports"],
		createRepositoryAdvisory: ["POST /repos/{owner}/{repo}/security-advisories"],
		createRepositoryAdvisoryCveRequest: ["POST /repos/{owner}/{repo}/security-advisories/{ghsa_id}/cve"],
		getGlobalAdvisory: ["GET /advisories/{ghsa_id}"],
		getRepositoryAdvisory: ["GET /repos/{owner}/{repo}/security-advisories/{ghsa_id}"],
		listGlobalAdvisories: ["GET /advisories"],
		listOrgRepositoryAdvisories: ["GET /orgs/{org}/security-advisories"],
		listRepositoryAdvisories: ["GET /repos/{owner}/{repo}/security-advisories"],
		updateRepositoryAdvisory: ["PATCH /repos/{owner}/{repo}/security-advisories/{ghsa_id}"]
	},
	teams: {
		addOrUpdateMembershipForUserInOrg: ["PUT /orgs/{org}/teams/{team_slug}/memberships/{username}"],
		addOrUpdateRepoPermissionsInOrg: ["PUT /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],
		checkPermissionsForRepoInOrg: ["GET /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],
		create: ["POST /orgs/{org}/teams"],
		createDiscussionCommentInOrg: ["POST /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],
		createDiscussionInOrg: ["POST /orgs/{org}/teams/{team_slug}/discussions"],
		deleteDiscussionCommentInOrg: ["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
		deleteDiscussionInOrg: ["DELETE /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],
		deleteInOrg: ["DELETE /orgs/{org}/teams/{team_slug}"],
		getByName: ["GET /orgs/{org}/teams/{team_slug}"],
		getDiscussionCommentInOrg: ["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
		getDiscussionInOrg: ["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],
		getMembershipForUserInOrg: ["GET /orgs/{org}/teams/{team_slug}/memberships/{username}"],
		list: ["GET /orgs/{org}/teams"],
		listChildInOrg: ["GET /orgs/{org}/teams/{team_slug}/teams"],
		listDiscussionCommentsInOrg: ["GET /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments"],
		listDiscussionsInOrg: ["GET /orgs/{org}/teams/{team_slug}/discussions"],
		listForAuthenticatedUser: ["GET /user/teams"],
		listMembersInOrg: ["GET /orgs/{org}/teams/{team_slug}/members"],
		listPendingInvitationsInOrg: ["GET /orgs/{org}/teams/{team_slug}/invitations"],
		listReposInOrg: ["GET /orgs/{org}/teams/{team_slug}/repos"],
		removeMembershipForUserInOrg: ["DELETE /orgs/{org}/teams/{team_slug}/memberships/{username}"],
		removeRepoInOrg: ["DELETE /orgs/{org}/teams/{team_slug}/repos/{owner}/{repo}"],
		updateDiscussionCommentInOrg: ["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}/comments/{comment_number}"],
		updateDiscussionInOrg: ["PATCH /orgs/{org}/teams/{team_slug}/discussions/{discussion_number}"],
		updateInOrg: ["PATCH /orgs/{org}/teams/{team_slug}"]
	},
	users: {
		addEmailForAuthenticated: [
			"POST /user/emails",
			{},
			{ renamed: ["users", "addEmailForAuthenticatedUser"] }
		],
		addEmailForAuthenticatedUser: ["POST /user/emails"],
		addSocialAccountForAuthenticatedUser: ["POST /user/social_accounts"],
		block: ["PUT /user/blocks/{username}"],
		checkBlocked: ["GET /user/blocks/{username}"],
		checkFollowingForUser: ["GET /users/{username}/following/{target_user}"],
		checkPersonIsFollowedByAuthenticated: ["GET /user/following/{username}"],
		createGpgKeyForAuthenticated: [
			"POST /user/gpg_keys",
			{},
			{ renamed: ["users", "createGpgKeyForAuthenticatedUser"] }
		],
		createGpgKeyForAuthenticatedUser: ["POST /user/gpg_keys"],
		createPublicSshKeyForAuthenticated: [
			"POST /user/keys",
			{},
			{ renamed: ["users", "createPublicSshKeyForAuthenticatedUser"] }
		],
		createPublicSshKeyForAuthenticatedUser: ["POST /user/keys"],
		createSshSigningKeyForAuthenticatedUser: ["POST /user/ssh_signing_keys"],
		deleteAttestationsBulk: ["POST /users/{username}/attestations/delete-request"],
		deleteAttestationsById: ["DELETE /users/{username}/attestations/{attestation_id}"],
		deleteAttestationsBySubjectDigest: ["DELETE /users/{username}/attestations/digest/{subject_digest}"],
		deleteEmailForAuthenticated: [
			"DELETE /user/emails",
			{},
			{ renamed: ["users", "deleteEmailForAuthenticatedUser"] }
		],
		deleteEmailForAuthenticatedUser: ["DELETE /user/emails"],
		deleteGpgKeyForAuthenticated: [
			"DELETE /user/gpg_keys/{gpg_key_id}",
			{},
			{ renamed: ["users", "deleteGpgKeyForAuthenticatedUser"] }
		],
		deleteGpgKeyForAuthenticatedUser: ["DELETE /user/gpg_keys/{gpg_key_id}"],
		deletePublicSshKeyForAuthenticated: [
			"DELETE /user/keys/{key_id}",
			{},
			{ renamed: ["users", "deletePublicSshKeyForAuthenticatedUser"] }
		],
		deletePublicSshKeyForAuthenticatedUser: ["DELETE /user/keys/{key_id}"],
		deleteSocialAccountForAuthenticatedUser: ["DELETE /user/social_accounts"],
		deleteSshSigningKeyForAuthenticatedUser: ["DELETE /user/ssh_signing_keys/{ssh_signing_key_id}"],
		follow: ["PUT /user/following/{username}"],
		getAuthenticated: ["GET /user"],
		getById: ["GET /user/{account_id}"],
		getByUsername: ["GET /users/{username}"],
		getContextForUser: ["GET /users/{username}/hovercard"],
		getGpgKeyForAuthenticated: [
			"GET /user/gpg_keys/{gpg_key_id}",
			{},
			{ renamed: ["users", "getGpgKeyForAuthenticatedUser"] }
		],
		getGpgKeyForAuthenticatedUser: ["GET /user/gpg_keys/{gpg_key_id}"],
		getPublicSshKeyForAuthenticated: [
			"GET /user/keys/{key_id}",
			{},
			{ renamed: ["users", "getPublicSshKeyForAuthenticatedUser"] }
		],
		getPublicSshKeyForAuthenticatedUser: ["GET /user/keys/{key_id}"],
		getSshSigningKeyForAuthenticatedUser: ["GET /user/ssh_signing_keys/{ssh_signing_key_id}"],
		list: ["GET /users"],
		listAttestations: ["GET /users/{username}/attestations/{subject_digest}"],
		listAttestationsBulk: ["POST /users/{username}/attestations/bulk-list{?per_page,before,after}"],
		listBlockedByAuthenticated: [
			"GET /user/blocks",
			{},
			{ renamed: ["users", "listBlockedByAuthenticatedUser"] }
		],
		listBlockedByAuthenticatedUser: ["GET /user/blocks"],
		listEmailsForAuthenticated: [
			"GET /user/emails",
			{},
			{ renamed: ["users", "listEmailsForAuthenticatedUser"] }
		],
		listEmailsForAuthenticatedUser: ["GET /user/emails"],
		listFollowedByAuthenticated: [
			"GET /user/following",
			{},
			{ renamed: ["users", "listFollowedByAuthenticatedUser"] }
		],
		listFollowedByAuthenticatedUser: ["GET /user/following"],
		listFollowersForAuthenticatedUser: ["GET /user/followers"],
		listFollowersForUser: ["GET /users/{username}/followers"],
		listFollowingForUser: ["GET /users/{username}/following"],
		listGpgKeysForAuthenticated: [
			"GET /user/gpg_keys",
			{},
			{ renamed: ["users", "listGpgKeysForAuthenticatedUser"] }
		],
		listGpgKeysForAuthenticatedUser: ["GET /user/gpg_keys"],
		listGpgKeysForUser: ["GET /users/{username}/gpg_keys"],
		listPublicEmailsForAuthenticated: [
			"GET /user/public_emails",
			{},
			{ renamed: ["users", "listPublicEmailsForAuthenticatedUser"] }
		],
		listPublicEmailsForAuthenticatedUser: ["GET /user/public_emails"],
		listPublicKeysForUser: ["GET /users/{username}/keys"],
		listPublicSshKeysForAuthenticated: [
			"GET /user/keys",
			{},
			{ renamed: ["users", "listPublicSshKeysForAuthenticatedUser"] }
		],
		listPublicSshKeysForAuthenticatedUser: ["GET /user/keys"],
		listSocialAccountsForAuthenticatedUser: ["GET /user/social_accounts"],
		listSocialAccountsForUser: ["GET /users/{username}/social_accounts"],
		listSshSigningKeysForAuthenticatedUser: ["GET /user/ssh_signing_keys"],
		listSshSigningKeysForUser: ["GET /users/{username}/ssh_signing_keys"],
		setPrimaryEmailVisibilityForAuthenticated: [
			"PATCH /user/email/visibility",
			{},
			{ renamed: ["users", "setPrimaryEmailVisibilityForAuthenticatedUser"] }
		],
		setPrimaryEmailVisibilityForAuthenticatedUser: ["PATCH /user/email/visibility"],
		unblock: ["DELETE /user/blocks/{username}"],
		unfollow: ["DELETE /user/following/{username}"],
		updateAuthenticated: ["PATCH /user"]
	}
};
// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/endpoints-to-methods.js
const endpointMethodsMap = /* @__PURE__ */ new Map();
for (const [scope, endpoints] of Object.entries(endpoints_default)) for (const [methodName, endpoint] of Object.entries(endpoints)) {
	const [route, defaults, decorations] = endpoint;
	const [method, url] = route.split(/ /);
	const endpointDefaults = Object.assign({
		method,
		url
	}, defaults);
	if (!endpointMethodsMap.has(scope)) endpointMethodsMap.set(scope, /* @__PURE__ */ new Map());
	endpointMethodsMap.get(scope).set(methodName, {
		scope,
		methodName,
		endpointDefaults,
		decorations
	});
}
const handler = {
	has({ scope }, methodName) {
		return endpointMethodsMap.get(scope).has(methodName);
	},
	getOwnPropertyDescriptor(target, methodName) {
		return {
			value: this.get(target, methodName),
			configurable: true,
			writable: true,
			enumerable: true
		};
	},
	defineProperty(target, methodName, descriptor) {
		Object.defineProperty(target.cache, methodName, descriptor);
		return true;
	},
	deleteProperty(target, methodName) {
		delete target.cache[methodName];
		return true;
	},
	ownKeys({ scope }) {
		return [...endpointMethodsMap.get(scope).keys()];
	},
	set(target, methodName, value) {
		return target.cache[methodName] = value;
	},
	get({ octokit, scope, cache }, methodName) {
		if (cache[methodName]) return cache[methodName];
		const method = endpointMethodsMap.get(scope).get(methodName);
		if (!method) return;
		const { endpointDefaults, decorations } = method;
		if (decorations) cache[methodName] = decorate(octokit, scope, methodName, endpointDefaults, decorations);
		else cache[methodName] = octokit.request.defaults(endpointDefaults);
		return cache[methodName];
	}
};
function endpointsToMethods(octokit) {
	const newMethods = {};
	for (const scope of endpointMethodsMap.keys()) newMethods[scope] = new Proxy({
		octokit,
		scope,
		cache: {}
	}, handler);
	return newMethods;
}
function decorate(octokit, scope, methodName, defaults, decorations) {
	const requestWithDefaults = octokit.request.defaults(defaults);
	function withDecorations(...args) {
		let options = requestWithDefaults.endpoint.merge(...args);
		if (decorations.mapToData) {
			options = Object.assign({}, options, {
				data: options[decorations.mapToData],
				[decorations.mapToData]: void 0
			});
			return requestWithDefaults(options);
		}
		if (decorations.renamed) {
			const [newScope, newMethodName] = decorations.renamed;
			octokit.log.warn(`octokit.${scope}.${methodName}() has been renamed to octokit.${newScope}.${newMethodName}()`);
		}
		if (decorations.deprecated) octokit.log.warn(decorations.deprecated);
		if (decorations.renamedParameters) {
			const options2 = requestWithDefaults.endpoint.merge(...args);
			for (const [name, alias] of Object.entries(decorations.renamedParameters)) if (name in options2) {
				octokit.log.warn(`"${name}" parameter is deprecated for "octokit.${scope}.${methodName}()". Use "${alias}" instead`);
				if (!(alias in options2)) options2[alias] = options2[name];
				delete options2[name];
			}
			return requestWithDefaults(options2);
		}
		return requestWithDefaults(...args);
	}
	return Object.assign(withDecorations, requestWithDefaults);
}
// node_modules/@octokit/plugin-rest-endpoint-methods/dist-src/index.js
function restEndpointMethods(octokit) {
	return { rest: endpointsToMethods(octokit) };
}
restEndpointMethods.VERSION = VERSION$1;
function legacyRestEndpointMethods(octokit) {
	const api = endpointsToMethods(octokit);
	return {
		...api,
		rest: api
	};
}
legacyRestEndpointMethods.VERSION = VERSION$1;
// node_modules/@octokit/rest/dist-src/index.js
const Octokit = Octokit$1.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults({ userAgent: `octokit-rest.js/22.0.1` });
// src/adapters/github/http/wait-limit.ts
/** GitHub ends a request after 10 seconds, so a much longer silence means that the connection is dead. */
const ONE_REQUEST = 3e4;
const UNTIL_NOTICE = 1e4;
const IN_ALL = 6e4;
/** No request is sent with less time than this for its reply. */
const LEAST = 1e4;
/** After a pause this long, as between two renewals, earlier failures no longer count. */
const FRESH_START = 3e4;
/** Limits the time that failed requests may take in a row, and tells the user while they wait. */
var WaitLimit = class {
	#notice;
	#apiUrl;
	#clock;
	#waited = 0;
	#failedAt = 0;
	constructor(apiUrl, clock, notice) {
		this.#apiUrl = apiUrl;
		this.#clock = clock;
		this.#notice = notice;
	}
	get isSpent() {
		return IN_ALL - this.#recentWait() < LEAST;
	}
	/** Starts the clock for one request. `end` must be called, with whether GitHub gave a usable reply. */
	begin() {
		const [startedAt, waited] = [this.#clock.now(), this.#recentWait()];
		const controller = new AbortController();
		const timers = [this.#clock.after(Math.min(ONE_REQUEST, IN_ALL - waited), () => controller.abort())];
		if (waited < 1e4) {
			const text = `${this.#apiUrl} has not answered for ${UNTIL_NOTICE / 1e3} seconds. Trying for a minute in all.`;
			timers.push(this.#clock.after(UNTIL_NOTICE - waited, () => this.#notice(text)));
		}
		return {
			signal: controller.signal,
			end: (answered) => {
				for (const cancel of timers) cancel();
				this.#failedAt = answered ? 0 : this.#clock.now();
				this.#waited = answered ? 0 : waited + this.#clock.now() - startedAt;
			}
		};
	}
	#recentWait() {
		return this.#clock.now() - this.#failedAt < FRESH_START ? this.#waited : 0;
	}
};
// src/adapters/github/http/proxy.ts
let proxied;
/** The `fetch` to use. Node's own ignores the proxy variables, and the library that reads them is slow to load. */
async function networkFetch() {
	const [httpProxy, httpsProxy] = [proxyIn("http_proxy"), proxyIn("https_proxy")];
	if (httpProxy === "" && httpsProxy === "") return fetch;
	return proxied ??= import("./undici.js").then((m) => /* @__PURE__ */ __toESM(m.default, 1)).then((undici) => {
		const dispatcher = new undici.EnvHttpProxyAgent({
			httpProxy,
			httpsProxy
		});
		return (url, init) => undici.fetch(url, {
			...init,
			dispatcher
		});
	});
}
/** What a user should check when a request gets no reply. */
function networkAdvice() {
	const given = ["https_proxy", "http_proxy"].map(givenAs).find(Boolean);
	return given ? `Check the address, the proxy in ${given}, and NO_PROXY.` : "Check the address and the network. Behind a proxy, set HTTPS_PROXY.";
}
function givenAs(name) {
	return [name, name.toUpperCase()].find((spelling) => process.env[spelling]?.trim());
}
/** Empty if it is not set. As for curl and gh, `host:port` alone is an HTTP proxy. */
function proxyIn(name) {
	const variable = givenAs(name);
	if (variable === void 0) return "";
	const value = process.env[variable].trim();
	const address = value.includes("://") ? value : `http://${value}`;
	if (URL.canParse(address) && /^https?:/i.test(address)) return address;
	throw new UserError("bad-input", `${variable} is not the address of an HTTP proxy.`, { advice: "Give one such as http://proxy.example.com:8080, with any user and password percent-encoded, or unset it." });
}
// src/adapters/github/http/transport.ts
const RETRY_PAUSES = [
	250,
	1e3,
	3e3
];
/** A job is billed while it waits, and the next run carries on anyway. */
const LONGEST_LIMIT_WAIT = 6e4;
const LIMIT_WAITS = 2;
/** After `waitLonger`, any number of waits may fall within this time. */
const LONGER_WAITING = 6e5;
/** A limit that lifts one write at a time gives short waits, and so the pauses grow to this. */
const LONGEST_BACK_OFF = 16e3;
/** The most that one of readyq's own requests costs, in requests or in points. */
const OWN_COST = {
	core: 1,
	graphql: 11
};
const OCTOKIT_OPTIONS = /* @__PURE__ */ new Set([
	"method",
	"baseUrl",
	"url",
	"headers",
	"request",
	"mediaType"
]);
const LOG_TAIL = 1e6;
/**
* An Octokit whose every request passes through one hook. A GET is repeated through passing faults, and any other
* request is sent once. It keeps what the replies' headers tell: GitHub's clock and the quota left.
*/
var Transport = class {
	rest;
	graphqlUrl;
	/** Absent until a reply gives it; Enterprise Server usually has no limits. */
	quota = {};
	secrets;
	requests = 0;
	spentByOthers = 0;
	/** The whole second of the latest reply. GitHub's own timestamps are no finer. */
	repliedAt = 0;
	#octokit;
	#connection;
	#waitLimit;
	#clockOffset = 0;
	#limitWaits = 0;
	#waitsUntil;
	constructor(connection) {
		if (typeof connection.token === "string" && !/^[!-~]+$/.test(connection.token)) throw new GitHubFailure("bad-token", "The token has a space, a line break or a character such as a curly quote in it.", { advice: "Copy it again, by itself." });
		this.#connection = connection;
		this.secrets = new Secrets(connection.env, typeof connection.token === "string" ? connection.token : void 0);
		this.#waitLimit = new WaitLimit(connection.apiUrl, connection.clock, connection.notice ?? (() => {}));
		this.graphqlUrl = connection.graphqlUrl;
		this.#octokit = new Octokit({
			baseUrl: connection.apiUrl,
			log: {
				...console,
				debug() {},
				info() {},
				error() {}
			},
			...typeof connection.token !== "string" && { authStrategy: () => connection.token }
		});
		this.#octokit.hook.wrap("request", (send, options) => {
			const attempt = () => this.#attempt(options, async () => send(options));
			return options.method === "GET" && !options.request?.once ? this.retrying(attempt) : attempt();
		});
		this.rest = this.#octokit.rest;
	}
	now() {
		return this.#connection.clock.now() + this.#clockOffset;
	}
	graphql(query, variables) {
		return this.#octokit.request(`POST ${this.graphqlUrl}`, {
			query,
			variables
		});
	}
	async #attempt(options, send) {
		if (options.method !== "GET") this.secrets.refuseIn(parametersOf(options));
		const { apiUrl } = this.#connection;
		const silence = () => new GitHubFailure("transient", `${apiUrl} did not answer in time.`, { advice: `${networkAdvice()} Or try again later.` });
		if (this.#waitLimit.isSpent) throw silence();
		const fetch = await networkFetch();
		const { signal, end } = this.#waitLimit.begin();
		try {
			const reply = await this.#exchange(options, send, fetch, signal);
			end(true);
			return reply;
		} catch (error) {
			end(!signal.aborted && !isFailure(error, "transient"));
			throw signal.aborted ? silence() : error;
		}
	}
	async #exchange(options, send, fetch, signal) {
		const { apiUrl, token } = this.#connection;
		const replies = options.method === "GET" ? this.#connection.replies : void 0;
		const key = replies ? JSON.stringify([options.url, parametersOf(options)]) : "";
		const earlier = replies?.get(key);
		options.headers = {
			...options.headers,
			...typeof token === "string" && { authorization: `Bearer ${token}` },
			...earlier && { "if-none-match": earlier.headers.etag },
			"user-agent": "readyq",
			"x-github-api-version": "2022-11-28"
		};
		options.request = {
			fetch: (url, init) => fetchKeepingMethod(fetch, url, init),
			signal,
			parseSuccessResponseBody: false
		};
		const sentAt = this.#connection.clock.now();
		this.requests++;
		try {
			const reply = await send();
			this.#noteHeaders(options.url, reply.headers, sentAt);
			if (reply.status >= 300) {
				const moved = `${reply.url} has moved to ${reply.headers.location} (${reply.status}), so nothing was done.`;
				throw new GitHubFailure("refused", `${moved} Use the new address. An issue moves when it is transferred.`);
			}
			const read = options.url.endsWith("/logs") ? readTail : readJson;
			const data = reply.status === 204 ? null : await read(reply.data, apiUrl);
			const answer = {
				...reply,
				data
			};
			const mayGrow = Array.isArray(data) && data.length >= 100 && nextPage(answer) === void 0;
			if (reply.headers.etag && !mayGrow) replies?.set(key, answer);
			return answer;
		} catch (error) {
			if (!(error instanceof RequestError)) throw error;
			if (!error.response) throw new GitHubFailure("transient", `Could not reach ${apiUrl}: ${rootCause(error)}.`, { advice: networkAdvice() });
			this.#noteHeaders(options.url, error.response.headers, sentAt);
			if (error.status === 304 && earlier) return earlier;
			throw httpFailure(error.status, error.message, error.response.headers, this.now());
		}
	}
	/** Repeats a read or a harmless write through passing faults. `shrink` makes the next try smaller, if it can. */
	async retrying(read, { shrink = () => false, waits = true } = {}) {
		for (let failures = 0;;) try {
			return await read();
		} catch (error) {
			if (waits && isFailure(error, "limited") && await this.waitOut(error)) continue;
			if (!isFailure(error, "transient") || this.#waitLimit.isSpent) throw error;
			const pause = shrink() ? RETRY_PAUSES[0] : RETRY_PAUSES[failures++];
			if (pause === void 0) throw error;
			await this.#connection.clock.sleep(pause);
		}
	}
	/** Waits for a rate limit that GitHub says will lift soon. False if the run should stop instead. */
	async waitOut(limit) {
		const wait = limit.retryAt === null ? 1e400 : limit.retryAt - this.now();
		if (wait > LONGEST_LIMIT_WAIT) return false;
		const waits = this.#limitWaits++;
		if (waits >= LIMIT_WAITS && this.now() >= (this.#waitsUntil ?? 0)) return false;
		if (wait >= 1e4) this.#connection.notice?.(`Waiting ${Math.ceil(wait / 1e3)} seconds for GitHub's rate limit.`);
		await this.#connection.clock.sleep(Math.max(wait, Math.min(2 ** waits * 1e3, LONGEST_BACK_OFF)));
		return true;
	}
	waitLonger() {
		this.#waitsUntil ??= this.now() + LONGER_WAITING;
	}
	#noteHeaders(url, headers, sentAt) {
		this.repliedAt = Date.parse(String(headers.date)) || Math.floor(this.now() / 1e3) * 1e3;
		const [least, most] = [this.repliedAt - this.#connection.clock.now(), this.repliedAt + 1e3 - sentAt];
		this.#clockOffset = Math.min(Math.max(this.#clockOffset, least), most);
		const quota = {
			limit: Number(headers["x-ratelimit-limit"]),
			remaining: Number(headers["x-ratelimit-remaining"])
		};
		if (!(quota.limit > 0 && quota.remaining >= 0)) return;
		const resource = url === this.graphqlUrl ? "graphql" : "core";
		const spent = (this.quota[resource]?.remaining ?? 0) - quota.remaining;
		this.spentByOthers = Math.max(this.spentByOthers, spent - OWN_COST[resource]);
		this.quota[resource] = quota;
	}
};
/** The values for a request's path, query and body, which Octokit keeps in one object with its own options. */
function parametersOf(options) {
	return Object.entries(options).filter(([name]) => !OCTOKIT_OPTIONS.has(name));
}
function nextPage({ headers }) {
	return /<([^<>]+)>;\s*rel="next"/.exec(String(headers.link ?? ""))?.[1];
}
/** On a 301, as from a transferred issue, `fetch` would turn a POST into a GET, whose success would pass for the write's. */
async function fetchKeepingMethod(fetch, url, init) {
	if (init.method !== "POST") return fetch(url, init);
	const response = await fetch(url, {
		...init,
		redirect: "manual"
	});
	if (response.status !== 307 && response.status !== 308) return response;
	await response.body?.cancel();
	return fetch(url, init);
}
/** `fetch` wraps the telling error, such as a proxy's refusal or a bad certificate, in one or two that say nothing. */
function rootCause(error) {
	return error.cause instanceof Error && rootCause(error.cause) || error.message.replace(/\.$/, "");
}
/** A body that was cut short, or a proxy's page, is a passing fault. */
async function readJson(body, apiUrl) {
	const data = await json(body).catch(() => null);
	if (typeof data === "object" && data !== null) return data;
	throw new GitHubFailure("transient", `The reply from ${apiUrl} was not JSON.`, { advice: "Check the address and any proxy." });
}
/** A job's log is plain text of any size, and only its end is wanted. */
async function readTail(body) {
	let tail = "";
	try {
		for await (const text of body.pipeThrough(new TextDecoderStream())) tail = (tail + text).slice(-1e6);
	} catch {
		throw new GitHubFailure("transient", "A job's log was cut short.");
	}
	return { tail: tail.length < LOG_TAIL ? tail : tail.slice(tail.indexOf("\n") + 1) };
}
// src/adapters/github/rest/calls.ts
function issueParameters(id) {
	const { repo, number } = splitId(id);
	return {
		...ownerAndName(repo),
		issue_number: number
	};
}
/** GitHub's filters take whole seconds. */
function timestamp(time) {
	return `${new Date(time).toISOString().slice(0, 19)}Z`;
}
/** In an address, `.` and `..` lead to another route however they are encoded, such as the one that removes all labels. */
function inPath(label) {
	if (label !== "." && label !== "..") return label;
	throw new UserError("bad-input", `GitHub's API has no address for the label "${label}". Remove it on GitHub's site.`);
}
/**
* Octokit's own paging follows the whole address in `Link`, whose path names the repository by its id. Some sandboxes'
* proxies refuse that, so only the query is used, which holds the cursor.
*/
async function* pages(method, parameters) {
	let reply = await method({
		...parameters,
		per_page: 100
	});
	for (;;) {
		const next = nextPage(reply);
		yield {
			data: reply.data,
			last: !next
		};
		if (!next) return;
		reply = await method({
			...parameters,
			...Object.fromEntries(new URL(next).searchParams)
		});
	}
}
async function allPages(method, parameters) {
	const all = [];
	for await (const { data } of pages(method, parameters)) all.push(data);
	return all;
}
async function allRows(method, parameters) {
	return (await allPages(method, parameters)).flat();
}
/** Null if GitHub says that there is no such thing, or fails in one of the `other` ways. Any other failure is thrown. */
function unlessAbsent(request, ...other) {
	return unlessFailure(request, "not-found", ...other);
}
/** For a write that must not be made twice. Only a rate limit proves that nothing was done, so only that is waited out. */
async function createOnce({ transport }, create) {
	for (;;) try {
		return (await create()).data;
	} catch (error) {
		if (!isFailure(error, "limited") || !await transport.waitOut(error)) throw error;
	}
}
// src/adapters/github/rest/rows.ts
/** REST calls each of Copilot's bots `Copilot`. The address of its App has the name that GraphQL and the settings use. */
function loginOf(user) {
	if (!user) return null;
	const app = user.type === "Bot" && !user.login.endsWith("[bot]") && user.html_url?.split("/").at(-1);
	return (app ? `${app}[bot]` : user.login).toLowerCase();
}
/** From an address that ends in `repos/OWNER/NAME/issues/NUMBER`. */
function idOfUrl(url) {
	const [owner, name, , number] = url.split("/").slice(-4);
	return toId(`${owner}/${name}`, Number(number));
}
function idOfRow(row) {
	return idOfUrl(`${row.repository_url}/issues/${row.number}`);
}
function assigneesOf(row) {
	return row.assignees?.map((user) => loginOf(user) ?? "ghost") ?? [];
}
function rowToComment(row) {
	return {
		id: row.id,
		nodeId: row.node_id,
		author: loginOf(row.user),
		body: row.body ?? "",
		createdAt: Date.parse(row.created_at),
		updatedAt: Date.parse(row.updated_at)
	};
}
/** A row has only counts of its blockers and children. Until their lists are read, the open ones count as hidden. */
function issueToItem(row, home) {
	const repo = row.repository_url.split("/").slice(-2).join("/").toLowerCase();
	const hidden = row.repository?.private ?? (repo !== home.repo || home.private);
	const item = textToItem(row, repo, hidden);
	const children = row.sub_issues_summary;
	const priority = row.issue_field_values?.find((field) => hidden && field.issue_field_name?.toLowerCase() === "priority");
	return {
		...item,
		kind: row.pull_request ? "pr" : "issue",
		status: statusOf(row),
		...row.state === "open" && row.state_reason === "reopened" && { reopened: true },
		...row.milestone && !row.pull_request && { milestone: {
			number: row.milestone.number,
			title: row.milestone.title
		} },
		type: row.type?.name ?? null,
		priorityField: priority?.single_select_option?.name ?? null,
		native: {
			...item.native,
			parent: row.parent_issue_url ? idOfUrl(row.parent_issue_url) : null,
			hiddenBlockers: row.issue_dependencies_summary?.blocked_by ?? 0,
			hiddenChildren: children ? children.total - children.completed : 0
		}
	};
}
function pullToItem(row, home) {
	const { head, base } = row;
	const fork = head.repo?.id !== base.repo.id;
	return {
		...textToItem(row, home.repo, home.private),
		kind: "pr",
		status: row.state === "open" ? "open" : row.merged_at ? "merged" : "unmerged",
		pull: {
			draft: row.draft ?? false,
			branch: head.ref,
			fork,
			head: head.sha,
			base: base.ref
		}
	};
}
function textToItem(row, repo, hidden) {
	return {
		...blankItem(toId(repo, row.number)),
		number: row.number,
		nodeId: row.node_id,
		title: row.title,
		url: row.html_url,
		private: hidden,
		author: loginOf(row.user),
		createdAt: Date.parse(row.created_at),
		updatedAt: Date.parse(row.updated_at),
		closedAt: row.closed_at ? Date.parse(row.closed_at) : null,
		body: row.body ?? "",
		labels: row.labels.map((label) => labelNamed(typeof label === "string" ? label : label.name)),
		assignees: assigneesOf(row),
		locked: row.locked
	};
}
function statusOf({ state, state_reason: reason, pull_request: pull }) {
	if (state === "open") return "open";
	if (pull) return pull.merged_at ? "merged" : "unmerged";
	return reason === "not_planned" ? "not-planned" : reason === "duplicate" ? "duplicate" : "completed";
}
// src/adapters/github/rest/roles.ts
const INSIDER_ROLES = /* @__PURE__ */ new Set([
	"triage",
	"write",
	"maintain",
	"admin"
]);
/** For more logins than this, the list of all who can be assigned takes fewer requests. */
const FEW = 3;
/** A custom role has a name of its own, and `permissions` then shows the role it is built on. */
function isInsiderRole(name, permissions) {
	return INSIDER_ROLES.has(name) || Boolean(permissions?.triage || permissions?.push);
}
function roleCalls(api) {
	const { issues, repos } = api.rest;
	const roleOf = async (username) => (await repos.getCollaboratorPermissionLevel({
		...ownerAndName(api.repo),
		username
	})).data;
	return {
		viewer: () => readViewer(api.rest),
		async collaborators() {
			const rows = await unlessAbsent(allRows(repos.listCollaborators, ownerAndName(api.repo)), "forbidden");
			return rows && rows.map((row) => ({
				login: row.login.toLowerCase(),
				insider: isInsiderRole(row.role_name, row.permissions)
			}));
		},
		async hasInsiderRole(login) {
			const row = await unlessAbsent(roleOf(login));
			return row !== null && (INSIDER_ROLES.has(row.permission) || isInsiderRole(row.role_name, row.user?.permissions));
		},
		async mayPush(login) {
			const row = await unlessAbsent(roleOf(login), "forbidden");
			return row?.permission === "write" || row?.permission === "admin";
		},
		async members(logins) {
			if (logins.length > FEW) {
				const listed = new Set((await allRows(issues.listAssignees, ownerAndName(api.repo))).map(loginOf));
				return {
					logins: new Set(logins.filter((login) => listed.has(login))),
					cheap: false
				};
			}
			const members = /* @__PURE__ */ new Set();
			for (const login of logins) if (await isMember(api, login)) members.add(login);
			return {
				logins: members,
				cheap: false
			};
		}
	};
}
/** Whoever has a role can be assigned, and any token may ask who can. */
async function isMember({ rest, repo }, assignee) {
	return await unlessAbsent(rest.issues.checkUserCanBeAssigned({
		...ownerAndName(repo),
		assignee
	})) !== null;
}
async function readViewer(rest) {
	return loginOf((await unlessFailure(rest.users.getAuthenticated(), "forbidden"))?.data);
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
		const repository = await askRepository(api, batch.map((login, place) => `u${place}:${list(`first:100,query:${JSON.stringify(login)}`)}`));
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
		return askRepository(api, lists.map((list, index) => `l${index}:${list(`first:${size}`)}`));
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
			return (await unlessAbsent(pulls.list({
				...here(),
				state: "closed",
				sort: "updated",
				direction: "desc",
				per_page: 100
			})))?.data.map((row) => pullToItem(row, home)) ?? [];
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
			return (await unlessAbsent(pulls.list({
				...here,
				head: `${forkOwner ?? here.owner}:${branch}`,
				state: "all",
				per_page: 100
			}), "forbidden"))?.data.map((row) => pullToItem(row, home)) ?? [];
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
		const answer = await askRepository(api, batch.map(({ number }) => `p${number}:pullRequest(number:${number}){${THREADS}}`), (path) => path.length === 2);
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
		const next = visible((await askRepository(api, [`p${number}:pullRequest(number:${number}){commits(last:1){nodes{commit{oid ${rollup(`first:100,after:${JSON.stringify(page.pageInfo.endCursor)}`)}}}}}`], (path) => path.length > 1))[`p${number}`]?.commits)[0]?.commit;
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
	return {
		name,
		url,
		summary,
		annotations: ((await unlessAbsent(rest.checks.listAnnotations({
			...here,
			check_run_id: run,
			per_page: MOST_ANNOTATIONS
		}), "forbidden"))?.data ?? []).filter(({ annotation_level: level }) => level === "failure").map(({ path, start_line: line, message }) => ({
			path,
			line,
			message: message ?? ""
		})),
		log: ((await unlessAbsent(rest.actions.downloadJobLogsForWorkflowRun({
			...here,
			job_id: run
		}), "forbidden", "refused", "transient"))?.data)?.tail ?? null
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
	return ((await unlessAbsent(rest.actions.listWorkflowRunsForRepo({
		...ownerAndName(repo),
		head_sha: sha,
		per_page: 100
	}), "forbidden"))?.data.workflow_runs ?? []).map((row) => ({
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
