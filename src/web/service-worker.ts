import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string }[];

// The drawings of emojis that none of our words has are left out: offline, the system's glyph stands in.
const offlineFiles = SITE_FILES.filter(({ url }) => !url.startsWith("words/rare-pictures-"));

// It answers for these files alone: any other page in the same folder, such as a lesson, goes to the network.
precacheAndRoute(offlineFiles, { cleanURLs: false, ignoreURLParametersMatching: [/./] });

// With no `skipWaiting`, a new release takes over only once every tab of the old one is closed.
clientsClaim();
