import * as z from "zod/mini";
import type { EventOf } from "../../authoring.ts";
import {
  counted,
  defineProgram,
  grouped,
  type NarrationOf,
  ok,
  type Program,
  type Prompt,
  type Result,
} from "../../authoring.ts";
import {
  finalWeight,
  parseDays,
  parsePounds,
  weightInBrief,
  weightInFull,
} from "../../compute/crud/index.ts";
import { CRUD_LIMITS } from "../../compute/crud/limits.ts";
import { formatDecimal, toDecimal } from "../../compute/decimal/index.ts";
import { NUMBER_LIMITS } from "../../compute/decimal/limits.ts";
import { about } from "./entry.ts";

export interface CrudView {
  /** The starting weight in pounds, as a decimal string. */
  start: string | null;
  days: number | null;
}

interface CrudState extends CrudView {
  pounds: string | null;
}

/** The longest that a weight within the limits becomes, once its exponent is written out. */
const MAX_CHARACTERS = NUMBER_LIMITS.digits + NUMBER_LIMITS.exponent + "0.".length;

const start = z.string().check(z.maxLength(MAX_CHARACTERS), z.regex(/^(0|[1-9]\d*)(\.\d*[1-9])?$/));
const days = z.int().check(z.minimum(0), z.maximum(CRUD_LIMITS.days));

const events = {
  welcomed: {},
  weighed: { start },
  grown: { start, days },
};

type CrudEvent = EventOf<typeof events>;

function decide({ start }: CrudState, { text }: { text: string }): Result<CrudEvent[]> {
  if (start === null) {
    const pounds = parsePounds(text);
    return pounds.ok ? ok([{ type: "weighed", start: formatDecimal(pounds.value) }]) : pounds;
  }

  const days = parseDays(text);
  return days.ok ? ok([{ type: "grown", start, days: days.value }]) : days;
}

function weightAfter({ start, days }: { start: string; days: number }): string {
  return finalWeight({ start: toDecimal(start), days });
}

function evolve(state: CrudState, event: CrudEvent): CrudState {
  switch (event.type) {
    case "welcomed":
      return state;
    case "weighed":
      return { ...state, start: event.start };
    case "grown":
      return { ...state, days: event.days, pounds: weightAfter(event) };
  }
}

function prompt({ start }: CrudState): Prompt {
  if (start === null) return { name: "pounds", kind: "decimal", text: "How many pounds of crud are there?" };
  return { name: "days", kind: "integer", text: "For how many days does it grow?" };
}

export type CrudNarration =
  | NarrationOf<"welcomed">
  | NarrationOf<"weighed", { start: string }>
  | NarrationOf<"grown", { start: string; days: number; pounds: string }>;

function describe(event: CrudEvent): CrudNarration {
  switch (event.type) {
    case "welcomed":
      return { ...event, text: "Green crud doubles its weight on every fifth day." };
    case "weighed":
      return { ...event, text: `It starts at ${weightInBrief(event.start)}.` };
    case "grown": {
      const pounds = weightAfter(event);
      const inFull = weightInFull(pounds);
      const brief = `After ${counted(event.days, "day")} it weighs ${weightInBrief(pounds)}.`;
      return { ...event, pounds, text: inFull ? `${brief}\nExactly: ${inFull}` : brief };
    }
  }
}

/** Asks for a weight of green crud and a number of days, and reports the weight then. */
export const crudDialogue: Program<object, CrudView, CrudNarration> = defineProgram({
  ...about,
  events,
  initial: (): CrudState => ({ start: null, days: null, pounds: null }),
  start: () => [{ type: "welcomed" }],
  decide,
  evolve,
  allows: (state, event) => state.start === (event.type === "grown" ? event.start : null),
  prompt,
  help: {
    pounds: "Type the starting weight in pounds: 0 or more, with decimals if you like, such as 10 or 2.5.",
    days: `Type a whole number of days, from 0 to ${grouped(CRUD_LIMITS.days)}. 10 pounds become 20 on day 5.`,
  },
  view: ({ start, days }) => ({ start, days }),
  outcome: ({ pounds }) => (pounds === null ? null : { result: "ended", pounds }),
  describe,
});
