/**
 * Keeps a stream open only while the tab can be seen, as a browser allows just six connections to a host.
 * It is also opened afresh when the network comes or goes, which a stream is slow to notice by itself.
 * `open` returns the function that closes it, and so does this.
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

/** Settles once the tab can be seen. A page that is only being loaded ahead of time never can. */
export function untilVisible(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) addEventListener("visibilitychange", () => resolve(), { once: true });
    else resolve();
  });
}
