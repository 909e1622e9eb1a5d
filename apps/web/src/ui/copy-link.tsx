import type { VNode } from "preact";
import { CopyButton } from "./copy-button.tsx";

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
