import { useRef } from "preact/hooks";
import { loadCode, type Task, useLoaded } from "./use-task.js";

/** A module that is downloaded once it is first wanted, and kept from then on. */
export function useCode<Module>(load: () => Promise<Module>, isWanted?: boolean): [Module | undefined, Task] {
  const wasWanted = useRef(false);
  if (isWanted) wasWanted.current = true;
  return useLoaded(async () => (wasWanted.current ? loadCode(load) : undefined), [wasWanted.current]);
}
