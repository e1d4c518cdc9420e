import type { JSX } from "preact";
import { byName, type Class } from "../../classroom/class.js";
import { tabletFragment } from "../../share/tablet-link.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { useText } from "../context.js";
import { Handout } from "../hosting/handout.js";
import { Dialog } from "../ui/dialog.js";

/** The QR code that teaches a tablet the class's first names. No class is too large for a link. */
export function TabletDialog({ group, onClose }: { group: Class; onClose: () => void }): JSX.Element {
  const text = useText(CLASSES_TEXT);
  const pupils = [...group.pupils].sort(byName).map(({ name }) => name);
  const fragment = tabletFragment({ id: group.id, name: group.name, pupils });
  return (
    <Dialog title={`${text.setUpTablet} · ${group.name}`} fillsScreen onClose={onClose}>
      {fragment.ok && (
        <Handout fragment={fragment.value} linkLabel={text.setUpLink} codeLabel={text.setUpCode}>
          <p>{text.setUpHelp}</p>
          <p class="aside">{text.setUpCaution}</p>
        </Handout>
      )}
    </Dialog>
  );
}
