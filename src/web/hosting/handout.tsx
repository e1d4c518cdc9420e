import "./handout.css";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isLocal, linkTo, MAX_SAFE_LINK } from "../../share/address.js";
import { qrCode } from "../../share/qr.js";
import { HOSTING_TEXT } from "../../text/hosting.js";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { homeAddress } from "../platform/home.js";
import { Button } from "../ui/button.js";
import { Problem } from "../ui/fields.js";
import { LinkField, useCopy } from "../ui/link-field.js";
import { QrCode } from "../ui/qr-code.js";
import { AddressForm } from "./address-form.js";

interface HandoutProps {
  readonly fragment: string;
  readonly linkLabel?: string;
  readonly codeLabel?: string;
  /** Shown above the link. */
  readonly children?: ComponentChildren;
  /** A button that does without a link, for whoever has no address to give. */
  readonly otherWay?: ComponentChildren;
}

/** A link and its QR code, for a dialog that fills the screen. With no address to lead to, it asks for one first. */
export function Handout(props: HandoutProps): JSX.Element {
  const home = homeAddress(usePage().settings);
  const { cancel } = useText(PAGE_TEXT);
  const [isChanging, setChanging] = useState(false);
  const close = (): void => setChanging(false);
  if (home && !isChanging) return <Link {...props} home={home} onChange={() => setChanging(true)} />;
  return (
    <div class="handout">
      <AddressForm onDone={close}>
        {home ? <Button onClick={close}>{cancel}</Button> : props.otherWay}
      </AddressForm>
    </div>
  );
}

interface LinkProps extends HandoutProps {
  readonly home: string;
  readonly onChange: () => void;
}

function Link({ home, fragment, linkLabel, codeLabel, onChange, children }: LinkProps): JSX.Element {
  const text = useText(HOSTING_TEXT);
  const link = linkTo(home, fragment);
  const code = useMemo(() => qrCode(link), [link]);
  const [copyLink, message] = useCopy(link);
  return (
    <div class="handout">
      {code && <QrCode rows={code} label={codeLabel ?? text.qrCode} />}
      <div class="stack">
        <Problem>{link.length > MAX_SAFE_LINK ? text.tooLong : !code && text.noQrCode}</Problem>
        {children}
        <LinkField label={linkLabel ?? text.link} link={link} />
        <div class="row">
          <Button kind="primary" onClick={copyLink}>
            {text.copyLink}
          </Button>
        </div>
        {message && <p class="hint">{message}</p>}
        {isLocal(location.href) && (
          <>
            {isLocal(home) ? <Problem>{text.localOnly}</Problem> : <p class="aside">{text.leadsTo(home)}</p>}
            <div class="row">
              <a class="button small" href={link} target="_blank" rel="noreferrer">
                {text.tryLink}
              </a>
              <Button kind="small" onClick={onChange}>
                {text.changeAddress}
              </Button>
            </div>
          </>
        )}
      </div>
    </div>
  );
}
