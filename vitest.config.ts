import { availableParallelism } from "node:os";
import { configDefaults, defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // These need Chromium. `npm run test:browser` runs them.
    exclude: [...configDefaults.exclude, "test/doors/board/**"],
    globalSetup: "test/setup/fresh-build.ts",
    setupFiles: ["test/setup/loopback-only.ts", "test/setup/seed.ts", "test/setup/compile-cache.ts"],
    // Each file would otherwise load GitHub's two schemas again.
    isolate: false,
    // Node runs the TypeScript itself. Vite would transform every file, and put a getter behind every import.
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // Many tests wait for a child process or a lease, so there are more workers than cores.
    maxWorkers: availableParallelism() + 1,
    // Only a hang should reach these, however slow the machine.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    // A developer's proxy must not come between a test and the fake.
    env: { http_proxy: "", HTTP_PROXY: "", https_proxy: "", HTTPS_PROXY: "" },
    unstubEnvs: true,
  },
});
