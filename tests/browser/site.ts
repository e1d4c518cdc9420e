import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { pendu, test } from "./page.js";

const PORTAL = "<!doctype html><html><h1>Wi-Fi : connectez-vous</h1></html>";

/** Serves an exported page under a sub-path, as any static host would. A portal answers for the paths in `portal`. */
export const hosted = test.extend({
  site: async ({ browserName: _ }, use) => {
    const root = test.info().outputPath("site");
    const folder = join(root, "jeux/pendu");
    pendu("web", "--export", folder);
    const files = sirv(root, { dev: true });
    const server = createServer((request, response) => {
      if (site.portal?.test(request.url))
        response.writeHead(200, { "content-type": "text/html" }).end(PORTAL);
      else files(request, response);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    const site = { root, folder, stop, url: `http://127.0.0.1:${server.address().port}/jeux/pendu/` };
    await use(site);
    stop();
  },
});
