import { useEffect, useState } from "preact/hooks";
import type { Visit } from "../../modes/lesson-screen.js";
import type { Attempt } from "../../storage/attempt.js";

/**
 * The visit to a lesson. Once its attempt is finished it rides on this entry of the browser's history, so that a
 * reload or Back finds the summary again, while someone who opens the link anew does not.
 */
export function useVisit({
  id,
  isFinished,
}: Attempt): [Visit | undefined, (visit: Visit | undefined) => void] {
  const [visit, setVisit] = useState<Visit | undefined>(() => history.state?.visit);
  const isOwnEnd = isFinished && visit?.attemptId === id;
  useEffect(() => {
    if (isOwnEnd) history.replaceState({ ...history.state, visit: { attemptId: id, wants: "summary" } }, "");
  }, [isOwnEnd, id]);
  return [visit, setVisit];
}
