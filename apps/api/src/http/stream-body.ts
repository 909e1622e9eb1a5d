import { AsyncResource } from "node:async_hooks";
import type { Context } from "hono";
import type { Env } from "./routes.ts";

/** A body that reads each part only after the last was sent, so that a slow client costs one part of memory. */
export function streamBody(context: Context<Env>, parts: AsyncIterator<string>): ReadableStream<Uint8Array> {
  async function pull(body: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    try {
      const part = await parts.next();
      if (part.done) body.close();
      else body.enqueue(Buffer.from(part.value));
    } catch {
      // The status has been sent, so closing the connection is the only way to signal the failure.
      context.env.outgoing.destroy();
    }
  }
  // Each part is charged to the request that asked for the body.
  return new ReadableStream({ pull: AsyncResource.bind(pull) }, { highWaterMark: 0 });
}
