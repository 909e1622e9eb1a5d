import { newRoutes, type Routes } from "../http/routes.ts";

/** The calculators, mounted at `/tools`. The app applies the rate and body limits. */
export function toolRoutes(): Routes {
  return newRoutes();
}
