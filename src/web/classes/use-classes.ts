import type { Class } from "../../classroom/class.js";
import { CLASSES_KEY, loadClasses } from "../../storage/classes.js";
import { useReading } from "../ui/use-stored.js";

export function useClasses(): ReturnType<typeof useReading<readonly Class[]>> {
  return useReading(loadClasses, (key) => key === CLASSES_KEY);
}
