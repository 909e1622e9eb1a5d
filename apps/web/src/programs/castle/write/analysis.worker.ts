// Checks and lays out a world off the main thread, since either can take seconds.
import { analyseWorld, type WorldAnalysis } from "@parlor/core/programs/castle/authoring";
import type { Encoding } from "@parlor/core/text/decode";
import { type MapLayout, planWhole } from "../layout.ts";

export interface AnalysisRequest {
  text: string;
  encoding: Encoding | undefined;
}

/** Each request gets two replies: first `analysis` alone, and then with the `plan` of its rooms, if it has any. */
export interface AnalysisReply {
  text: string;
  analysis: WorldAnalysis;
  plan?: MapLayout | undefined;
  isLast: boolean;
}

let latest: { layout: string; plan: MapLayout } | undefined;

addEventListener("message", ({ data: { text, encoding } }: MessageEvent<AnalysisRequest>) => {
  const analysis = analyseWorld(text, encoding);
  postMessage({ text, analysis, isLast: false } satisfies AnalysisReply);

  const places = analysis.rooms?.map(({ id, exits }) => ({ id, exits }));
  const layout = JSON.stringify(places);
  if (places && latest?.layout !== layout) latest = { layout, plan: planWhole(places) };
  postMessage({ text, analysis, plan: places && latest?.plan, isLast: true } satisfies AnalysisReply);
});
