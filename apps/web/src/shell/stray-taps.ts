const REPEAT_MILLISECONDS = 350;
const REPEAT_PIXELS = 32;
const CONTROLS = "a, button, label, summary";

/**
 * Ignores the later taps of a double or triple tap, which would land on the next screen's controls, and any tap
 * whose control changed while it was held. Controls inside an element marked `data-repeatable`, such as a keypad,
 * may be tapped repeatedly.
 */
export function dropStrayTaps(): void {
  let released: PointerEvent | undefined;
  let pressed: Element | null = null;
  let pressedBefore: Element | null = null;
  let isQuickRepeat = false;
  let isClickDue = false;
  let wasDropped = false;

  function press(down: PointerEvent): void {
    isClickDue = true;
    pressedBefore = pressed;
    pressed = controlAt(down);
    isQuickRepeat =
      released !== undefined &&
      down.timeStamp - released.timeStamp < REPEAT_MILLISECONDS &&
      Math.hypot(down.clientX - released.clientX, down.clientY - released.clientY) < REPEAT_PIXELS;
  }

  function release(up: PointerEvent): void {
    released = up;
  }

  function isStray(click: MouseEvent): boolean {
    const control = controlAt(click);
    // A click from the keyboard or a screen reader has no count, or no press before it.
    const isFromPointer = isClickDue && click.detail > 0;
    isClickDue = false;
    if (!control || !isFromPointer) return false;
    if (pressed && pressed !== control) return true;
    if (!wasDropped && control.closest("[data-repeatable]")?.contains(pressedBefore)) return false;

    // Not every phone counts its taps in `detail`.
    return click.detail === 2 || (isQuickRepeat && (click.detail > 2 || released?.pointerType === "touch"));
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", release, true);
  addEventListener(
    "click",
    (click) => {
      wasDropped = isStray(click);
      if (wasDropped) drop(click);
    },
    true,
  );
  addEventListener("keydown", (key) => isHeldEnter(key) && drop(key), true);
}

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** A held Enter presses nothing twice, but still makes new lines in an editor. */
function isHeldEnter({ key, repeat, target }: KeyboardEvent): boolean {
  return repeat && key === "Enter" && target instanceof Element && target.matches(`input, ${CONTROLS}`);
}
