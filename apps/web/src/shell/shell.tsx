import "./shell.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "./addresses.ts";
import { CrashPage } from "./problem-page.tsx";

/** The header and the error boundary, around every page. */
export function Shell({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary();
  useOfflineCopy();

  return (
    <>
      <header class="masthead">
        <a class="wordmark" translate={false} href={address("")}>
          <img src={address("icon.svg")} alt="" width="30" height="30" />
          Parlor
        </a>
      </header>
      <main>{error ? <CrashPage error={error} /> : children}</main>
    </>
  );
}

/**
 * Installs the service worker for offline play. After an update, the page reloads at the next navigation, so that
 * no half-typed answer is lost.
 */
function useOfflineCopy(): void {
  const { url } = useLocation();
  const isOutdated = useRef(false);

  useEffect(() => {
    async function install(): Promise<void> {
      const workers = navigator.serviceWorker;
      let hadRelease = workers.controller !== null;
      workers.addEventListener("controllerchange", () => {
        isOutdated.current = hadRelease;
        hadRelease = true;
      });
      await workers.register(address("sw.js"));
    }
    // This fails over plain HTTP, and where storage is blocked. The app then needs the network.
    if (!import.meta.env.DEV) void Promise.allSettled([install()]);
  }, []);

  useLayoutEffect(() => {
    if (isOutdated.current) location.reload();
  }, [url]);
}
