import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: ["tests/package/*.test.ts"], testTimeout: 900_000 } });
