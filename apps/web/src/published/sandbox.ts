// A published program's code runs in a worker made from a data: address. Such a worker has no origin, and so none of
// the host's storage, and the page's content security policy keeps it off the network.
import { fail, type Result } from "@parlor/core/engine";
import { moduleUrl, type Publication, type Runner, TIME_LIMIT_SECONDS } from "@parlor/core/publish";
import pLimit from "p-limit";

/** The built script of worker.ts. */
declare const WORKER_SOURCE: string;

/** Calls one of a runner's methods, wherever it runs. */
export type Call = <Method extends keyof Runner>(
  method: Method,
  ...args: Parameters<Runner[Method]>
) => Promise<ReturnType<Runner[Method]>>;

const TOO_SLOW = fail(
  "program_fault",
  `The game did not answer within ${TIME_LIMIT_SECONDS} seconds, so it was stopped.`,
);
const BROKEN = fail("program_fault", "The game's code failed.");

export function sandbox(module: Publication["module"]): Call {
  const inOrder = pLimit(1);
  let running: Worker | undefined;

  function ask(method: string, request: unknown): Promise<Result<unknown>> {
    running ??= new Worker(moduleUrl(WORKER_SOURCE), { type: "module" });
    const worker = running;
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        worker.terminate();
        running = undefined;
        resolve(TOO_SLOW);
      }, TIME_LIMIT_SECONDS * 1000);
      port1.onmessage = ({ data }) => {
        clearTimeout(timer);
        port1.close();
        resolve(parse(data));
      };
      worker.postMessage({ module, method, request }, [port2]);
    });
  }

  return ((method: string, request: unknown) => inOrder(() => ask(method, request))) as Call;
}

/** A reply must be JSON text, since any other message could pass for one of Preact's own elements. */
function parse(reply: string): Result<unknown> {
  try {
    return JSON.parse(reply);
  } catch {
    return BROKEN;
  }
}
