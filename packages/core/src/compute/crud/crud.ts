import { overLimit } from "../../limits.ts";
import { fail, ok, type Result } from "../../result.ts";
import { isInteger } from "../../text/integer.ts";
import { quote } from "../../text/printable.ts";
import { grouped } from "../../text/wording.ts";
import { type Decimal, formatDecimal, isDecimal, type Numeric, parseDecimal } from "../decimal/index.ts";
import { CRUD_LIMITS } from "./limits.ts";

export const DOUBLING_DAYS = 5;

/** A starting weight and a number of days, both checked. */
export interface Growth {
  start: Decimal;
  days: number;
}

/** The weight from `day` until the next doubling. */
export interface Doubling {
  day: number;
  pounds: string;
}

/**
 * What green crud weighs after some days, with every digit. It doubles on every fifth day exactly.
 *
 * @example
 * crudWeight("2.5", 14); // { ok: true, value: "10" }
 */
export function crudWeight(pounds: Numeric, days: Numeric): Result<string> {
  const growth = parseGrowth(pounds, days);
  return growth.ok ? ok(finalWeight(growth.value)) : growth;
}

export function finalWeight({ start, days }: Growth): string {
  const doublings = BigInt(Math.floor(days / DOUBLING_DAYS));
  return formatDecimal({ units: start.units << doublings, exponent: start.exponent });
}

/** The weight on day 0 and at each doubling. `isWhole` is false when the limit on rows cut it short. */
export function growthTable({ start, days }: Growth): { rows: Doubling[]; isWhole: boolean } {
  const wanted = Math.floor(days / DOUBLING_DAYS) + 1;
  const rows = Array.from({ length: Math.min(wanted, CRUD_LIMITS.rows) }, (_, index) => {
    const day = index * DOUBLING_DAYS;
    return { day, pounds: finalWeight({ start, days: day }) };
  });
  return { rows, isWhole: rows.length === wanted };
}

export function parseGrowth(pounds: Numeric, days: Numeric): Result<Growth> {
  const start = parsePounds(String(pounds).trim());
  if (!start.ok) return start;

  const span = parseDays(String(days).trim());
  return span.ok ? ok({ start: start.value, days: span.value }) : span;
}

export function parsePounds(text: string): Result<Decimal> {
  const advice = "Give the pounds as a number of 0 or more, such as 10 or 2.5.";
  const digits = ungrouped(text);
  if (!isDecimal(digits)) return fail("invalid_number", `${quote(text)} is not a weight. ${advice}`);

  const pounds = parseDecimal(digits);
  if (pounds.ok && pounds.value.units < 0n) {
    return fail("negative_weight", `A weight cannot be negative. ${advice}`);
  }
  return pounds;
}

export function parseDays(text: string): Result<number> {
  const digits = ungrouped(text);
  const days = Number(digits);
  if (!isInteger(digits) || days < 0) {
    const advice = "Give a whole number of 0 or more, such as 14.";
    return fail("invalid_integer", `${quote(text)} is not a number of days. ${advice}`);
  }
  if (days > CRUD_LIMITS.days)
    return overLimit(`Crud growth is limited to ${grouped(CRUD_LIMITS.days)} days.`);

  // `Math.abs` turns "-0" into 0.
  return ok(Math.abs(days));
}

/** "1,000.5" gives "1000.5". */
function ungrouped(text: string): string {
  return /^[1-9]\d{0,2}([, \u00a0\u202f]\d{3})+(\.\d+)?$/.test(text) ? text.replace(/[^\d.]/g, "") : text;
}
