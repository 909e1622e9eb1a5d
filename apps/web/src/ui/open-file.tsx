import type { VNode } from "preact";
import { Icon } from "./icon.tsx";

interface OpenFileProps {
  label: string;
  multiple?: boolean;
  onOpen: (file: File, ...more: File[]) => void;
}

/** A button that asks for a file. It takes any, as files are known by their content and not their name. */
export function OpenFile({ label, onOpen, multiple }: OpenFileProps): VNode {
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const [file, ...more] = input.files ?? [];
    // Clearing it lets the same file be opened again once it has been edited.
    input.value = "";
    if (file) onOpen(file, ...more);
  }

  return (
    <label class="button">
      <Icon name="folder" />
      {label}
      <input type="file" multiple={multiple} class="visually-hidden" onChange={open} />
    </label>
  );
}
