import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Entry, parseWord, printable } from "../../core/word.js";
import { MAX_CLUE_LENGTH } from "../../lists/entry.js";
import { duelMode } from "../../modes/duel.js";
import { isLocal, linkTo } from "../../share/address.js";
import { makeFragment } from "../../share/link.js";
import { qrCode } from "../../share/qr.js";
import { lessonOptionsOf, rulesOf, wordLanguageOf } from "../../storage/settings.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { MODES_TEXT } from "../../text/page-modes.js";
import { usePage, useText } from "../context.js";
import { Game } from "../game/game.js";
import { useOpening } from "../game/opening.js";
import { useSession } from "../game/use-session.js";
import { homeAddress } from "../platform/home.js";
import { Button } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { Checkbox, Form, Problem, TextField } from "../ui/fields.js";
import { LinkField } from "../ui/link-field.js";
import { QrCode } from "../ui/qr-code.js";
import { ShareButton } from "../ui/share-button.js";
import { Card, Sheet } from "../ui/sheet.js";

export function DuelScreen(): JSX.Element {
  const { settings } = usePage();
  const text = useText(MODES_TEXT);
  const common = useText(PAGE_TEXT);
  const title = text.menu.duel.name;
  const back = { href: "#/modes", label: common.modes };
  const language = wordLanguageOf(settings);
  const live = useSession(duelMode(language, rulesOf(settings)));
  const opening = useOpening(live, "#/duel");
  const { session, task } = live;
  const play = (entry: Entry): void =>
    task.run(() => opening.play(() => session.next(duelMode(language, rulesOf(settings), entry))));

  if (!opening.isShown)
    return <Game live={live} isFreePlay title={title} onNext={() => void opening.show()} />;
  return (
    <Sheet title={title} back={back}>
      {opening.canResume ? (
        <Card>
          <p>{text.duelUnderWay}</p>
          <Button kind="primary" onClick={opening.play}>
            {common.resumeGame}
          </Button>
        </Card>
      ) : (
        <SecretForm onPlay={play} />
      )}
    </Sheet>
  );
}

/** Where the end of a friend's challenge leads. */
export function ReplyScreen(): JSX.Element {
  return (
    <Sheet title={useText(PAGE_TEXT).sendBack}>
      <SecretForm />
    </Sheet>
  );
}

/** Without `onPlay`, the word can only be sent. */
function SecretForm({ onPlay }: { onPlay?: (entry: Entry) => void }): JSX.Element {
  const { settings, services, language } = usePage();
  const text = useText(MODES_TEXT);
  const game = useText(GAME_TEXT);
  const [secret, setSecret] = useState("");
  const [clue, setClue] = useState("");
  const [isShown, setShown] = useState(!onPlay);
  const [problem, setProblem] = useState("");
  const [link, setLink] = useState<string | undefined>(undefined);

  function withEntry(use: (entry: Entry) => void): void {
    const word = parseWord(secret);
    if (word.ok) use({ word: word.value, clue: printable(clue) || undefined });
    setProblem(word.ok ? "" : secret.trim() ? game.badWord(game.wordProblem[word.problem]) : text.noSecret);
  }

  function makeLink(entry: Entry): void {
    const fragment = makeFragment({
      id: services.randomId().slice(-8),
      title: PAGE_TEXT[language].challenge,
      language: wordLanguageOf(settings),
      entries: [entry],
      options: lessonOptionsOf(settings),
      duel: true,
    });
    if (fragment.ok) setLink(linkTo(homeAddress(settings) ?? location.href, fragment.value));
  }

  return (
    <>
      <Form
        class="card"
        submit={onPlay ? text.play : text.makeLink}
        onSubmit={() => withEntry(onPlay ?? makeLink)}
        actions={onPlay && <Button onClick={() => withEntry(makeLink)}>{text.makeLink}</Button>}
      >
        <p>{onPlay ? text.duelHelp : text.replyHelp}</p>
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
      {link && <ChallengeDialog link={link} onClose={() => setLink(undefined)} />}
    </>
  );
}

/** Over the whole screen, so that a friend can scan the code without seeing the word behind it. */
function ChallengeDialog({ link, onClose }: { link: string; onClose: () => void }): JSX.Element {
  const text = useText(MODES_TEXT);
  const code = qrCode(link);
  return (
    <Dialog title={text.challengeReady} fillsScreen onClose={onClose}>
      <div class="handout">
        {code && <QrCode rows={code} label={text.challengeCode} />}
        <div class="stack">
          <Problem>{isLocal(link) && text.challengeIsLocal}</Problem>
          <LinkField label={text.challengeLink} link={link} />
          <ShareButton label={text.sendChallenge} message={`${text.dare}\n${link}`} />
        </div>
      </div>
    </Dialog>
  );
}
