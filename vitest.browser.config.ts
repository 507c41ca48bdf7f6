import { defineConfig } from "vitest/config";
import config from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...config.test,
    include: ["test/doors/board/**/*.test.ts"],
    exclude: [],
    // Each worker has a browser and a server.
    maxWorkers: 2,
    expect: { poll: { timeout: 30_000 } },
  },
});
