// Searching a million states, or laying out 500 rooms, is too long to hold up typing.
import { type Survey, surveyWorld } from "@parlor/core/programs/castle/authoring";
import type { Encoding } from "@parlor/core/text/decode";
import { type Plan, planWhole } from "../layout.ts";

export interface SurveyRequest {
  text: string;
  encoding: Encoding | undefined;
}

/** Each request gets two replies: first `survey` alone, and then with the `plan` of its rooms, if it has any. */
export interface SurveyReply {
  text: string;
  survey: Survey;
  plan?: Plan | undefined;
  isLast: boolean;
}

let latest: { layout: string; plan: Plan } | undefined;

addEventListener("message", ({ data: { text, encoding } }: MessageEvent<SurveyRequest>) => {
  const survey = surveyWorld(text, encoding);
  postMessage({ text, survey, isLast: false } satisfies SurveyReply);

  const places = survey.rooms?.map(({ id, exits }) => ({ id, exits }));
  const layout = JSON.stringify(places);
  if (places && latest?.layout !== layout) latest = { layout, plan: planWhole(places) };
  postMessage({ text, survey, plan: places && latest?.plan, isLast: true } satisfies SurveyReply);
});
