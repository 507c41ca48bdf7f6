import { defineConfig } from "vitest/config";
import config from "../../vitest.config.ts";

// main.ts starts these checks, with the real clients on PATH.
export default defineConfig({
  test: {
    ...config.test,
    include: ["test/clients/*.check.ts"],
    globalSetup: [],
    setupFiles: [],
    maxWorkers: 2,
    testTimeout: 600_000,
  },
});
