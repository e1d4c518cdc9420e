/** Mac Roman and the DOS code pages are left out: allowing them spoils some Windows files. They must be chosen. */
const DETECTED = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"];
/** The detector takes 0.1 s over this much. */
const DETECTED_BYTES = 1_000_000;

/** Gives nothing for an encoding that does not exist. */
export type Decoder = (bytes: Uint8Array, encoding?: string) => Promise<string | undefined>;

/** Its libraries weigh 900 kB once gzipped, so they are loaded only when there is a text file to read. */
export const decodeText: Decoder = async (bytes, chosen) => {
  const [{ chardet }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const options = { includeEncodings: DETECTED, maxBytes: DETECTED_BYTES };
  const encoding = chosen ?? chardet.detect(bytes, options).encoding?.replace("-SIG", "") ?? "utf-8";
  return iconv.encodingExists(encoding) ? iconv.decode(bytes, encoding) : undefined;
};
