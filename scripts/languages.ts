// `src/text/NAME.ts` pairs the messages of `fr/NAME.ts` and `en/NAME.ts`. These plugins answer those two imports
// with stand-ins, so that a reader downloads one language. The command and the one-file page keep both.
import { dirname, resolve } from "node:path";
import type { Plugin } from "vite";
import type { Language } from "../src/core/language.js";

const TEXT_FOLDER = resolve("src/text");
const STAND_IN = "\0messages:";

/** Replaces each `./LANGUAGE/NAME.js` imported in `src/text` with the module that `write` returns. */
function standIns(write: (language: string, pathIn: (language: string) => string) => string): Plugin {
  return {
    name: "message-stand-ins",
    enforce: "pre",
    resolveId(source: string, importer: string = ""): string | undefined {
      const [, file] = /^\.\/(\w+\/[\w-]+)\.js$/.exec(source) ?? [];
      return file && resolve(dirname(importer)) === TEXT_FOLDER ? STAND_IN + file : undefined;
    },
    load(id: string): string | undefined {
      if (!id.startsWith(STAND_IN)) return undefined;
      const [language = "", name] = id.slice(STAND_IN.length).split("/");
      return write(language, (folder) => JSON.stringify(resolve(TEXT_FOLDER, folder, `${name}.ts`)));
    },
  };
}

/** For a lesson's file: whatever language is asked for, it speaks this one. */
export function onlyIn(spoken: Language): Plugin {
  return standIns((language, pathIn) => `export { ${spoken} as ${language} } from ${pathIn(spoken)};`);
}

/** For the site: a language's messages are downloaded when it is first spoken. */
export function languagesOnDemand(): Plugin {
  return standIns(
    (language, pathIn) => `
      import { onDemand } from ${JSON.stringify(resolve("src/web/platform/messages.ts"))};
      export const ${language} = /* @__PURE__ */ onDemand("${language}", () => import(${pathIn(language)}));`,
  );
}
