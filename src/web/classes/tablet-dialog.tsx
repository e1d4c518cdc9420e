import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { byName, type Class } from "../../classroom/class.js";
import { isLocal, linkTo } from "../../share/address.js";
import { qrCode } from "../../share/qr.js";
import { tabletFragment } from "../../share/tablet-link.js";
import { CLASSES_TEXT } from "../../text/classes.js";
import { LINK_TEXT } from "../../text/links.js";
import { useText } from "../context.js";
import { homeAddress } from "../platform/home.js";
import { Dialog } from "../ui/dialog.js";
import { Problem } from "../ui/fields.js";
import { LinkField } from "../ui/link-field.js";
import { QrCode } from "../ui/qr-code.js";

/** The QR code that teaches a tablet the class's first names. */
export function TabletDialog({ group, onClose }: { group: Class; onClose: () => void }): JSX.Element {
  const text = useText(CLASSES_TEXT);
  const links = useText(LINK_TEXT);
  const pupils = [...group.pupils].sort(byName).map(({ name }) => name);
  const fragment = tabletFragment({ id: group.id, name: group.name, pupils });
  const link = fragment.ok ? linkTo(homeAddress() ?? location.href, fragment.value) : "";
  const code = useMemo(() => qrCode(link), [link]);
  return (
    <Dialog title={text.setUpTablet} fillsScreen onClose={onClose}>
      <div class="handout">
        {code && <QrCode rows={code} label={text.setUpCode} />}
        <div class="stack">
          <p class="lead">{group.name}</p>
          <p>{text.setUpHelp}</p>
          <Problem>{isLocal(link) && links.localOnly}</Problem>
          <LinkField label={text.setUpLink} link={link} />
          <p class="aside">{text.setUpCaution}</p>
        </div>
      </div>
    </Dialog>
  );
}
