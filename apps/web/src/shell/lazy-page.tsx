import type { ComponentType } from "preact";
import { lazy } from "preact-iso";
import { CrashPage } from "./problem-page.tsx";

/** Loads a page when it is first shown. If that fails it shows an error, where the router would wait for ever. */
export function lazyPage<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(() =>
    load().catch(
      (error): ComponentType<Props> =>
        () => <CrashPage error={error} />,
    ),
  );
}
