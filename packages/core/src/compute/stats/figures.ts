import { grouped } from "../../text/wording.ts";
import { readable, rounded } from "../decimal/index.ts";
import type { Summary } from "./summary.ts";

/** A summary's figures for people: labelled, and rounded for reading. */
export function figures(summary: Summary): { label: string; value: string }[] {
  const { sampleStandardDeviation } = summary;
  return [
    { label: "Count", value: grouped(summary.count) },
    { label: "Minimum", value: readable(summary.min) },
    { label: "Maximum", value: readable(summary.max) },
    { label: "Mean", value: rounded(summary.mean) },
    { label: "Median", value: readable(summary.median) },
    { label: "Population variance", value: rounded(summary.variance) },
    { label: "Population standard deviation", value: rounded(summary.standardDeviation) },
    {
      label: "Sample standard deviation",
      value: sampleStandardDeviation === null ? "needs two values" : rounded(sampleStandardDeviation),
    },
  ];
}
