import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

export function firefox(preferences = {}) {
  const prefs = {
    // The tests need no name resolved, and Firefox would otherwise call home.
    "network.dns.disabled": true,
    // As for any user, each local file has storage of its own. The driver would turn that off.
    "security.fileuri.strict_origin_policy": true,
    ...preferences,
  };
  return {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"], prefs } },
  };
}

/** Playwright drives only its own builds of these browsers, so the system's are driven over WebDriver. */
export const ENGINES = {
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
  Firefox: firefox(),
};

function onPath(program) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, program));
  const path = paths.find((candidate) => existsSync(candidate));
  if (!path) throw new Error(`${program} is not on PATH. .ci/run shows how to install it.`);
  return path;
}

export async function launch({ driver, capabilities }) {
  const service = new DriverService.Builder(onPath(driver)).setLoopback(true).build();
  const browser = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  return { browser, stop: () => browser.quit().finally(() => service.kill()) };
}
