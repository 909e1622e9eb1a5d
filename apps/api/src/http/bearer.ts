import type { Context, Next } from "hono";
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

export function tokenIn(context: Context): string | undefined {
  return /^bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
}

export function bearerToken(context: Context): string {
  const token = tokenIn(context);
  if (token) return token;

  const message = "This needs a token, in the header Authorization: Bearer TOKEN.";
  throw new HttpRefusal({ code: "token_required", message }, { headers: { "www-authenticate": "Bearer" } });
}
