import type { VNode } from "preact";
import { Name } from "../ui/marked-text.tsx";

/** A student's name, which opens their answers. */
export function StudentButton({ label, onClick }: { label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="student-button" aria-haspopup="dialog" onClick={onClick}>
      <Name>{label}</Name>
    </button>
  );
}
