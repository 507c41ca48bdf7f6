import { setFlagsFromString } from "node:v8";

/**
 * On a machine with much memory, V8 lets its space for new objects grow past 130 MB while a large repository is read.
 * Keeping that small costs about a twentieth more CPU. An Action cannot give Node a flag, so it is set from here.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** For a process that ends within seconds, V8's best compiler and its helper threads cost more CPU than they save. */
export function tuneForShortRun(): void {
  setFlagsFromString("--no-turbofan");
  setFlagsFromString("--no-parallel-scavenge");
}
