import { d as writeReceipt, l as RECEIPT_PATH, u as readReceipt } from "./clone.js";
// src/doors/setup/files/apply-pieces.ts
const OUTSIDE = "It is a link that leaves the repository.";
/** Puts the pieces into the clone's files, unsaved. */
function addPieces(clone, pieces) {
	const receipt = readReceipt(clone);
	const changes = distinct(clone, pieces).map((piece) => {
		const { path } = piece;
		if (clone.target(path) === null) return {
			path,
			action: "keep",
			note: OUTSIDE
		};
		receipt.folders.push(...clone.missingFolders(path));
		return apply(clone, receipt, path, piece.add(clone.read(path), receipt.files[path]));
	});
	receipt.folders.push(...clone.missingFolders(RECEIPT_PATH));
	return [...changes, ...applyReceipt(clone, receipt)];
}
/** Takes out what the receipt says was put in, unsaved. `folders` are those that `init` made. */
function removePieces(clone, pieces, force) {
	const receipt = readReceipt(clone);
	return {
		changes: [...pieces.flatMap((piece) => {
			const trace = receipt.files[piece.path];
			if (!trace) return [];
			const text = clone.read(piece.path);
			const edit = text === null ? {
				text,
				trace: void 0
			} : piece.remove(text, trace, force);
			return apply(clone, receipt, piece.path, edit);
		}), ...applyReceipt(clone, receipt)],
		folders: receipt.folders
	};
}
/** Links can give one file two names, as when `.claude/skills` leads to `.agents/skills`. */
function distinct(clone, pieces) {
	const targets = pieces.map(({ path }) => clone.target(path) ?? path);
	return pieces.filter((_, index) => targets.indexOf(targets[index]) === index);
}
function apply(clone, receipt, path, { text, trace, kept }) {
	const action = actionOf(clone.read(path), text);
	clone.write(path, text);
	if (trace) receipt.files[path] = trace;
	else delete receipt.files[path];
	return kept ? {
		path,
		action: action === "none" ? "keep" : action,
		note: kept
	} : {
		path,
		action
	};
}
function applyReceipt(clone, receipt) {
	const before = clone.read(RECEIPT_PATH);
	writeReceipt(clone, receipt);
	const action = actionOf(before, clone.read(RECEIPT_PATH));
	return action === "none" ? [] : [{
		path: RECEIPT_PATH,
		action
	}];
}
function actionOf(before, after) {
	if (before === after) return "none";
	return before === null ? "create" : after === null ? "delete" : "update";
}
export { removePieces as n, addPieces as t };
