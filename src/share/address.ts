import { fail, ok, type Result } from "../core/result.js";

/** How the fragment of a link to a lesson begins. */
export const LINK_PREFIX = "#play=";

/** The address of a page, with this fragment in place of its own. */
export function linkTo(page: string, fragment: string): string {
  return page.replace(/#.*/s, "") + fragment;
}

/** Whether an address leads somewhere only on this machine, and so is useless to pupils. */
export function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return (
    !protocol.startsWith("http") || /^(.*\.)?localhost$|^127\.[\d.]+$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname)
  );
}

/** Google Classroom takes links of 2,024 characters at most. */
export const MAX_SAFE_LINK = 2000;

export type AddressProblem = "not-an-address" | "local";

/** The address of a hosted page, as someone types or pastes it. A link to any of its screens or lessons will do. */
export function readAddress(typed: string): Result<string, AddressProblem> {
  const text = typed.trim().replace(/^[<(«"\s]+|[>)»".,;\s]+$/g, "");
  const hasScheme = /^[a-z]+:[/\\]/i.test(text);
  let url: URL;
  try {
    url = new URL(hasScheme ? text : `https://${text}`);
  } catch {
    return fail("not-an-address");
  }
  if (url.protocol === "file:" || (url.protocol.startsWith("http") && isLocal(url.href)))
    return fail("local");
  // With no scheme, a lone word, a file's name and an e-mail address would all pass for a host.
  const isHost = hasScheme || /^[\w.-]+\.(?!html?$)\w+$/.test(url.hostname);
  const isPage = /^https?:$/.test(url.protocol) && isHost && !url.username && !url.password;
  return isPage ? ok(url.origin + url.pathname) : fail("not-an-address");
}

/** A link's fragment as it was made, after a messaging app has percent-encoded its sign. */
export function mendFragment(fragment: string): string {
  return fragment.replace(/^(#\w+)%(?:25)*3D/i, "$1=");
}
