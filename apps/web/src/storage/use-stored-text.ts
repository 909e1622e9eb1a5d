import { useState } from "preact/hooks";

const PREFIX = "parlor:draft:";

/** State for a text that survives a reload of its tab. */
export function useStoredText(name: string, initial = ""): [text: string, setText: (text: string) => void] {
  const [draft, setDraft] = useState(() => loadDraft(name) ?? initial);

  function change(text: string): void {
    setDraft(text);
    storeDraft(name, text);
  }
  return [draft, change];
}

export function loadDraft(name: string): string | null {
  try {
    return sessionStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

export function storeDraft(name: string, text: string): void {
  try {
    // If the new text does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(PREFIX + name);
    sessionStorage.setItem(PREFIX + name, text);
  } catch {
    // The text is still in its field.
  }
}
