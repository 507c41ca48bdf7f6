const LAST_WRITES = 5000;

/** Gives the writes under way time to finish. A request that hangs must not keep a server alive. */
export function exitSoon(): void {
  setTimeout(() => process.exit(), LAST_WRITES).unref();
}
