import { useEffect, useState } from "preact/hooks";

/** The value from `load`, or undefined until it arrives. It reloads when `key` changes. Errors go to the boundary. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: unknown): Value | undefined {
  const [read, setRead] = useState<() => Value>();

  useEffect(() => {
    let isCurrent = true;
    const finish = (reader: () => Value): void => {
      if (isCurrent) setRead(() => reader);
    };

    load().then(
      (value) => finish(() => value),
      (error) =>
        finish(() => {
          throw error;
        }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);

  return read?.();
}
