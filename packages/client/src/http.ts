import { API_PATH, PROBLEM_TYPE, type Problem } from "@parlor/core/protocol";
import { fail, ok, type Result } from "@parlor/core/result";
import { backOff } from "./backoff.ts";

const TIMEOUT_MS = 20_000;
/** Against a server that never replies, each try takes the whole timeout. */
const LAST_RETRY_MS = 30_000;
const NO_CONTENT = 204;
const TOO_MANY_REQUESTS = 429;
const SERVER_ERROR = 500;

/** `transient` marks a failure of the network or the server, which a retry may cure. */
export type HttpResult<Reply> = Result<Reply> & { transient?: boolean };

export interface Call {
  /** The base URL, without a final slash. */
  server: string;
  method?: "POST" | "PATCH" | "DELETE";
  path: string;
  token?: string;
  body?: object;
  headers?: Record<string, string>;
  /** How often to try again after a transient failure. Only for calls that are safe to repeat. */
  retries?: number;
  onRetry?(): void;
}

/** Fetches a JSON object. A reply that lacks `field` did not come from a Parlor server. */
export function fetchJson<Reply extends object>(call: Call, field: keyof Reply): Promise<Result<Reply>> {
  return exchange(call, async (response) => {
    const reply = (await response.json()) as Reply;
    return field in Object(reply) ? ok(reply) : notParlor(call);
  });
}

export function fetchText(call: Call, mediaType: string): Promise<Result<string>> {
  return exchange(call, async (response) => {
    if (!hasType(response, mediaType)) return notParlor(call);

    // `response.text()` would drop the byte-order mark that tells a spreadsheet the encoding.
    return ok(new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer()));
  });
}

/** The address that a call ends at, after any redirects. */
export function fetchAddress(call: Call): Promise<Result<string>> {
  return exchange(call, async (response) => {
    await response.body?.cancel();
    return hasType(response, "application/json") ? ok(response.url) : notParlor(call);
  });
}

export function fetchNothing(call: Call): Promise<Result<void>> {
  return exchange(call, async ({ status }) => (status === NO_CONTENT ? ok(undefined) : notParlor(call)));
}

/** Makes one request and reads its reply. Every failure is returned rather than thrown. */
export async function requestOnce<Reply>(
  call: Call,
  signal: AbortSignal,
  read: (response: Response) => Promise<Result<Reply>>,
): Promise<HttpResult<Reply>> {
  const headers = { ...call.headers };
  if (call.token !== undefined) headers.authorization = `Bearer ${call.token}`;
  if (call.body) headers["content-type"] = "application/json";

  try {
    const url = call.server + API_PATH + call.path;
    const body = call.body ? JSON.stringify(call.body) : null;
    const response = await fetch(url, { method: call.method ?? "GET", headers, body, signal });
    return response.ok ? await read(response) : await readProblem(call, response);
  } catch (error) {
    return error instanceof SyntaxError ? notParlor(call) : (untrusted(call, error) ?? noAnswer(call));
  }
}

export function hasType(response: Response, mediaType: string): boolean {
  return response.headers.get("content-type")?.startsWith(mediaType) ?? false;
}

/** This counts as transient, because a network's sign-in page answers for every address. */
export function notParlor(call: Call): HttpResult<never> {
  return { ...fail("unreachable", `What answers${at(call)} is not a Parlor server.`), transient: true };
}

function noAnswer(call: Call): HttpResult<never> {
  const message = `The server${at(call)} does not answer. Check the address and the network.`;
  return { ...fail("unreachable", message), transient: true };
}

/** Node says why a connection failed, in a code such as DEPTH_ZERO_SELF_SIGNED_CERT. A browser does not. */
function untrusted(call: Call, error: unknown): HttpResult<never> | undefined {
  const { code = "" } = (error as { cause?: { code?: string } }).cause ?? {};
  if (!/CERT|LEAF_SIGNATURE/.test(code)) return undefined;

  const message = `The server${at(call)} has a certificate that is not trusted here (${code}). To trust a school's own authority, name its certificate file in NODE_EXTRA_CA_CERTS.`;
  return { ...fail("unreachable", message), transient: true };
}

async function exchange<Reply>(
  call: Call,
  read: (response: Response) => Promise<Result<Reply>>,
): Promise<Result<Reply>> {
  const deadline = Date.now() + LAST_RETRY_MS;
  for (let failures = 0; ; failures++) {
    const { transient, ...result } = await requestOnce(call, AbortSignal.timeout(TIMEOUT_MS), read);
    if (!transient || failures >= (call.retries ?? 0) || Date.now() > deadline) return result;

    call.onRetry?.();
    await backOff(failures);
  }
}

async function readProblem(call: Call, response: Response): Promise<HttpResult<never>> {
  const { status } = response;
  const text = await response.text();
  // A proxy answers for a server that is down, with a page of its own.
  if (!hasType(response, PROBLEM_TYPE)) return status >= SERVER_ERROR ? noAnswer(call) : notParlor(call);

  const { code, detail, line, position, choices } = JSON.parse(text) as Partial<Problem>;
  if (typeof code !== "string" || typeof detail !== "string") return notParlor(call);

  const refusal = fail(code, detail, {
    ...(line && { line }),
    ...(position && { position }),
    ...(choices && { choices }),
  });
  // A program is pure, so one that threw would throw again.
  const isServerTrouble = status >= SERVER_ERROR && code !== "program_fault";
  return { ...refusal, transient: status === TOO_MANY_REQUESTS || isServerTrouble };
}

function at({ server }: Call): string {
  return server && ` at ${server}`;
}
