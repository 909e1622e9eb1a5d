import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "./addresses.ts";

/**
 * Installs the service worker for offline play. After an update, the page reloads at the next navigation, so that
 * no half-typed answer is lost.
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
    // Registration fails where storage is blocked, and the app then needs the network.
    void Promise.allSettled([workers.register(address("sw.js"))]);
  }, []);

  useLayoutEffect(() => {
    if (isOutdated.current) location.reload();
  }, [url]);
}
