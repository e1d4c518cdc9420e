import { cacheNames } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";

/*
 * Keeps the site for offline play. A new release takes over as soon as it is whole, so that a reload or a new tab
 * always gets it. The tabs that were already open go on with their own release's files, so no game is disturbed.
 */

/** Filled in by the build. */
declare const SITE_FILES: { url: string; revision: string }[];

/** What is used of a service worker's scope, whose types cannot be loaded beside the DOM's. */
declare const self: {
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void>; matchAll(): Promise<OpenPage[]> };
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
  location: Location;
  registration: ServiceWorkerRegistration;
};

interface OpenPage {
  readonly id: string;
  readonly url: string;
  navigate(url: string): Promise<unknown>;
}

interface WorkerEvent extends Event {
  readonly request: Request;
  readonly clientId: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const FETCHES_AT_ONCE = 4;

/** How the name of a cache of replaced files begins. The ids of the tabs that use them follow. */
const REPLACED = `pendu-replaced-${self.registration.scope} `;

/** A Wi-Fi portal answers any request with its own page. Refusing it fails the install, which is tried again later. */
async function unlessPortal({ response }: { response: Response }): Promise<Response | null> {
  const isPage = response.headers.get("content-type")?.includes("html");
  const isOurs =
    !isPage || (await response.clone().text()).includes('name="application-name" content="Pendu"');
  return response.ok && isOurs ? response : null;
}

const precache = new PrecacheController({ plugins: [{ cacheWillUpdate: unlessPortal }] });
// The drawings of emojis that none of our words has are left out: offline, the system's glyph stands in.
precache.addToCacheList(SITE_FILES.filter(({ url }) => !url.startsWith("words/rare-pictures-")));
const route = new PrecacheRoute(precache, { cleanURLs: false, ignoreURLParametersMatching: [/./] });

/** Workbox's own install fetches one file at a time. There are hundreds, and a pupil may be waiting for them. */
async function install(event: WorkerEvent): Promise<void> {
  const files = precache.getURLsToCacheKeys().entries();
  async function fetchInTurn(): Promise<void> {
    for (const [url, cacheKey] of files) {
      const request = new Request(url, { cache: "reload" });
      await Promise.all(precache.strategy.handleAll({ request, event, params: { cacheKey } }));
    }
  }
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, fetchInTurn));
  await self.skipWaiting();
}

async function replacedCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(REPLACED));
}

/** Copies the files that this release replaces, for these tabs, and drops the copies of tabs since closed. */
async function keepReplacedFiles(tabs: readonly OpenPage[]): Promise<void> {
  for (const name of await replacedCaches()) {
    if (!tabs.some(({ id }) => name.includes(id))) await caches.delete(name);
  }
  if (tabs.length === 0) return;
  const current = new Set(precache.getURLsToCacheKeys().values());
  const from = await caches.open(cacheNames.precache);
  const to = await caches.open(REPLACED + tabs.map(({ id }) => id).join(" "));
  for (const request of await from.keys()) {
    const response = current.has(request.url) ? undefined : await from.match(request);
    if (response) await to.put(request, response);
  }
}

/**
 * Pages that came with a `player.html` cannot update themselves, and stop at these links with a message.
 * The query makes it a new page: going to the same address would only scroll to its fragment.
 */
async function reopenStuckLinks(tabs: readonly OpenPage[]): Promise<void> {
  if (!(await caches.match("player.html", { cacheName: cacheNames.precache, ignoreSearch: true }))) return;
  for (const tab of tabs.filter(({ url }) => /#(play=[3-9]|result=[2-9]|tablet=)/.test(url))) {
    // Not awaited, since the new page is served only once activation is over.
    tab.navigate(Object.assign(new URL(tab.url), { search: "updated" }).href).catch(console.warn);
  }
}

async function takeOver(event: WorkerEvent): Promise<void> {
  const tabs = await self.clients.matchAll();
  await keepReplacedFiles(tabs).catch(console.warn);
  await reopenStuckLinks(tabs);
  await precache.activate(event);
  await self.clients.claim();
}

/** The oldest copy that a tab has is that of its own release. */
async function replacedFile({ request, clientId }: WorkerEvent): Promise<Response | undefined> {
  if (request.mode === "navigate" || !clientId) return undefined;
  for (const cacheName of await replacedCaches()) {
    const copy =
      cacheName.includes(clientId) && (await caches.match(request, { cacheName, ignoreSearch: true }));
    if (copy) return copy;
  }
  return undefined;
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const params = route.match({ url, request, event, sameOrigin: url.origin === self.location.origin });
  // Any other page in the same folder, such as a lesson, is left to the network.
  if (request.method !== "GET" || (!params && request.mode === "navigate")) return;
  const current = (): Promise<Response> =>
    params ? route.handler.handle({ url, request, event, params }) : fetch(request);
  event.respondWith(replacedFile(event).then((copy) => copy ?? current()));
});
