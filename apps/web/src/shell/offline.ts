import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "./addresses.ts";

/**
 * Installs the service worker that keeps the app for offline play. When it has fetched a new release, that
 * takes over at the next change of screen, so that nobody's half-typed answer is swept away.
 */
export function useOfflineCopy(): void {
  const { url } = useLocation();
  const isOutdated = useRef(false);

  useEffect(() => {
    // Only a secure origin has service workers.
    if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;

    const workers = navigator.serviceWorker;
    let hadRelease = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      isOutdated.current = hadRelease;
      hadRelease = true;
    });
    // It is refused where storage is, and the app then simply needs its network.
    void Promise.allSettled([workers.register(address("sw.js"))]);
  }, []);

  useLayoutEffect(() => {
    if (isOutdated.current) location.reload();
  }, [url]);
}
