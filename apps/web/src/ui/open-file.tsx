import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

/** A button that asks for a file. It takes any, as files are known by their content and not their name. */
export function OpenFile({ label, onOpen }: { label: string; onOpen: (file: File) => void }): VNode {
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Clearing it lets the same file be opened again once it has been edited.
    input.value = "";
    if (file) onOpen(file);
  }

  return (
    <label class="button">
      <Icon name="folder" />
      {label}
      <input type="file" class="visually-hidden" onChange={open} />
    </label>
  );
}
