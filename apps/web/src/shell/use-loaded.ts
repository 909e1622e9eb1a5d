import { useEffect, useState } from "preact/hooks";

/** What `load` gives, or undefined until it has. It loads again when `key` changes. A throw goes to the shell. */
export function useLoaded<Value>(load: () => Promise<Value>, key?: unknown): Value | undefined {
  const [read, setRead] = useState<() => Value>();

  useEffect(() => {
    let isCurrent = true;
    const settle = (reader: () => Value): void => {
      if (isCurrent) setRead(() => reader);
    };

    load().then(
      (value) => settle(() => value),
      (error) =>
        settle(() => {
          throw error;
        }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);

  return read?.();
}
