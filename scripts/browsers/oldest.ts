/** The oldest browsers that run the page: schools keep iPads on iPadOS 15, and Chromebooks past their updates. */
export const OLDEST = { safari: "15.4", safari_ios: "15.4", chrome: "100", firefox: "115" } as const;

/** The same browsers as the bundler names them. It rewrites newer syntax, but adds no missing function. */
export const BUILD_TARGET = [
  `safari${OLDEST.safari}`,
  `ios${OLDEST.safari_ios}`,
  `chrome${OLDEST.chrome}`,
  `firefox${OLDEST.firefox}`,
];
