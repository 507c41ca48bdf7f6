import { t as UserError } from "./user-error.js";
// src/core/model/storage-errors.ts
const FULL = "Free some space and try again.";
const FOLDER = "If that is readyq's state folder, name another as READYQ_STATE_DIR or the Action's `state-dir`.";
/** The system's and SQLite's codes for a file that cannot be used, with the cause and the remedy. */
const FAULTS = [
	[
		/^(?:ENOSPC|SQLITE_FULL)/,
		"the disk is full",
		FULL
	],
	[
		/^(?:EDQUOT|EFBIG)/,
		"a limit on this account's disk space or file size was reached",
		FULL
	],
	[
		/^(?:EROFS|SQLITE_READONLY)/,
		"it is read-only",
		"Make it writable."
	],
	[
		/^(?:EACCES|EPERM|SQLITE_PERM)/,
		"permission was denied",
		"Check its owner and mode."
	],
	[
		/^(?:ENOTDIR|EEXIST|EISDIR)/,
		"a file and a folder have each other's place",
		"Move that one away."
	],
	[
		/^ENOENT mkdir/,
		"the folder cannot be made",
		"Check that the disk can be written."
	],
	[
		/^SQLITE_CANTOPEN/,
		"it cannot be opened",
		"Check that its folder can be written and the disk has room."
	],
	[
		/^SQLITE_BUSY/,
		"another process keeps it locked",
		"End that process, or wait for it."
	],
	[
		/^(?:EIO|SQLITE_IOERR)/,
		"the disk reported an error",
		"Check the disk, and that it has room."
	]
];
/** Each door passes its errors through this, so that a fault of the machine's disk never reads as a fault of readyq's. */
function explainStorage(error) {
	if (!(error instanceof Error) || error instanceof UserError) return error;
	const { code = "", syscall = "", path } = error;
	if (/^(?:listen|bind|connect|spawn|kill)/.test(syscall)) return error;
	const [, cause, remedy] = FAULTS.find(([pattern]) => pattern.test(`${code} ${syscall}`)) ?? [];
	if (cause === void 0) return error;
	return new UserError("storage-failed", `Cannot use ${path ?? "a file"}: ${cause} (${code}).`, {
		advice: `${remedy} ${FOLDER}`,
		cause: error
	});
}
export { explainStorage as t };
