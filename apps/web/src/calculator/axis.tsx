import type { VNode } from "preact";

/** A label, and where it lies from 0 to 1. */
export interface AxisTick {
  label: string;
  place: number;
}

/** The labels under a chart. Those at the ends are aligned inwards, to stay on the screen. */
export function Axis({ ticks, title }: { ticks: AxisTick[]; title: string }): VNode {
  return (
    <div aria-hidden="true">
      <div class="axis hint">
        {ticks.map(({ label, place }) => {
          const isLong = label.length > 3;
          const shift = isLong && place < 0.08 ? 0 : isLong && place > 0.92 ? 100 : 50;
          return (
            <span key={place} class="tick-label" style={{ left: `${100 * place}%`, translate: `-${shift}%` }}>
              {label}
            </span>
          );
        })}
      </div>
      <p class="axis-title hint">{title}</p>
    </div>
  );
}
