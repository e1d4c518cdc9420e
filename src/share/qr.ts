import { correction, generate } from "lean-qr";

/** Denser codes cannot be scanned from a projector at the back of a room. */
const MAX_VERSION = 25;
/** The white margin that scanners need. */
const QUIET_ZONE = 4;

/** Rows of modules, true where dark, margin included. Nothing when the link is too long for a QR code. */
export function qrCode(link: string): boolean[][] | undefined {
  try {
    const code = generate(link, { maxVersion: MAX_VERSION, minCorrectionLevel: correction.L });
    const places = Array.from({ length: code.size + 2 * QUIET_ZONE }, (_, index) => index - QUIET_ZONE);
    return places.map((y) => places.map((x) => code.get(x, y)));
  } catch {
    return undefined;
  }
}
