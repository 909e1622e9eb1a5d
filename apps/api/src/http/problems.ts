import { STATUS_CODES } from "node:http";
import { type ErrorCode, type Failure, RefusalError } from "@parlor/core/engine";
import { ERROR_CODES, PROBLEM_TYPE, type Problem } from "@parlor/core/protocol";
import { counted } from "@parlor/core/text";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import * as z from "zod";
import { matching } from "./matching.ts";

/** The status for each code. Any other code gets 422. */
const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  invalid_request: 400,
  invalid_options: 400,
  unknown_program: 400,
  token_required: 401,
  save_unavailable: 403,
  not_found: 404,
  unknown_session: 404,
  unknown_code: 404,
  unknown_class: 404,
  unknown_student: 404,
  method_not_allowed: 405,
  stale_prompt: 409,
  session_ended: 409,
  session_not_ended: 409,
  rematch_unavailable: 409,
  waiting: 409,
  class_closed: 409,
  invitation_used: 409,
  program_unavailable: 409,
  student_removed: 410,
  rate_limited: 429,
  internal_error: 500,
  program_fault: 500,
  database_unavailable: 503,
};

/** A refusal that needs its own status or headers. Any other is sent with the status for its code. */
export class HttpRefusal extends RefusalError {
  readonly status: ContentfulStatusCode | undefined;
  readonly headers: Record<string, string>;

  constructor(failure: Failure, { status, headers = {} }: Partial<Pick<HttpRefusal, "status" | "headers">>) {
    super(failure);
    this.status = status;
    this.headers = headers;
  }
}

/** Pass this to `unwrap` where a failure is the server's own fault, and not the client's. */
export function internalError({ message }: Failure): Error {
  return new Error(message);
}

export function problemReply(context: Context, refusal: RefusalError & Partial<HttpRefusal>): Response {
  const { failure, headers, status = STATUSES[failure.code] ?? 422 } = refusal;
  const { code, message, ...details } = failure;
  const title = STATUS_CODES[status] ?? "Error";
  const problem: Problem = { type: "about:blank", title, status, detail: message, code, ...details };
  return context.body(JSON.stringify(problem), status, { ...headers, "content-type": PROBLEM_TYPE });
}

export const problemSchema = matching<Problem>()(
  z
    .object({
      type: z.string(),
      title: z.string(),
      status: z.int(),
      detail: z.string().describe("What was wrong, for people"),
      code: z.enum(ERROR_CODES).describe("What was wrong, for programs. It never changes"),
      line: z.int().optional().describe("The line at fault, from 1"),
      position: z.int().optional().describe("The character at fault, from 1"),
      choices: z
        .array(
          z.object({
            label: z.string(),
            options: z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.string())])),
          }),
        )
        .optional()
        .describe(
          "The answers, if this is a question. Merge the options of one into the request, and send it again",
        ),
    })
    .meta({ id: "Problem" }),
);

export function tryLater(reason: string, msToWait: number): RefusalError {
  const seconds = Math.max(1, Math.ceil(msToWait / 1000));
  const message = `${reason}. Try again in ${counted(seconds, "second")}.`;
  return new HttpRefusal({ code: "rate_limited", message }, { headers: { "retry-after": String(seconds) } });
}
