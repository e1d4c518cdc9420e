import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PAGE_TEXT } from "../../text/page.js";
import { usePage, useText } from "../context.js";
import { TaskStatus } from "../ui/task-status.js";
import type { Task } from "../ui/use-task.js";
import { useLetterKeys } from "./use-letter-keys.js";

/** How a game's download is going, before there is a game to take any key. */
export function Waiting({ task }: { task: Task }): JSX.Element {
  return task.isSlow ? <TooEarly /> : <TaskStatus task={task} />;
}

function TooEarly(): JSX.Element {
  const { announce } = usePage();
  const text = useText(PAGE_TEXT);
  const [sentence, setSentence] = useState(text.loading);
  useLetterKeys((letter) => {
    const told = `${text.loading} ${text.notPlayed(letter.toUpperCase())}`;
    setSentence(told);
    announce(told);
  });
  return <p class="busy">{sentence}</p>;
}
