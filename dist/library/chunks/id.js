// src/core/model/id.ts
/** GitHub numbers no issue above this. */
const HIGHEST_NUMBER = 2 ** 30;
function toId(repo, number) {
	return `${repo.toLowerCase()}#${number}`;
}
/** The two halves of a GitHub id, or null for another tracker's. */
function splitId(id) {
	const match = /^([^#]+\/[^#]+)#(\d+)$/.exec(id);
	return match ? {
		repo: match[1],
		number: Number(match[2])
	} : null;
}
function repoOf(id) {
	return id.slice(0, Math.max(0, id.indexOf("#")));
}
function ownerOf(repoOrId) {
	return repoOrId.split("/", 1)[0];
}
function isIn(repo, id) {
	return id.startsWith(repo) && id[repo.length] === "#";
}
/** The id as it is written inside `repo`: `#12` for its own items, in full for another's. */
function shortId(repo, id) {
	return isIn(repo, id) ? id.slice(repo.length) : id;
}
function idsOf(things) {
	return things.map(({ id }) => id);
}
/** Within one repository, the lowest number first. */
function compareIds(a, b) {
	return a.length - b.length || (a < b ? -1 : Number(a > b));
}
export { ownerOf as a, splitId as c, isIn as i, toId as l, compareIds as n, repoOf as o, idsOf as r, shortId as s, HIGHEST_NUMBER as t };
