import type { Context } from "hono";
import type { Env } from "./routes.ts";

/** A body that takes each part only when the last has gone out, so that a slow reader costs one part of memory. */
export function streamBody(context: Context<Env>, parts: AsyncIterator<string>): ReadableStream<Uint8Array> {
  async function pull(body: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    try {
      const part = await parts.next();
      if (part.done) body.close();
      else body.enqueue(Buffer.from(part.value));
    } catch {
      // The status has gone out, so only a broken connection can tell the reader that it lacks the rest.
      context.env.outgoing.destroy();
    }
  }
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}
