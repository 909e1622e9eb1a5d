import "./keypad.css";
import type { RefObject, VNode } from "preact";
import { Icon } from "../../ui/icon.tsx";

interface KeypadProps {
  field: RefObject<HTMLInputElement | null>;
  /** Bases, and then any digits. */
  keys: string;
}

/** Types into the answer's field, where a phone's own keyboard would autocorrect. */
export function Keypad({ field, keys }: KeypadProps): VNode {
  const [, bases = "", digits = ""] = /(\D*)(.*)/.exec(keys) ?? [];
  /** Replaces the selection with `text`. With no selection, an empty `text` acts as Backspace. */
  function write(text: string): void {
    const input = field.current;
    if (!input) return;

    const end = input.selectionEnd ?? input.value.length;
    const start = input.selectionStart ?? end;
    input.setRangeText(text, text === "" && start === end ? Math.max(start - 1, 0) : start, end, "end");
    if (end >= input.value.length - 1) input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event("input"));
  }

  return (
    // A press leaves the caret in the field, so that Enter still sends.
    <fieldset
      class="keypad"
      aria-label="Keypad"
      style={{ "--keys": bases.length + 1 }}
      onMouseDown={(event) => event.preventDefault()}
    >
      {Array.from(bases, (letter) => (
        <button key={letter} type="button" class="button" data-base={letter} onClick={() => write(letter)}>
          {letter}
        </button>
      ))}
      <button type="button" class="button" aria-label="Erase" onClick={() => write("")}>
        <Icon name="erase" />
      </button>
      {Array.from(digits, (digit) => (
        <button key={digit} type="button" class="button" onClick={() => write(digit)}>
          {digit}
        </button>
      ))}
    </fieldset>
  );
}
