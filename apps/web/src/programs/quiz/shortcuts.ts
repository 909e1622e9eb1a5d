import { BIOLOGY_TYPES } from "@parlor/core/programs/quiz/entry";
import { playAddress } from "../../shell/addresses.ts";

export const SHORTCUTS: { href: string; label: string }[] = [
  { href: playAddress("quiz", { questions: BIOLOGY_TYPES.join() }), label: "Biology questions" },
];
