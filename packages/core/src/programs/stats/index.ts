import {
  counted,
  defineProgram,
  fail,
  isInteger,
  type NarrationOf,
  ok,
  type Program,
  quote,
  type Result,
} from "../../authoring.ts";
import { formatDecimal, parseDecimal, rounded } from "../../compute/decimal/index.ts";
import { about } from "./entry.ts";
import { events, type StatsEvent } from "./events.ts";
import { allows, evolve, latestValues, type StatsState, summaryFor } from "./state.ts";

export interface StatsView {
  count: number;
  /** The last few values, in the order that they were given. */
  latest: string[];
}

const VALUES_IN_VIEW = 20;
const HOW_TO_FINISH = "To finish, type done or a negative integer.";
const ADVICE = `Type a positive whole number, such as 42. ${HOW_TO_FINISH}`;

function decide(state: StatsState, { text }: { text: string }): Result<StatsEvent[]> {
  if (text.toLowerCase() === "done") return ok(finish(state));
  if (!isInteger(text)) return fail("invalid_integer", `${quote(text)} is not an integer. ${ADVICE}`);

  const sign = Math.sign(Number(text));
  if (sign < 0) return ok(finish(state));
  if (sign === 0) return fail("zero_value", `Zero is neither positive nor negative. ${ADVICE}`);

  const value = parseDecimal(text);
  return value.ok
    ? ok([{ type: "added", value: formatDecimal(value.value), count: state.count + 1 }])
    : value;
}

function finish(state: StatsState): StatsEvent[] {
  return [{ type: "ended", summary: summaryFor(state) }];
}

export type StatsNarration =
  NarrationOf<"welcomed" | "ended"> | NarrationOf<"added", { value: string; count: number }>;

function describe(event: StatsEvent): StatsNarration {
  switch (event.type) {
    case "welcomed":
      return { ...event, text: `Give positive integers, one at a time. ${HOW_TO_FINISH}` };
    case "added":
      return { ...event, text: `Added ${event.value}. That makes ${counted(event.count, "value")}.` };
    case "ended": {
      const { summary } = event;
      if (!summary) return { type: "ended", text: "No values were given, so there is nothing to summarise." };

      const lines = [
        `Sorted: ${summary.sorted.join(", ")}`,
        `Mean: ${rounded(summary.mean)}`,
        `Population standard deviation: ${rounded(summary.standardDeviation)}`,
      ];
      return { type: "ended", text: lines.join("\n") };
    }
  }
}

/** Takes positive integers one at a time, then gives them sorted, with their mean and standard deviation. */
export const statsDialogue: Program<object, StatsView, StatsNarration> = defineProgram({
  ...about,
  events,
  initial: (): StatsState => ({ count: 0, values: null, ending: null }),
  start: () => [{ type: "welcomed" }],
  decide,
  quit: finish,
  evolve,
  allows,
  prompt: () => ({ name: "value", kind: "integer", text: "Enter a positive integer, or done" }),
  help: { value: `${ADVICE} You then get the sorted list, the mean and the population standard deviation.` },
  view: (state) => ({ count: state.count, latest: latestValues(state, VALUES_IN_VIEW) }),
  outcome: ({ ending }) => ending && { result: "ended", summary: ending.summary },
  describe,
});
