/** How the fragment of a link to a lesson begins. */
export const LINK_PREFIX = "#play=";
/** And that of a link to a pupil's result. */
export const REPORT_PREFIX = "#result=";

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
