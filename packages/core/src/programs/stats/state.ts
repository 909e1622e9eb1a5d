import { type Summary, summarize } from "../../compute/stats/index.ts";
import type { StatsEvent } from "./events.ts";

export type SortedSummary = Summary & { sorted: string[] };

/** A linked list of the values, newest first, so that adding one takes constant time. */
interface Values {
  value: string;
  earlier: Values | null;
}

export interface StatsState {
  count: number;
  values: Values | null;
  ending: { summary: SortedSummary | null } | null;
}

export function evolve(state: StatsState, event: StatsEvent): StatsState {
  switch (event.type) {
    case "welcomed":
      return state;
    case "added":
      return { ...state, count: event.count, values: { value: event.value, earlier: state.values } };
    case "ended":
      return { ...state, ending: { summary: event.summary } };
  }
}

export function allows(state: StatsState, event: StatsEvent): boolean {
  switch (event.type) {
    case "welcomed":
      return state.count === 0;
    case "added":
      return event.count === state.count + 1;
    case "ended":
      // The schema puts a stored summary's fields in the order that `summarize` writes them.
      return JSON.stringify(event.summary) === JSON.stringify(summaryFor(state));
  }
}

/** The latest values, in the order that they were given. */
export function latestValues(state: StatsState, most: number): string[] {
  const latest: string[] = [];
  for (let link = state.values; link && latest.length < most; link = link.earlier) latest.push(link.value);
  return latest.reverse();
}

export function summaryFor(state: StatsState): SortedSummary | null {
  const summary = summarize(latestValues(state, state.count), { sorted: true });
  return summary.ok ? (summary.value as SortedSummary) : null;
}
