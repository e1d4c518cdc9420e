import { fail, ok, type Result } from "../core/result.js";
import type { FileProblem, Sheet } from "./sheet.js";

export async function readSheets(
  input: Uint8Array | string,
  options: { readonly separator?: string } = {},
): Promise<Result<Sheet[], FileProblem>> {
  const text = typeof input === "string" ? input : new TextDecoder().decode(input);
  const rows = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({
      line: index + 1,
      cells: line.split(options.separator ?? /[;\t:]/).map((cell) => cell.trim()),
    }))
    .filter((row) => row.cells.some(Boolean));
  return rows[0] ? ok([{ columns: rows[0].cells.map(() => ""), rows }]) : fail("empty");
}
