import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import send from "send";
import { isLocal } from "../../share/address.js";
import { TERMINAL_TEXT } from "../../text/terminal.js";
import type { Call } from "../arguments.js";
import { print, warn } from "../output.js";
import { terminalQr } from "../terminal-qr.js";
import { concerning } from "../usage-error.js";
import { PAGE_FOLDER } from "../word-files.js";

/** Always the same, since a browser keeps a page's lists and statistics by its address and port. */
const DEFAULT_PORT = 7363;
const LOOPBACK = "127.0.0.1";

export async function servePage({ flags, language }: Call): Promise<void> {
  const text = TERMINAL_TEXT[language];
  const { host = LOOPBACK, port = DEFAULT_PORT } = flags;
  const server = createServer(answer);
  await concerning(`${host}:${port}`, () => once(server.listen(port, host), "listening"));
  const urls = urlsOf(server.address() as AddressInfo);
  const [url = ""] = urls;
  const isShared = !isLocal(url);
  warn(isShared ? text.classroom : text.serving);
  print(...urls);
  if (isShared) warn(terminalQr(url) ?? "");
  if (!flags["no-open"]) openBrowser(url);
}

/** `send` keeps every path inside the folder, and answers a bad request or a failed read with an error status. */
function answer(request: IncomingMessage, response: ServerResponse): void {
  const [path = "/"] = (request.url ?? "/").split("?");
  send(request, path, { root: fileURLToPath(PAGE_FOLDER), extensions: "html" }).pipe(response);
}

/** The addresses that others can reach come first. */
function urlsOf({ address, port }: AddressInfo): string[] {
  const network = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((found) => found.address);
  const hosts = address === "0.0.0.0" || address === "::" ? [...network, LOOPBACK] : [address];
  return hosts.map((host) => `http://${host.includes(":") ? `[${host}]` : host}:${port}/`);
}

function openBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true });
  // Without a browser, the printed address is enough.
  opener.on("error", () => undefined).unref();
}
