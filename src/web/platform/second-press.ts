/**
 * A double tap, or Enter pressed twice, is one gesture. Its first half often brings a new screen, on which
 * the second would play a letter, answer a question or wipe a verdict. So it is dropped, for the whole page.
 */

/** The usual limit of a double click. */
const SAME_GESTURE_MS = 500;
const SAME_SPOT_PX = 32;

const CONTROL = "button, a, label, input, select, textarea, summary";
/** Pressing one of these again selects its text or switches it back, in plain sight. */
const REPEATABLE = "label, input, select, textarea, summary, [aria-pressed], [aria-expanded]";

interface Press {
  readonly control: Element;
  /** When it was made or, if its screen was slow to give way, when the next one came. */
  time: number;
  isAnswered?: boolean;
}

interface Tap extends Press {
  readonly x: number;
  readonly y: number;
  /** Where the control was, before the tap moved or removed it. */
  readonly box: DOMRect;
}

function controlOf({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROL) : null;
}

function isSoonAfter({ time }: Press, next: Event): boolean {
  return next.timeStamp - time < SAME_GESTURE_MS;
}

function repeatsTap(tap: Tap, next: MouseEvent): boolean {
  const { control, box } = tap;
  const { clientX: x, clientY: y } = next;
  // The box tells a second tap from a quick one on the neighbouring key.
  const isInBox = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const isSameSpot = isInBox && Math.hypot(x - tap.x, y - tap.y) < SAME_SPOT_PX;
  const isMeant = control.matches(REPEATABLE) && control.contains(next.target as Node);
  return isSoonAfter(tap, next) && isSameSpot && !isMeant;
}

/** Whether a key presses a button or sends a field, rather than typing. */
function isPress({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  return key === "Enter" ? !target.matches("textarea") : key === " " && target.matches("button");
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreSecondPresses(): void {
  let lastTap: Tap | undefined;
  let lastPress: Press | undefined;
  let isDroppingClick = false;

  function onMouseDown(event: MouseEvent): void {
    // A finger sends this too, once it is known not to be scrolling.
    isDroppingClick = lastTap !== undefined && repeatsTap(lastTap, event);
    if (isDroppingClick) {
      drop(event);
      return;
    }
    const control = controlOf(event);
    const { clientX: x, clientY: y, timeStamp: time } = event;
    lastTap = control ? { control, time, x, y, box: control.getBoundingClientRect() } : undefined;
    lastPress = undefined;
  }

  function onClick(event: MouseEvent): void {
    if (isDroppingClick) drop(event);
    isDroppingClick = false;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isSecond = isPress(event) && (event.repeat || (lastPress && isSoonAfter(lastPress, event)));
    if (isSecond) drop(event);
    else lastPress = isPress(event) ? { control: event.target as Element, time: event.timeStamp } : undefined;
    lastTap = undefined;
    // A space bar clicks when it comes up, whatever became of its going down.
    isDroppingClick = Boolean(isSecond) && event.key === " ";
  }

  function onTyping({ inputType }: InputEvent): void {
    // Enter in a field is announced as typing too.
    if (inputType === "insertLineBreak") return;
    lastTap = undefined;
    lastPress = undefined;
  }

  function onDrawing(): void {
    const press = lastTap ?? lastPress;
    if (!press || press.isAnswered || press.control.isConnected) return;
    press.isAnswered = true;
    press.time = performance.now();
  }

  new MutationObserver(onDrawing).observe(document.body, { childList: true, subtree: true });
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("beforeinput", onTyping, true);
}
