const FIRST_DELAY_MS = 250;
const MAX_DELAY_MS = 8_000;

/** Waits longer after each failure. The jitter stops a whole class from reconnecting at once. */
export function backOff(failures: number, signal?: AbortSignal): Promise<void> {
  const longest = Math.min(FIRST_DELAY_MS * 2 ** failures, MAX_DELAY_MS);

  return new Promise((resolve) => {
    const timer = setTimeout(finish, longest * (0.5 + Math.random() / 2));
    signal?.addEventListener("abort", finish);

    function finish(): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    }
  });
}
