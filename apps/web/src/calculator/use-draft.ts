import { useEffect, useState } from "preact/hooks";

/**
 * A field's text, which outlives a reload of its tab. Until something is typed, it follows what the dialogue
 * was last told, and it does so again if it is empty when the dialogue moves on.
 */
export function useDraft(
  name: string,
  fromDialogue: string,
): [text: string, setText: (text: string) => void] {
  const key = `parlor:draft:${name}`;
  const [draft, setDraft] = useState(() => recall(key));

  useEffect(() => setDraft((text) => text || null), [fromDialogue]);

  function change(text: string): void {
    setDraft(text);
    keep(key, text);
  }
  return [draft ?? fromDialogue, change];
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
