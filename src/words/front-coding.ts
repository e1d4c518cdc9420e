/**
 * Sorted words share their beginnings, so each line holds only a digit, how many characters to keep from
 * the word before, and the rest: chat, chats, chien become `0chat`, `4s`, `2ien`.
 */
const RADIX = 36;

export function packWords(sortedWords: readonly string[]): string {
  const lines = sortedWords.map((word, index) => {
    const previous = sortedWords[index - 1] ?? "";
    const limit = Math.min(word.length, RADIX - 1);
    let kept = 0;
    while (kept < limit && word[kept] === previous[kept]) kept++;
    return kept.toString(RADIX) + word.slice(kept);
  });
  return lines.join("\n");
}

export function unpackWords(text: string): string[] {
  if (text === "") return [];
  let word = "";
  return text.split("\n").map((line) => {
    word = word.slice(0, Number.parseInt(line.charAt(0), RADIX)) + line.slice(1);
    return word;
  });
}
