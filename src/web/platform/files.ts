import { gunzipSync } from "fflate";
import { type ReadWordFile, type WordFileName, wordFilePath } from "../../words/files.js";
import { LESSON_PACK } from "../../words/pictures.js";

/** Whether this page carries its own files, and so has no neighbours to link to. */
export function isSingleFile(): boolean {
  return document.querySelector("script[id^='file:']") !== null;
}

/** A file of the built page: from inside the page when it is there, and otherwise from beside it. */
export async function fetchFile(path: string): Promise<Response> {
  const embedded = document.getElementById(`file:${path}`)?.textContent;
  if (embedded) return new Response(Uint8Array.from(atob(embedded), (character) => character.charCodeAt(0)));
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

const wordFiles = new Map<WordFileName, Promise<string>>();

async function unzip(name: WordFileName): Promise<string> {
  try {
    const response = await fetchFile(wordFilePath(name));
    return new TextDecoder().decode(gunzipSync(new Uint8Array(await response.arrayBuffer())));
  } catch (error) {
    wordFiles.delete(name);
    throw error;
  }
}

/** Each file is downloaded once, unless that fails. */
export const readWordFile: ReadWordFile = (wanted) => {
  // A lesson's file reads nothing but pictures, and has them all in one pack.
  const name = document.getElementById(`file:${wordFilePath(LESSON_PACK)}`) ? LESSON_PACK : wanted;
  const text = wordFiles.get(name) ?? unzip(name);
  wordFiles.set(name, text);
  return text;
};
