import { createRoute, z } from "@hono/zod-openapi";
import { fail, refuse } from "@parlor/core/engine";
import { type JoinRequest, newToken } from "@parlor/core/protocol";
import type { Classes } from "../classes/classes.ts";
import { matching } from "../http/matching.ts";
import { jsonBody, jsonReply, newRoutes, problems, type Routes } from "../http/routes.ts";
import { normalCode } from "../http/secrets.ts";
import type { Limits } from "../rate-limit/limits.ts";
import { takenSeatSchema } from "../sessions/schemas.ts";
import type { Sessions } from "../sessions/sessions.ts";

const joinRequestSchema = matching<JoinRequest>()(
  z.strictObject({
    code: z.string().describe("Letter case, spaces and hyphens do not matter"),
    token: z
      .string()
      .regex(/^[!-~]{22,512}$/, "expected 22 to 512 ASCII characters, with no spaces")
      .optional()
      .describe("A random secret of the joiner's own. Joining again with it gives the same seat"),
  }),
);

const join = createRoute({
  method: "post",
  path: "/join",
  operationId: "join",
  summary: "Take the seat that an invitation or a class offers",
  description: "The code is an invitation's or a class's. An invitation works once for each free seat.",
  tags: ["Sessions"],
  request: { body: jsonBody(joinRequestSchema) },
  responses: {
    201: jsonReply(takenSeatSchema, "The seat, with the first page of its history"),
    ...problems(400, 404, 409, 410, 413, 422, 429, 503),
  },
});

/** One code box serves both a class and an invitation to a session. */
export function joinRoutes(sessions: Sessions, classes: Classes, limits: Limits): Routes {
  const routes = newRoutes();
  routes.openapi(join, async (context) => {
    const { code: typed, token = newToken() } = context.req.valid("json");
    const code = normalCode(typed);

    const id = await limits.join(code, token, async () => {
      const joined = (await classes.join(code, token)) ?? (await sessions.accept(code, token));
      const message = "No class or invitation has that code. Check it, and try again.";
      return joined ?? refuse(fail("unknown_code", message));
    });
    const { update } = await sessions.history({ id, token });
    return context.json({ id, token, update }, 201);
  });

  return routes;
}
