// Loaded into the CLI's processes to shorten its pauses. The leases stay long, so none lapses on a slow machine.
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

const { setTimeout } = timers;

// A command under `run` inherits the option that loads this.
if (process.argv[1]?.endsWith("index.js")) {
  timers.setTimeout = (ms, value, options) => {
    // Only the pauses between renewals can be called off. The others wait for a rival's claim, or before a retry.
    const longest = options?.signal ? Number(process.env.TEST_RENEWAL_PAUSE ?? Infinity) : 50;
    // Ten of the pauses between looks at a claim make one between renewals.
    return setTimeout(Math.min(ms, ms === 60_000 && options?.signal ? longest / 10 : longest), value, options);
  };
  syncBuiltinESMExports();
}
