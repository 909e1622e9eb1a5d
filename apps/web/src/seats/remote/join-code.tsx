import "./join-code.css";
import type { VNode } from "preact";

/** A code in groups of four, to be read across a room. A screen reader spells it out. */
export function JoinCode({ code }: { code: string }): VNode {
  return (
    <p class="join-code" role="img" translate={false} aria-label={`Code: ${Array.from(code).join(" ")}`}>
      {code.match(/.{1,4}/g)?.map((group) => (
        <span>{group}</span>
      ))}
    </p>
  );
}
