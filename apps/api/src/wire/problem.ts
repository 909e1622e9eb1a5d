import type { Problem } from "@parlor/core/protocol";
import * as z from "zod";
import { matching } from "./matching.ts";

export const problemSchema = matching<Omit<Problem, "code"> & { code: string }>()(
  z
    .object({
      type: z.string(),
      title: z.string(),
      status: z.int(),
      detail: z.string().describe("What was wrong, for people"),
      code: z.string().describe("What was wrong, for programs. It never changes"),
      line: z.int().optional().describe("The line at fault, from 1"),
      position: z.int().optional().describe("The character at fault, from 1"),
    })
    .meta({ id: "Problem" }),
);
