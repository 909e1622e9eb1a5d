import { type MarkedText as Marked, spansOf } from "@parlor/core/engine";
import type { ComponentChildren, VNode } from "preact";
import { spelled } from "./spelled.ts";

/** A text with its marks styled. `renamed` takes the place of every person's name in it. */
export function MarkedText({ of, renamed }: { of: Marked; renamed?: string | undefined }): ComponentChildren {
  return spansOf(of).map(({ text, kind }) => {
    if (kind === "name") return <Name>{renamed ?? text}</Name>;
    if (kind === "code")
      return (
        <span class={text.includes("\n") ? "literal table" : "literal"} translate={false}>
          {text}
        </span>
      );
    if (kind !== "strand") return kind ? <strong>{text}</strong> : text;
    return (
      <span class="spelled" role="img" aria-label={spelled(text)} translate={false}>
        {text}
      </span>
    );
  });
}

/** A person's name, which is never translated, and cannot reorder the text around it. */
export function Name({ children }: { children: string }): VNode {
  return <bdi translate={false}>{children}</bdi>;
}
