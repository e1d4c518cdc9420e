import { styleText } from "node:util";
import { qrCode } from "../share/qr.js";

/** Two rows of modules in each line of text: neither, the lower, the upper, both. */
const BLOCKS = " ▄▀█";

/** A QR code for the terminal, or nothing when the link is too long for one. */
export function terminalQr(link: string): string | undefined {
  const rows = qrCode(link);
  // The blocks are the light modules, as on the usual dark terminal; colour makes that so on any.
  const lines = rows
    ?.filter((_, y) => y % 2 === 0)
    .map((row, y) =>
      row.map((isDark, x) => BLOCKS[(isDark ? 0 : 2) + (rows[2 * y + 1]?.[x] ? 0 : 1)]).join(""),
    );
  return lines
    ?.map((line) => styleText(["whiteBright", "bgBlack"], line, { stream: process.stderr }))
    .join("\n");
}
