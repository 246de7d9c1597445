import { defineConfig } from "vitest/config";

// Nothing here waits for a fixed time: the time-outs only end a test that has failed.
export default defineConfig({
  root: import.meta.dirname,
  test: {
    include: ["*.browser.ts"],
    globalSetup: "serve.ts",
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000 } },
  },
});
