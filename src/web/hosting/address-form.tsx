import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type AddressProblem, readAddress } from "../../share/address.js";
import { HOSTING_TEXT } from "../../text/hosting.js";
import { usePage, useText } from "../context.js";
import { Form, Problem, TextField } from "../ui/fields.js";

interface AddressFormProps {
  readonly onDone: () => void;
  /** Other buttons, beside the one that takes the address. */
  readonly children?: ComponentChildren;
}

/** Asks which hosted page this computer's links should lead to, and remembers it. */
export function AddressForm({ onDone, children }: AddressFormProps): JSX.Element {
  const { settings, change } = usePage();
  const text = useText(HOSTING_TEXT);
  const [typed, setTyped] = useState(settings.address ?? "");
  const [problem, setProblem] = useState<AddressProblem | undefined>(undefined);

  function submit(): void {
    const address = readAddress(typed);
    setProblem(address.ok ? undefined : address.problem);
    if (!address.ok) return;
    change({ address: address.value });
    onDone();
  }

  return (
    <Form class="stack address-form" submit={text.useAddress} onSubmit={submit} actions={children}>
      <p class="lead">{text.whyAddress}</p>
      <p>{text.whichAddress}</p>
      <TextField label={text.address} value={typed} onInput={setTyped} />
      <Problem>{problem && text.addressProblem[problem]}</Problem>
    </Form>
  );
}
