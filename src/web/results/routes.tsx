import type { JSX } from "preact";
import { ClassScreen } from "../classes/class-screen.js";
import { ClassesScreen } from "../classes/classes-screen.js";
import { Arrival } from "./arrival.js";
import { Overview } from "./overview.js";
import { TableScreen } from "./table-screen.js";
import "./results.css";
import "./tables.css";
import "./camera.css";
// Last, since it overrides the others.
import "./paper.css";

/** `#/results`, `#/results/ASSIGNMENT`, `#/classes`, `#/classes/CLASS`, `#/classes/CLASS/PUPIL`, and a result's link. */
export function ResultRoutes({ fragment }: { fragment: string }): JSX.Element {
  if (!fragment.startsWith("#/")) return <Arrival link={fragment} />;
  const [, place, id = "", pupilId] = fragment.split("/");
  const isId = /^[\w-]+$/.test(id);
  if (place === "classes") return isId ? <ClassScreen classId={id} pupilId={pupilId} /> : <ClassesScreen />;
  return isId ? <TableScreen assignmentId={id} /> : <Overview />;
}
