import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./button.tsx";

/** Copies a text, and says whether that worked. */
export function CopyButton({ text, label }: { text: string; label: string }): VNode {
  const [attempt, setAttempt] = useState<{ text: string; worked: boolean }>();
  const worked = attempt?.text === text ? attempt.worked : undefined;

  return (
    <Button
      icon={worked ? "check" : "copy"}
      onClick={async () => setAttempt({ text, worked: await copy(text) })}
      onBlur={() => setAttempt(undefined)}
    >
      <span aria-live="polite">{worked === undefined ? label : worked ? "Copied" : "Could not copy"}</span>
    </Button>
  );
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelecting(text);
  }
}

/** Plain HTTP, as in a classroom, has no clipboard API. The older command works there. */
function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const holder = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  holder.className = "visually-hidden";

  (focused?.parentElement ?? document.body).append(holder);
  holder.select();
  const worked = document.execCommand("copy");
  holder.remove();

  if (focused instanceof HTMLElement) focused.focus();
  return worked;
}

/** A link to pass on, shown in full so that it can also be read out or selected. */
export function CopyLink({ url, label }: { url: string; label: string }): VNode {
  return (
    <div class="field-row">
      <input
        class="field"
        readOnly
        value={url}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <CopyButton text={url} label="Copy link" />
    </div>
  );
}
