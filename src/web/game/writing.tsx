import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MAX_WRITTEN_LENGTH } from "../../core/writing.js";
import { GAME_TEXT } from "../../text/game.js";
import { PAGE_TEXT } from "../../text/page.js";
import { WRITING_TEXT } from "../../text/page-writing.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";
import { Heading } from "../ui/heading.js";
import { Icon, IconButton } from "../ui/icon.js";
import { TapShield } from "../ui/tap-shield.js";
import { Keyboard } from "./keys.js";
import { Stage, type StageProps } from "./stage.js";
import { isForGame } from "./use-letter-keys.js";
import type { Moves } from "./use-moves.js";
import "./writing.css";

/** Without its own keyboard, a tablet has no suggestions to offer. The rest tells a computer to offer none. */
const NO_SPELLING_AID = {
  inputMode: "none",
  autocomplete: "off",
  autocapitalize: "none",
  spellcheck: false,
} as const;

/** The one try at writing the word, with our keys or a real keyboard. The line is as long for every word. */
export function Writer({ stage, moves }: { stage: StageProps; moves: Moves }): JSX.Element {
  const { view } = stage;
  const text = useText(WRITING_TEXT);
  const page = useText(PAGE_TEXT);
  const game = useText(GAME_TEXT);
  const field = useRef<HTMLInputElement>(null);

  // A key pressed anywhere lands in the field, where the browser composes accents from dead keys.
  useLayoutEffect(() => {
    const input = field.current as HTMLInputElement;
    // As properties, these two are a string in some browsers and a boolean in others.
    input.setAttribute("autocorrect", "off");
    input.setAttribute("writingsuggestions", "false");
    input.focus({ preventScroll: true });
    function redirect(event: KeyboardEvent): void {
      if (isForGame(event) && /^(\S|Dead|Backspace)$/u.test(event.key)) input.focus();
    }
    addEventListener("keydown", redirect);
    return () => removeEventListener("keydown", redirect);
  }, []);

  /** Puts a character at the caret or, with none, erases the one before it. */
  function edit(character: string): void {
    const input = field.current as HTMLInputElement;
    const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
    if (character && input.value.length >= MAX_WRITTEN_LENGTH) return;
    input.setRangeText(character, character || start < end ? start : Math.max(0, start - 1), end, "end");
    if (input.selectionEnd === input.value.length) input.scrollLeft = input.scrollWidth;
  }

  function key(character: string, label?: string, face: JSX.Element | string = character): JSX.Element {
    return (
      <button
        key={character}
        type="button"
        class={label ? "key sign" : "key"}
        aria-label={label}
        onMouseDown={keepCaret}
        onClick={() => edit(character.toLowerCase())}
      >
        {face}
      </button>
    );
  }

  // An empty line is refused, so that Enter pressed too soon never spends the try.
  const submit = (): void => moves.write(field.current?.value ?? "");

  return (
    <>
      <Stage {...stage}>
        <div class={view.keys.includes("ß") ? "try lower-case" : "try"}>
          <label for="try">{view.asksArticle ? page.writeWithArticle : page.writeWord}</label>
          <div>
            {view.article && <span lang={view.language}>{view.article}</span>}
            <input
              ref={field}
              id="try"
              type="text"
              lang={view.language}
              maxLength={MAX_WRITTEN_LENGTH}
              {...NO_SPELLING_AID}
              onKeyDown={({ key, repeat, isComposing }) =>
                key === "Enter" && !repeat && !isComposing && submit()
              }
            />
            {view.offers.spokenWord !== "never" && (
              <IconButton icon="sound" label={page.hearWord} onClick={moves.hearWord} />
            )}
          </div>
        </div>
      </Stage>
      <Keyboard letters={view.keys.filter((each) => !"-' ".includes(each))} drawKey={(letter) => key(letter)}>
        <span class="signs">
          {key("-", text.hyphen)}
          {key("'", text.apostrophe, "’")}
          {key(" ", text.space, <small>{text.space}</small>)}
          {key("", text.erase, <EraseIcon />)}
        </span>
      </Keyboard>
      <div class="controls writing-controls">
        <Button kind="small" onClick={() => moves.write()}>
          {text.dontKnow}
        </Button>
        {view.offers.clue && (
          <Button kind="small" onClick={moves.showClue}>
            {game.clue}
          </Button>
        )}
        <Button kind="primary" onClick={submit}>
          {text.submit}
        </Button>
      </div>
    </>
  );
}

function keepCaret(event: MouseEvent): void {
  event.preventDefault();
}

function EraseIcon(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 5h13v14H9l-7-7zM12 9l6 6M18 9l-6 6" />
    </svg>
  );
}

interface StartProps {
  readonly title?: string;
  readonly moves: Moves;
  readonly onStart: () => void;
}

/** Browsers let a page speak only in answer to a tap, so a dictation opens with one. */
export function DictationStart({ title, moves, onStart }: StartProps): JSX.Element {
  const text = useText(WRITING_TEXT);
  const start = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => start.current?.focus(), []);

  function listen(): void {
    moves.hearWord();
    onStart();
  }

  return (
    <div class="dictation-start">
      <Heading title={title ?? text.dictation} />
      <Icon name="sound" />
      <p>{text.turnSoundUp}</p>
      <Button kind="primary" buttonRef={start} onClick={listen}>
        {text.startDictation}
      </Button>
      <TapShield />
    </div>
  );
}
