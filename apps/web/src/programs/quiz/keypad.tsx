import "./keypad.css";
import type { RefObject, VNode } from "preact";
import { Button } from "../../ui/button.tsx";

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
        <Button key={letter} data-base={letter} label={letter} onClick={() => write(letter)} />
      ))}
      <Button icon="erase" aria-label="Erase" onClick={() => write("")} />
      {Array.from(digits, (digit) => (
        <Button key={digit} label={digit} onClick={() => write(digit)} />
      ))}
    </fieldset>
  );
}
