import { useState } from "preact/hooks";

/** A text that outlives a reload of its tab. */
export function useDraft(name: string, initial = ""): [text: string, setText: (text: string) => void] {
  const key = `parlor:draft:${name}`;
  const [draft, setDraft] = useState(() => recall(key) ?? initial);

  function change(text: string): void {
    setDraft(text);
    keep(key, text);
  }
  return [draft, change];
}

function recall(key: string): string | null {
  try {
    return sessionStorage.getItem(key);
  } catch {
    return null;
  }
}

function keep(key: string, text: string): void {
  try {
    // If the new text does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, text);
  } catch {
    // The text is still in its field.
  }
}
