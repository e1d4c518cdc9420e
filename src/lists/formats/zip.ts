import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { MAX_FILE_BYTES, MAX_ZIPPED_FILES, refuseIf, UnreadableFile } from "../limits.js";

/** Deflate packs at most 1,032 to 1, so a chunk takes the output no more than 17 MB past the limit. */
const CHUNK_BYTES = 16_384;

/** The name of each file in an archive, with the size that the archive claims for it. */
export function listZip(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let count = 0;
  orDamaged(() =>
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        refuseIf(++count > MAX_ZIPPED_FILES, "too-many-files");
        sizes.set(name, originalSize);
        return false;
      },
    }),
  );
  return sizes;
}

/** The text of the wanted files. What comes out is counted, since an archive can lie about its sizes. */
export function unzipTexts(bytes: Uint8Array, wanted: RegExp): Map<string, string> {
  const texts = new Map<string, string>();
  let size = 0;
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
  orDamaged(() => {
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      unzip.push(bytes.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= bytes.length);
    }
  });
  return texts;
}

function orDamaged(read: () => unknown): void {
  try {
    read();
  } catch (error) {
    throw error instanceof UnreadableFile ? error : new UnreadableFile("damaged");
  }
}
