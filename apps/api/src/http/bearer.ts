import type { Context, MiddlewareHandler, Next } from "hono";
import { HttpRefusal } from "./problems.ts";

export const BEARER_SCHEME = "token";

/** Spread this into a route that needs a token. A missing token is reported before any error in the body. */
export const NEEDS_TOKEN = {
  security: [{ [BEARER_SCHEME]: [] }],
  middleware(context: Context, next: Next): Promise<void> {
    bearerToken(context);
    return next();
  },
};

/** Reports a wrong token in preference to a malformed request. Valid requests check their token in the handler. */
export function authorizeOnBadRequest(authorize: (context: Context) => Promise<unknown>): MiddlewareHandler {
  return async (context, next) => {
    await next();
    if (context.error && context.res.status === 400) await authorize(context);
  };
}

export function bearerToken(context: Context): string {
  const token = /^bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
  if (token) return token;

  const message = "This needs a token, in the header Authorization: Bearer TOKEN.";
  throw new HttpRefusal({ code: "token_required", message }, { headers: { "www-authenticate": "Bearer" } });
}
