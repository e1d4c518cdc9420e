import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { qrCode } from "../share/qr.js";
import { terminalQr } from "./terminal-qr.js";

test("each line of blocks holds two rows of the code, light modules as ink", () => {
  const link = "https://ecole.example/pendu/";
  const lines = stripVTControlCharacters(terminalQr(link)).split("\n");
  const rows = lines.flatMap((line) =>
    [" ▄", " ▀"].map((dark) => [...line].map((block) => dark.includes(block))),
  );
  expect(rows.slice(0, -1)).toEqual(qrCode(link));
});
