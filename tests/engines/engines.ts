import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Builder } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** Playwright drives only its own builds of these browsers, so the system's are driven over WebDriver. */
export const ENGINES = {
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      browserName: "firefox",
      // The tests need no name resolved, and Firefox would otherwise call home.
      "moz:firefoxOptions": { args: ["-headless"], prefs: { "network.dns.disabled": true } },
    },
  },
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
