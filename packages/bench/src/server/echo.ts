// The peer for the server's throughput: Hono on Node, returning the JSON that it is sent.
import { serve } from "@hono/node-server";
import { Hono } from "hono";

const app = new Hono().post("*", async (context) => context.json(await context.req.json()));

serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => {
  console.log(`The echo is running at http://127.0.0.1:${port}`);
});
