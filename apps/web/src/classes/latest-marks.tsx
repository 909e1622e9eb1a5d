import type { VNode } from "preact";
import { Icon } from "../ui/icon.tsx";

/** A tick or a cross for each of a student's last answers, oldest first. */
export function LatestMarks({ latest }: { latest: boolean[] }): VNode | string {
  if (latest.length === 0) return "–";

  const inWords = latest.map((isRight) => (isRight ? "right" : "wrong"));
  return (
    <span class="latest-marks" role="img" aria-label={inWords.join(", ")}>
      {latest.map((isRight, place) => (
        <span class={inWords[place]}>
          <Icon name={isRight ? "check" : "cross"} />
        </span>
      ))}
    </span>
  );
}
