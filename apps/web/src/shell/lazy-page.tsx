import type { ComponentType } from "preact";
import { lazy } from "preact-iso";
import { CrashPage } from "./problem-page.tsx";

/** A page that is fetched when first shown. If that fails it says so, where the router would wait for ever. */
export function lazyPage<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(() =>
    load().catch(
      (error): ComponentType<Props> =>
        () => <CrashPage error={error} />,
    ),
  );
}
