import { describe, expect, it } from "vitest";
import { play, resign, view } from "../core/game.js";
import { isUnbeatable, newGodGame } from "./god.js";
import { createLexicon } from "./lexicon.js";

const godOn = (list: string, lives: number | null) => newGodGame(createLexicon(list.split(" ")), { lives });

describe("God's answer", () => {
  it.each([
    ["costs a careful guesser most", "rat tar art tra bol col mol", null, "o", "_O_"],
    ["costs most to a guesser who goes by habit, among equals", "vue bol mue", null, "u", "_U_"],
    ["is a miss, among equals", "ami fil non mie", null, "i", "___"],
    ["keeps most words, among equals", "art rat tar", null, "a", "_A_"],
    ["takes the last life, whatever the others promise", "bal cal mal pal oie", 1, "a", "___"],
    ["keeps its proof, whatever the others promise", "mot tot tol mos ros mue rue", 2, "o", "___"],
    ["gains a proof, whatever the others promise", "los sur tol las rot mos sul", 2, "o", "___"],
  ])("is the one that %s", (_, list, lives, guess, pattern) => {
    expect(view(play(godOn(list, lives), guess).game).pattern).toBe(pattern);
  });
});

describe("God's proof", () => {
  it("appears once the player has wasted enough lives", () => {
    const start = godOn("bal mal", 3);
    const once = play(start, "y").game;
    const twice = play(once, "z").game;
    expect([start, once, twice].map(isUnbeatable)).toEqual([false, false, true]);
  });

  it("is not claimed for a game lost by a blunder", () => {
    const lost = play(godOn("chat", 1), "z").game;
    expect(view(lost).status).toBe("lost");
    expect(isUnbeatable(lost)).toBe(false);
  });

  it("still stands when the player gives up", () => {
    expect(isUnbeatable(resign(godOn("bal mal", 1)))).toBe(true);
  });
});
