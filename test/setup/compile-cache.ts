import { inject } from "vitest";

// Compiling is much of a short process's time, so the processes that tests start share the result.
const folder = inject("compileCacheDir");
if (folder) process.env.NODE_COMPILE_CACHE = folder;
