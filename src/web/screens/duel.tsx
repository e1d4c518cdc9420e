import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lesson } from "../../core/lesson.js";
import { type Entry, parseWord, printable } from "../../core/word.js";
import { MAX_CLUE_LENGTH, maskWord } from "../../lists/entry.js";
import { duelMode } from "../../modes/duel.js";
import { lessonOptionsOf, rulesOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { usePage, useText } from "../context.js";
import { Game } from "../game/game.js";
import { useSession } from "../game/use-session.js";
import { ShareDialog } from "../lists/share-dialog.js";
import { Button } from "../ui/button.js";
import { Checkbox, Form, Problem, TextField } from "../ui/fields.js";
import { Sheet } from "../ui/sheet.js";

export function DuelScreen(): JSX.Element {
  const { settings } = usePage();
  const title = useText(MODES_TEXT).menu.duel.name;
  const live = useSession(duelMode(settings.language, rulesOf(settings)));
  const { session, isReady, task } = live;
  const [isTyping, setTyping] = useState(false);

  async function start(entry: Entry): Promise<void> {
    await session.next(duelMode(settings.language, rulesOf(settings), entry));
    setTyping(false);
  }

  if (!isReady || (session.view && !isTyping))
    return <Game live={live} title={title} onNext={() => void setTyping(true)} />;
  return (
    <Sheet title={title}>
      <SecretForm onPlay={(entry) => task.run(() => start(entry))} />
    </Sheet>
  );
}

function SecretForm({ onPlay }: { onPlay: (entry: Entry) => void }): JSX.Element {
  const { settings, services } = usePage();
  const text = useText(MODES_TEXT);
  const game = useText(GAME_TEXT);
  const [secret, setSecret] = useState("");
  const [clue, setClue] = useState("");
  const [isShown, setShown] = useState(false);
  const [problem, setProblem] = useState("");
  const [shared, setShared] = useState<Lesson | undefined>(undefined);

  function withEntry(use: (entry: Entry) => void): void {
    const word = parseWord(secret);
    setProblem(word.ok ? "" : game.badWord(game.wordProblem[word.problem]));
    if (word.ok) use({ word: word.value, clue: maskWord(printable(clue), word.value) || undefined });
  }

  function makeLink(entry: Entry): void {
    setShared({
      id: services.randomId(),
      title: text.menu.duel.name,
      language: settings.language,
      entries: [entry],
      options: lessonOptionsOf(settings),
      duel: true,
    });
  }

  return (
    <>
      <Form
        class="card"
        submit={text.play}
        onSubmit={() => withEntry(onPlay)}
        actions={<Button onClick={() => withEntry(makeLink)}>{text.makeLink}</Button>}
      >
        <p>{text.duelHelp}</p>
        <TextField
          label={text.secretWord}
          type={isShown ? "text" : "password"}
          value={secret}
          onInput={setSecret}
        />
        <Checkbox label={text.showSecret} checked={isShown} onChange={setShown} />
        <TextField label={text.optionalClue} maxLength={MAX_CLUE_LENGTH} value={clue} onInput={setClue} />
        <Problem>{problem}</Problem>
      </Form>
      {shared && <ShareDialog lesson={shared} onClose={() => setShared(undefined)} />}
    </>
  );
}
