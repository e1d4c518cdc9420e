import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { MAX_FILE_BYTES, MAX_ZIPPED_FILES, refuseIf } from "../limits.js";

/** Deflate packs at most 1,032 to 1, so a chunk takes the output no more than 17 MB past the limit. */
const CHUNK_BYTES = 16_384;

/**
 * The text of the wanted files. What comes out is counted, since an archive can lie about its sizes.
 * `checkName` sees every name before anything is unzipped.
 */
export function unzipTexts(
  bytes: Uint8Array,
  wanted: RegExp,
  checkName: (name: string) => void,
): Map<string, string> {
  const texts = new Map<string, string>();
  let [count, claimed, size] = [0, 0, 0];
  // The directory is at the end, so reading it first also throws on an archive that is cut short.
  unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      claimed += wanted.test(name) ? originalSize : 0;
      refuseIf(++count > MAX_ZIPPED_FILES, "too-many-files");
      refuseIf(claimed > MAX_FILE_BYTES, "too-large-unzipped");
      checkName(name);
      return false;
    },
  });
  const unzip = new Unzip((file) => {
    if (!wanted.test(file.name)) return;
    const decoder = new TextDecoder();
    let text = "";
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      size += chunk.length;
      refuseIf(size > MAX_FILE_BYTES, "too-large-unzipped");
      text += decoder.decode(chunk, { stream: !isLast });
      if (isLast) texts.set(file.name, text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
    unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  return texts;
}
