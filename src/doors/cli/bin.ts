import { SYSTEM_CLOCK } from "../../adapters/host/clock.ts";
import { keepHeapSmall } from "../../adapters/host/heap.ts";
import { main } from "./main.ts";

// A reader such as `head` may stop listening, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  process.stderr.write(`readyq: Cannot write the output: ${error.message}\n`);
  process.exitCode = 1;
});
process.stderr.on("error", () => {});

keepHeapSmall();
const exitCode = await main(process.argv.slice(2), process, SYSTEM_CLOCK);
process.exitCode ||= exitCode;
