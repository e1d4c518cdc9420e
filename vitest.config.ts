import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,scripts,tests}/**/*.test.ts"],
    exclude: ["tests/{package,engines}/**"],
    setupFiles: ["tests/seed.ts"],
    testTimeout: 60_000,
    coverage: {
      // The front ends run in processes and browsers of their own, where `tests/` drives them.
      include: ["src/**/*.ts"],
      exclude: ["src/cli/**", "src/web/**"],
      reporter: ["text"],
      skipFull: true,
      thresholds: { functions: 100 },
    },
  },
});
