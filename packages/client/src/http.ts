import type { Problem } from "@parlor/core/protocol/messages.ts";
import { API_PATH, PROBLEM_TYPE } from "@parlor/core/protocol/wire.ts";
import { type Failure, fail, ok, type Refusal, type Result } from "@parlor/core/result.ts";
import { backOff } from "./backoff.ts";

const TIMEOUT_MS = 20_000;
const NO_CONTENT = 204;

/** Failures that say nothing about the request, and may be gone in a moment. */
const PASSING = [
  "unreachable",
  "database_unavailable",
  "server_stopping",
  "rate_limited",
  "too_many_streams",
];

export interface Call {
  /** The base URL, without a final slash. */
  server: string;
  method?: "POST" | "PATCH" | "DELETE";
  path: string;
  token?: string;
  body?: object;
  headers?: Record<string, string>;
  /** How often to try again after a passing failure. Only for calls that are safe to repeat. */
  retries?: number;
}

/** Calls for a JSON object. One that lacks `field` did not come from a Parlor server. */
export function fetchJson<Reply extends object>(call: Call, field: keyof Reply): Promise<Result<Reply>> {
  return exchange(call, async (response) => {
    const reply = (await response.json()) as Reply;
    return field in reply ? ok(reply) : notParlor(call);
  });
}

export function fetchText(call: Call, mediaType: string): Promise<Result<string>> {
  return exchange(call, async (response) => {
    if (!hasType(response, mediaType)) return notParlor(call);

    // `response.text()` would drop the byte-order mark that tells a spreadsheet the encoding.
    return ok(new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer()));
  });
}

export function fetchNothing(call: Call): Promise<Result<void>> {
  return exchange(call, async ({ status }) => (status === NO_CONTENT ? ok(undefined) : notParlor(call)));
}

/** Makes one request and reads its reply. Whatever goes wrong on the way is returned, never thrown. */
export async function attempt<Reply>(
  call: Call,
  signal: AbortSignal,
  read: (response: Response) => Promise<Result<Reply>>,
): Promise<Result<Reply>> {
  const headers = { ...call.headers };
  if (call.token !== undefined) headers.authorization = `Bearer ${call.token}`;
  if (call.body) headers["content-type"] = "application/json";

  try {
    const url = call.server + API_PATH + call.path;
    const body = call.body ? JSON.stringify(call.body) : null;
    const response = await fetch(url, { method: call.method ?? "GET", headers, body, signal });
    return response.ok ? await read(response) : await readProblem(call, response);
  } catch (error) {
    if (error instanceof SyntaxError) return notParlor(call);
    return fail("unreachable", `The server${at(call)} does not answer. Check the address and the network.`);
  }
}

export function isPassing({ code }: Failure): boolean {
  return PASSING.includes(code);
}

export function hasType(response: Response, mediaType: string): boolean {
  return response.headers.get("content-type")?.startsWith(mediaType) ?? false;
}

export function notParlor(call: Call): Refusal {
  return fail("unreachable", `What answers${at(call)} is not a Parlor server.`);
}

async function exchange<Reply>(
  call: Call,
  read: (response: Response) => Promise<Result<Reply>>,
): Promise<Result<Reply>> {
  for (let failures = 0; ; failures++) {
    const result = await attempt(call, AbortSignal.timeout(TIMEOUT_MS), read);
    if (result.ok || !isPassing(result.error) || failures >= (call.retries ?? 0)) return result;
    await backOff(failures);
  }
}

async function readProblem(call: Call, response: Response): Promise<Refusal> {
  const text = await response.text();
  if (!hasType(response, PROBLEM_TYPE)) return notParlor(call);

  const { code, detail, line, position } = JSON.parse(text) as Partial<Problem>;
  if (typeof code !== "string" || typeof detail !== "string") return notParlor(call);
  return fail(code, detail, { ...(line && { line }), ...(position && { position }) });
}

function at({ server }: Call): string {
  return server && ` at ${server}`;
}
