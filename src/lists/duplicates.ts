import { spellingKey } from "../core/word.js";
import type { ListEntry } from "./entries.js";

/**
 * The one rule for duplicates, in a file, in the editor's table and in a lesson.
 * Gives a test that remembers the entries it has passed, and says whether the next one repeats any of them.
 *
 * Case does not count, nor œ against oe; accents do. « le tour » and « la tour » are two entries,
 * as are « je mange » and « il mange », but a bare « tour » adds nothing to either.
 */
export function watchDuplicates({ perGroup = false } = {}): (entry: ListEntry) => boolean {
  const articlesByWord = new Map<string, readonly string[]>();
  // Shared, since a dictionary has hundreds of thousands of bare words.
  const bare = [""];
  return ({ word, article = "", group }) => {
    const key = spellingKey(word) + (perGroup && group ? `\n${group}` : "");
    const articleKey = spellingKey(article);
    const seen = articlesByWord.get(key);
    if (seen && (seen === bare || !article || seen.includes(articleKey))) return true;
    articlesByWord.set(key, article ? [...(seen ?? []), articleKey] : bare);
    return false;
  };
}
