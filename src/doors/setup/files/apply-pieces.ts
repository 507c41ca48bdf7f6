import type { Clone } from "./clone.ts";
import type { Edit, Piece } from "./piece.ts";
import { readReceipt, RECEIPT_PATH, writeReceipt, type Receipt } from "./receipt.ts";

export interface FileChange {
  path: string;
  /** `keep` is for a file that is not as the command would have it, and `note` says why. */
  action: "create" | "update" | "delete" | "keep" | "none";
  note?: string;
}

const OUTSIDE = "It is a link that leaves the repository.";

/** Puts the pieces into the clone's files, unsaved. */
export function addPieces(clone: Clone, pieces: readonly Piece[]): FileChange[] {
  const receipt = readReceipt(clone);
  const changes = distinct(clone, pieces).map((piece): FileChange => {
    const { path } = piece;
    if (clone.target(path) === null) return { path, action: "keep", note: OUTSIDE };
    receipt.folders.push(...clone.missingFolders(path));
    return apply(clone, receipt, path, piece.add(clone.read(path), receipt.files[path]));
  });
  receipt.folders.push(...clone.missingFolders(RECEIPT_PATH));
  return [...changes, ...applyReceipt(clone, receipt)];
}

/** Takes out what the receipt says was put in, unsaved. `folders` are those that `init` made. */
export function removePieces(
  clone: Clone,
  pieces: readonly Piece[],
  force: boolean,
): { changes: FileChange[]; folders: string[] } {
  const receipt = readReceipt(clone);
  const changes = pieces.flatMap((piece) => {
    const trace = receipt.files[piece.path];
    if (!trace) return [];
    const text = clone.read(piece.path);
    const edit = text === null ? { text, trace: undefined } : piece.remove(text, trace, force);
    return apply(clone, receipt, piece.path, edit);
  });
  return { changes: [...changes, ...applyReceipt(clone, receipt)], folders: receipt.folders };
}

/** Links can give one file two names, as when `.claude/skills` leads to `.agents/skills`. */
function distinct(clone: Clone, pieces: readonly Piece[]): Piece[] {
  const targets = pieces.map(({ path }) => clone.target(path) ?? path);
  return pieces.filter((_, index) => targets.indexOf(targets[index]!) === index);
}

function apply(clone: Clone, receipt: Receipt, path: string, { text, trace, kept }: Edit): FileChange {
  const action = actionOf(clone.read(path), text);
  clone.write(path, text);
  if (trace) receipt.files[path] = trace;
  else delete receipt.files[path];
  return kept ? { path, action: action === "none" ? "keep" : action, note: kept } : { path, action };
}

function applyReceipt(clone: Clone, receipt: Receipt): FileChange[] {
  const before = clone.read(RECEIPT_PATH);
  writeReceipt(clone, receipt);
  const action = actionOf(before, clone.read(RECEIPT_PATH));
  return action === "none" ? [] : [{ path: RECEIPT_PATH, action }];
}

function actionOf(before: string | null, after: string | null): FileChange["action"] {
  if (before === after) return "none";
  return before === null ? "create" : after === null ? "delete" : "update";
}
