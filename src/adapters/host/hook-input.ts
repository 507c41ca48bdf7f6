import type { Readable } from "node:stream";

/** A client writes its input at once. One that leaves the pipe open must not be waited for. */
const LONGEST_WAIT = 2000;

/** What a client has written to a hook's standard input. */
export function readHookInput(stdin: Readable & { isTTY?: boolean }): Promise<string> {
  if (stdin.isTTY) return Promise.resolve("");
  return new Promise((resolve) => {
    let text = "";
    const finish = (): void => {
      clearTimeout(timer);
      stdin.destroy();
      resolve(text);
    };
    // On a busy machine the timer can come due with input still unread, which one more turn of the loop takes in.
    const timer = setTimeout(() => setImmediate(finish), LONGEST_WAIT);
    stdin.setEncoding("utf8").on("data", (part: string) => (text += part));
    stdin.on("end", finish).on("error", finish);
  });
}
