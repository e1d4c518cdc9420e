import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string }[];

// It answers for these files alone: any other page in the same folder, such as a lesson, goes to the network.
precacheAndRoute(SITE_FILES, { cleanURLs: false, ignoreURLParametersMatching: [/./] });

// With no `skipWaiting`, a new release takes over only once every tab of the old one is closed.
clientsClaim();
