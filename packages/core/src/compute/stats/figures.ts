import { grouped } from "../../text/wording.ts";
import { readable, rounded } from "../decimal/index.ts";
import type { Summary } from "./summary.ts";

/** A summary's figures, labelled and rounded for display. */
export function figures(summary: Summary): { key: keyof Summary; label: string; value: string }[] {
  const { sampleStandardDeviation } = summary;
  return [
    { key: "count", label: "Count", value: grouped(summary.count) },
    { key: "min", label: "Minimum", value: readable(summary.min) },
    { key: "max", label: "Maximum", value: readable(summary.max) },
    { key: "mean", label: "Mean", value: rounded(summary.mean) },
    { key: "median", label: "Median", value: readable(summary.median) },
    { key: "variance", label: "Population variance", value: rounded(summary.variance) },
    {
      key: "standardDeviation",
      label: "Population standard deviation",
      value: rounded(summary.standardDeviation),
    },
    {
      key: "sampleStandardDeviation",
      label: "Sample standard deviation",
      value: sampleStandardDeviation === null ? "needs two values" : rounded(sampleStandardDeviation),
    },
  ];
}
