import { expect, test } from "vitest";
import { isOnline, rankVoices } from "./voice-ranking.js";

const voice = (name, lang, more = {}) => ({ name, lang, voiceURI: name, localService: true, ...more });
const apple = (name, lang, family) =>
  voice(name, lang, { voiceURI: `com.apple.${family}.${name}`, default: true });

const SAFARI = [
  apple("Albert", "en-US", "speech.synthesis.voice"),
  apple("Campanas", "en-US", "speech.synthesis.voice"),
  apple("Shelley", "fr-FR", "eloquence.fr-FR"),
  apple("Amélie", "fr-CA", "voice.compact.fr-CA"),
  apple("Thomas", "fr-FR", "voice.compact.fr-FR"),
  apple("Daniel", "en-GB", "voice.compact.en-GB"),
  apple("Samantha", "en-US", "voice.compact.en-US"),
];
const MAC_CHROME = [
  voice("Google français", "fr-FR", { localService: false, default: true }),
  voice("Eddy (français (France))", "fr-FR"),
  voice("Bulles", "en-US"),
  voice("Karen", "en-AU"),
  voice("Thomas", "fr-FR"),
];

test.each([
  ["Safari", SAFARI, "fr", ["fr-FR"], "Thomas"],
  ["Safari in Québec", SAFARI, "fr", ["fr-CA", "fr"], "Amélie"],
  ["Safari in Belgium", SAFARI, "fr", ["fr-BE"], "Thomas"],
  ["Safari in English", SAFARI, "en", ["fr-FR"], "Samantha"],
  ["Safari in Britain", SAFARI, "en", ["en-GB"], "Daniel"],
  ["a downloaded voice", [...SAFARI, apple("Audrey", "fr-FR", "voice.premium.fr-FR")], "fr", [], "Audrey"],
  ["a robot, for want of better", SAFARI.slice(0, 3), "fr", [], "Shelley"],
  ["Chrome on a Mac", MAC_CHROME, "fr", ["fr"], "Thomas"],
  ["Chrome on a Mac, in English", MAC_CHROME, "en", ["en-US"], "Karen"],
  ["Chrome on Android", [voice("Canada", "fr_CA"), voice("France", "fr_FR_#Latn")], "fr", ["fr"], "France"],
  ["Firefox on Android", [voice("a", "fra-CAN"), voice("b", "fra-FRA-default")], "fr", [], "b"],
  ["German on Firefox", [voice("a", ""), voice("b", "deu-DEU")], "de", [], "b"],
  [
    "the system's choice",
    [voice("Paul", "fr-FR"), voice("Julie", "fr-FR", { default: true })],
    "fr",
    [],
    "Julie",
  ],
  ["Frisian", [voice("a", "fry-NLD")], "fr", [], undefined],
])("the best voice with %s", (_, voices, language, playerLanguages, best) => {
  expect(rankVoices(voices, language, playerLanguages)[0]?.name).toBe(best);
});

test("two qualities of one voice are listed once, as the better", () => {
  const enhanced = apple("Thomas", "fr-FR", "voice.enhanced.fr-FR");
  expect(rankVoices([...SAFARI, enhanced], "fr", []).filter(({ name }) => name === "Thomas")).toEqual([
    enhanced,
  ]);
});

test("a voice on a server is known by what it says or by its name", () => {
  const voices = [MAC_CHROME[0], voice("fr-fr-x-vlf-network", "fr-FR"), voice("fr-fr-x-vlf-local", "fr-FR")];
  expect(voices.map(isOnline)).toEqual([true, true, false]);
});
