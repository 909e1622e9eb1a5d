import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { loadDraft, storeDraft } from "../storage/use-stored-text.ts";
import type { QuestionNumber } from "./input-queue.ts";
import type { Game } from "./use-game.ts";

interface AnswerField {
  field: RefObject<HTMLInputElement | null>;
  listeners: { onBeforeInput(): void; onInput(): void };
  submit(event: Event): Promise<void>;
}

interface Begun {
  send: ReturnType<Game["beginAnswer"]>;
  /** The question on screen. Undefined if an answer to it was already on its way. */
  question: QuestionNumber;
}

/** Ties the answer field's text to the question that was on screen when typing began. It survives a reload. */
export function useAnswerField(game: Game, onDraft: ((text: string) => void) | undefined): AnswerField {
  const field = useRef<HTMLInputElement>(null);
  const begun = useRef<Begun | undefined>(undefined);
  const prefix = `${game.question} `;

  function begin(): Begun {
    return { send: game.beginAnswer(), question: game.isSending ? undefined : game.question };
  }

  function report(text: string): void {
    storeDraft(draftName(), game.prompt?.secret ? "" : prefix + text);
    onDraft?.(text);
  }

  function fill(text: string): void {
    if (field.current) field.current.value = text;
    begun.current = undefined;
    report(text);
  }

  // A refused answer goes when its question does, and so does text that a tap took the place of.
  const shown = useRef(game.question);
  useLayoutEffect(() => {
    const isSpent = begun.current
      ? game.hasAnswered(begun.current.question)
      : shown.current !== game.question;
    shown.current = game.question;
    if (isSpent) fill("");
  }, [game.question, game.isSending]);

  useLayoutEffect(() => {
    const stored = loadDraft(draftName()) ?? "";
    if (!stored.startsWith(prefix) || stored === prefix) return;
    fill(stored.slice(prefix.length));
    begun.current = begin();
  }, []);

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
        begun.current = text === "" ? undefined : (begun.current ?? begin());
        report(text);
      },
    },

    async submit(event) {
      event.preventDefault();
      const text = field.current?.value ?? "";
      const { send } = begun.current ?? begin();
      fill("");

      // Until the answer is confirmed, a reload brings it back.
      const name = draftName();
      if (!game.prompt?.secret) storeDraft(name, prefix + text);
      const failure = await send(text);
      if (loadDraft(name) === prefix + text) storeDraft(name, "");
      const shouldRestore = failure && failure.code !== "stale_prompt" && !game.prompt?.secret;
      if (!shouldRestore || field.current?.value !== "") return;

      fill(text);
      field.current.select();
    },
  };
}

/** The address names the game. A static host adds a slash to its path on a reload. */
function draftName(): string {
  return `answer:${location.pathname.replace(/\/$/, "")}${location.search}`;
}
