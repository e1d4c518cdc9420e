import { expect, test } from "vitest";
import { rewind } from "./board.js";
import { newGame, play, resign } from "./game.js";

test("rewinding takes back the later turns, and giving up", () => {
  const first = play(newGame("chat"), "a").game;
  const last = resign(play(first, "z").game);
  expect(rewind(last.board, 1)).toEqual(first.board);
});
