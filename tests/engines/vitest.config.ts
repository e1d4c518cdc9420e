import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    fileParallelism: false,
    include: ["tests/engines/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
