import type { Call } from "../arguments.js";
import { exportPage } from "../page/export.js";
import { servePage } from "../page/serve.js";

export function run(call: Call): Promise<void> {
  return call.flags.export ? exportPage(call.flags.export, call.language) : servePage(call);
}
