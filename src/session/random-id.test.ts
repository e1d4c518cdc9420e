import { expect, test } from "vitest";
import { randomId } from "./random-id.js";

test("ids made at the same moment differ, and each can name a list", () => {
  const ids = Array.from({ length: 100 }, randomId);
  expect(new Set(ids).size).toBe(100);
  for (const id of ids) expect(id).toMatch(/^[a-z0-9]{1,80}$/);
});
