export type Voice = Pick<SpeechSynthesisVoice, "name" | "lang" | "voiceURI" | "localService" | "default">;

/** Apple's robotic voices and its jokes. Chrome gives only their names, which a French Mac translates. */
const POOR = new RegExp(
  "eloquence|espeak|^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Albert|Bahh|Boing|Fred|Junior|" +
    "Kathy|Ralph|Zarvox|Superstar|Wobble|Deranged|Hysterical|Princess|Bad News|Good News|Bells|Bubbles|Cellos|" +
    "Jester|(Pipe )?Organ|Trinoids|Whisper|Mauvaises nouvelles|Bonnes nouvelles|Cloches|Bulles|Violoncelles|" +
    "Bouffon|Orgue|Trinoïdes|Murmure)( |$)",
  "i",
);
const BEST = /premium|natural|neural/i;
const BETTER = /enhanced|amélior|siri/i;
/** Apple's ordinary voices, which come before any joke under a name that we do not know. */
const SOUND = /compact|^(Thomas|Am[ée]lie|Samantha|Daniel|Karen|Moira|Anna|M[óo]nica|Paulina|Alice)( |$)/i;

/** Whether a voice sends what it says to a server. Android has some that say so only by their names. */
export function isOnline({ localService, name, voiceURI }: Voice): boolean {
  return !localService || /[-_]network\b/.test(`${name} ${voiceURI}`);
}

/** Reads `fr-FR`, Android's `fr_FR` and Firefox's `fra-FRA` alike. A bare language gets its usual country. */
function localeOf(tag: string): Intl.Locale | undefined {
  const [language = "", region = ""] = tag.split(/[-_]/);
  try {
    return new Intl.Locale(
      language,
      /^[a-z]{2,3}$/i.test(region) ? { region: region.slice(0, 2) } : {},
    ).maximize();
  } catch {
    return undefined;
  }
}

/**
 * The voices of a language, best first: those on the device, that sound human, with the player's accent or else the
 * usual one, of the highest quality. Being the default comes last, since Safari says it of every voice.
 */
export function rankVoices<Listed extends Voice>(
  voices: readonly Listed[],
  language: string,
  playerLanguages: readonly string[],
): Listed[] {
  const accents = [...playerLanguages, language]
    .map(localeOf)
    .filter((locale) => locale?.language === language);
  function flawsOf(voice: Voice): string {
    const words = `${voice.name} ${voice.voiceURI}`;
    const { region } = localeOf(voice.lang) ?? {};
    const accent = accents.map((locale) => locale?.region !== region);
    const quality = [BEST, BETTER, SOUND].map((sign) => !sign.test(words));
    return [isOnline(voice), POOR.test(words), ...accent, ...quality, !voice.default].map(Number).join("");
  }
  return voices
    .filter(({ lang }) => localeOf(lang)?.language === language)
    .map((voice) => ({ voice, flaws: flawsOf(voice) }))
    .sort((a, b) => a.flaws.localeCompare(b.flaws))
    .map(({ voice }) => voice)
    .filter((voice, place, ranked) => ranked.findIndex(({ name }) => name === voice.name) === place);
}
