import { readAddress } from "../../share/address.js";
import { HOSTING_TEXT } from "../../text/hosting.js";
import type { Call } from "../arguments.js";
import { exportPage, namesOneFile } from "../page/export.js";
import { servePage } from "../page/serve.js";
import { UsageError } from "../usage-error.js";

export function run(call: Call): Promise<void> {
  const home = homeOf(call);
  return call.flags.export ? exportPage(call.flags.export, call.language, home) : servePage(call);
}

function homeOf({ flags, language }: Call): string | undefined {
  if (!flags.base) return undefined;
  const text = HOSTING_TEXT[language];
  if (!namesOneFile(flags.export ?? "")) throw new UsageError(() => text.baseNeedsFile);
  const address = readAddress(flags.base);
  if (address.ok) return address.value;
  throw new UsageError((usage) => usage.inFile("--base", text.addressProblem[address.problem]));
}
