import { spawn } from "node:child_process";
import { once } from "node:events";

/** Starts the built `readyq serve`, by default on a free port of loopback. */
export async function startServer(cliPath: string, env: Record<string, string | undefined>, args: string[] = []) {
  const child = spawn(process.execPath, [cliPath, "serve", "--port", "0", ...args], { env });
  const exited = once(child, "close").then(([exitCode]) => exitCode as number | null);
  const output = { stdout: "", stderr: "" };
  child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      const address = /http:\/\/[\d.]+:\d+/.exec((output.stdout += text));
      if (address) resolve(address[0]);
    });
    void exited.then(() => reject(new Error(`readyq serve ended:\n${output.stderr}`)));
  });
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return exited;
  };
  return {
    url,
    pid: child.pid,
    output,
    exited,
    stop,
    [Symbol.asyncDispose]: async () => {
      await stop();
    },
  };
}
