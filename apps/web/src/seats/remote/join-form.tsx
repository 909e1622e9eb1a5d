import { readJoinCode } from "@parlor/core/protocol";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address, joinAddress } from "../../shell/addresses.ts";
import { Button } from "../../ui/button.tsx";

interface JoinFormProps {
  label?: string;
  /** A refused code, for the user to correct. */
  code?: string;
  /** Tries the same code again. Navigating to the current address would do nothing. */
  onRetry?: () => void;
}

export function JoinForm({
  label = "Have a code from a teacher or a friend?",
  code,
  onRetry,
}: JoinFormProps): VNode {
  const { route } = useLocation();
  const field = useRef<HTMLInputElement>(null);

  function join(event: Event): void {
    event.preventDefault();
    const text = field.current?.value.trim() ?? "";
    // A link to any other page of a Parlor is opened on this one.
    const path = /^https?:\/\/[^?#]*\/((?:play\/|classes\/|homework\b).*)/s.exec(text)?.[1];
    const typed = readJoinCode(text);
    if (path) location.assign(address(path));
    else if (typed === code) onRetry?.();
    else route(joinAddress(typed));
  }

  return (
    <form class="stack tight" onSubmit={join}>
      <label class="label" for="join-code">
        {label}
      </label>
      <div class="field-row">
        <input
          ref={field}
          id="join-code"
          class="field code"
          defaultValue={code}
          placeholder="Join code"
          required
          enterKeyHint="go"
          autocomplete="off"
          autocapitalize="characters"
          autoCorrect="off"
          spellcheck={false}
        />
        <Button type="submit" variant="primary" label="Join" />
      </div>
    </form>
  );
}
