/** A channel to this site's other tabs. Undefined where storage is blocked, as Firefox then throws. */
export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
