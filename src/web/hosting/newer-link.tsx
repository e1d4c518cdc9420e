import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LINK_TEXT } from "../../text/links.js";
import { PAGE_TEXT } from "../../text/page.js";
import { useText } from "../context.js";
import { isSingleFile } from "../platform/files.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/fields.js";
import { fetchUpdate } from "./updates.js";

/** The tab's history remembers the attempt, so that a host with no newer release causes no endless reloading. */
async function reloadUpToDate(): Promise<void> {
  const link = location.hash;
  await fetchUpdate();
  if (location.hash !== link) return;
  history.replaceState({ ...history.state, hasUpdated: true }, "");
  location.reload();
}

/** Shown for a link that a later release made: it fetches that release, and opens the link there. */
export function NewerLink(): JSX.Element {
  const text = useText(LINK_TEXT);
  const { retry } = useText(PAGE_TEXT);
  const [isUpdating, setUpdating] = useState(!history.state?.hasUpdated);
  const isFile = isSingleFile();
  useEffect(() => {
    if (isUpdating && !isFile) void reloadUpToDate();
  }, [isUpdating]);

  if (isFile) return <Problem>{text.problem.newer}</Problem>;
  if (isUpdating) return <p class="busy">{text.updating}</p>;
  return (
    <>
      <Problem>{`${text.problem.newer} ${text.noUpdate}`}</Problem>
      <div class="row">
        <Button kind="primary" onClick={() => setUpdating(true)}>
          {retry}
        </Button>
      </div>
    </>
  );
}
