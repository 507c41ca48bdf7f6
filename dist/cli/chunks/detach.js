import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
// src/adapters/host/processes/detach.ts
/**
* Starts this program again, to outlive this process. It shares no stream and no process group with it, since a client
* waits for a hook's streams to close and may kill its group. It runs outside the project, whose folder may be removed.
*/
function startAgain(args, env, stdio) {
	const child = spawn(process.execPath, [process.argv[1], ...args], {
		env,
		cwd: tmpdir(),
		detached: true,
		windowsHide: true,
		stdio: [
			"pipe",
			stdio,
			"ignore"
		]
	});
	child.on("error", () => {}).unref();
	child.stdin?.on("error", () => {});
	return child;
}
function startDetached(args, env, input) {
	startAgain(args, env, "ignore").stdin?.end(input);
}
/** The new process's standard input stays open for as long as this process lives. */
function startListener(args, env, input) {
	const child = startAgain(args, env, "ignore");
	child.stdin?.write(input);
	return child;
}
/** Gives what the new process printed, or null if it failed or has not ended within `wait` milliseconds. It is left running. */
function askDetached(args, env, input, wait) {
	const child = startAgain(args, env, "pipe");
	child.stdin?.end(input);
	return new Promise((resolve) => {
		let output = "";
		const finish = (answer) => {
			clearTimeout(timer);
			child.stdin?.destroy();
			child.stdout?.destroy();
			resolve(answer);
		};
		const timer = setTimeout(finish, wait, null);
		child.stdout?.setEncoding("utf8").on("data", (part) => output += part);
		child.on("close", (code) => finish(code === 0 ? output : null)).on("error", () => finish(null));
	});
}
export { startDetached as n, startListener as r, askDetached as t };
