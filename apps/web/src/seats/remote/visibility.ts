/**
 * Keeps a stream open only while the tab is visible, as a browser allows only six connections to a host. It also
 * reopens the stream when the network changes. `open` returns a close function, and so does this.
 */
export function whileVisible(open: () => () => void): () => void {
  const listening = new AbortController();
  let close: (() => void) | undefined;

  function reopen(): void {
    close?.();
    close = document.hidden ? undefined : open();
  }

  for (const type of ["visibilitychange", "online", "offline"]) {
    addEventListener(type, reopen, { signal: listening.signal });
  }
  reopen();

  return () => {
    listening.abort();
    close?.();
  };
}

/** Settles once the tab is visible, so that a prerendered page does not join. */
export function untilVisible(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });
}
