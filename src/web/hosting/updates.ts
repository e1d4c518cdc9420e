import { useLayoutEffect } from "preact/hooks";
import type { Vault } from "../../storage/vault.js";
import { usePage } from "../context.js";

/** The copy for offline play waits, so as not to slow the first game. */
const OFFLINE_DELAY_MS = 1500;
/** A menu, where there is nothing that a reload could interrupt. */
const MENU = "#/modes";

/** Absent over plain HTTP, and refused in some frames or with cookies blocked. The game works without it. */
async function register(): Promise<ServiceWorkerRegistration | undefined> {
  try {
    return await navigator.serviceWorker.register("sw.js");
  } catch {
    return undefined;
  }
}

/** Asks the host for a new release, and settles once that has taken over or is not coming. */
export async function fetchUpdate(): Promise<void> {
  const registration = await register();
  await registration?.update().catch(console.warn);
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && worker.state !== "activated" && worker.state !== "redundant") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Reloads into a new release when nobody would notice: before the page is first touched, or on reaching the menu. */
function followReleases(workers: ServiceWorkerContainer, vault: Vault): void {
  let release = workers.controller;
  let [isOutdated, isTouched] = [false, false];
  function reloadIfIdle(): void {
    const isIdle = !isTouched || location.hash === MENU;
    if (isOutdated && isIdle && vault.unsavedKeys().length === 0) location.reload();
  }
  for (const type of ["pointerdown", "keydown", "click", "input", "drop"]) {
    addEventListener(type, () => (isTouched = true), { capture: true, once: true });
  }
  workers.addEventListener("controllerchange", () => {
    isOutdated = release !== null;
    release = workers.controller;
    reloadIfIdle();
  });
  addEventListener("hashchange", () => {
    reloadIfIdle();
    // A browser looks for a release when a page loads, which a class tablet's tab may not do for weeks.
    if (location.hash === MENU) void fetchUpdate();
  });
}

/** Keeps the hosted page ready for offline play, and up to date. It draws nothing. */
export function Updates(): null {
  const { vault } = usePage().services;
  useLayoutEffect(() => {
    setTimeout(register, OFFLINE_DELAY_MS);
    try {
      followReleases(navigator.serviceWorker, vault);
    } catch {
      // With no service worker, every load of the page gets the latest release.
    }
  }, []);
  return null;
}
