import { Unzip, UnzipInflate } from "fflate";
import { MAX_FILE_BYTES, MAX_ZIPPED_FILES, refuseIf, UnreadableFile } from "../limits.js";

/** Deflate packs at most 1,032 to 1, so a chunk takes the output no more than 17 MB past the limit. */
const CHUNK_BYTES = 16_384;

/**
 * Each file of an archive by its name, with its text if it is wanted.
 * What comes out is counted, since an archive can lie about its sizes.
 */
export function unzipTexts(bytes: Uint8Array, wanted: RegExp): Map<string, string> {
  const texts = new Map<string, string>();
  let count = 0;
  let size = 0;
  const unzip = new Unzip((file) => {
    refuseIf(++count > MAX_ZIPPED_FILES, "too-many-files");
    texts.set(file.name, "");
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
  try {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES)
      unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile("damaged");
  }
  return texts;
}
