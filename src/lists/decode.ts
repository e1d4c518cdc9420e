const SAMPLE_BYTES = 4096;

/** The text of a file, whichever common encoding it has; nothing if it is not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const utf16 = utf16EncodingOf(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeEightBit(bytes);
  const sample = text.slice(0, SAMPLE_BYTES);
  // One stray control character spoils its own row, not the file.
  const controls = sample.match(/(?!\s)[\p{Cc}\uFFFD]/gu)?.length ?? 0;
  return controls > 2 && controls > sample.length / 25 ? undefined : text;
}

function utf16EncodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // With no byte order mark, Latin letters give it away: every other byte is zero.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const hasZerosAt = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 4;
  if (hasZerosAt(1)) return "utf-16le";
  return hasZerosAt(0) ? "utf-16be" : undefined;
}

function decodeEightBit(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 decodes Latin-1 instead, where œ and ’ are control characters.
    const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
    return /Ã[\u0080-\uFFFF]|^ï»¿/.test(text) ? restoreUtf8Lines(text, bytes) : text;
  }
}

/** For a file put together from two sources. Windows-1252 has one byte a character, so offsets agree. */
function restoreUtf8Lines(text: string, bytes: Uint8Array): string {
  const utf8 = new TextDecoder();
  return text.replace(/[^\r\n]+/g, (line, start: number) => {
    const decoded = utf8.decode(bytes.subarray(start, start + line.length));
    return decoded.includes("\uFFFD") ? line : decoded;
  });
}
