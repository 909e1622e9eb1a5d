import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "./use-game.ts";

interface AnswerField {
  field: RefObject<HTMLInputElement | null>;
  listeners: { onBeforeInput(): void; onInput(): void };
  submit(event: Event): Promise<void>;
}

/** Ties the answer field's text to the question that was on screen when typing began. */
export function useAnswerField(game: Game, onDraft: ((text: string) => void) | undefined): AnswerField {
  const field = useRef<HTMLInputElement>(null);
  const begun = useRef<ReturnType<Game["beginAnswer"]> | undefined>(undefined);

  function fill(text: string): void {
    if (field.current) field.current.value = text;
    begun.current = undefined;
    onDraft?.(text);
  }

  // Clear a refused answer when the question changes.
  useLayoutEffect(() => {
    if (!begun.current) fill("");
  }, [game.question]);

  return {
    field,

    listeners: {
      onBeforeInput() {
        const input = field.current;
        const replacesAll = input?.selectionStart === 0 && input.selectionEnd === input.value.length;
        if (replacesAll) begun.current = undefined;
      },

      onInput() {
        const text = field.current?.value ?? "";
        begun.current = text === "" ? undefined : (begun.current ?? game.beginAnswer());
        onDraft?.(text);
      },
    },

    async submit(event) {
      event.preventDefault();
      const text = field.current?.value ?? "";
      const send = begun.current ?? game.beginAnswer();
      fill("");

      const failure = await send(text);
      const shouldRestore = failure && failure.code !== "stale_prompt" && !game.prompt?.secret;
      if (!shouldRestore || field.current?.value !== "") return;

      fill(text);
      field.current.select();
    },
  };
}
