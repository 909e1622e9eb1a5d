import type { Prompt } from "@parlor/core/engine";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { address } from "../shell/addresses.ts";
import { Button } from "../ui/button.tsx";
import { MarkedText } from "../ui/marked-text.tsx";
import { Notice } from "../ui/notice.tsx";
import { Choices } from "./choices.tsx";
import { useAnswerField } from "./use-answer-field.ts";
import type { Game } from "./use-game.ts";

interface AnswerFormProps {
  game: Game;
  /** A board's own buttons for the prompt's choices, in place of the plain ones. */
  choices?: ComponentChildren;
  /** Buttons for the usual answers to a prompt that has no choices. */
  suggestions?: ComponentChildren;
  /** Keys that type into the field, in place of a phone's keyboard. */
  keypad?: ((field: RefObject<HTMLInputElement | null>) => VNode) | undefined;
  /** Called with the field's text whenever it changes. */
  onDraft?: ((text: string) => void) | undefined;
}

const INPUT_MODES: Partial<Record<Prompt["kind"], "numeric" | "decimal">> = {
  integer: "numeric",
  decimal: "decimal",
};

/** The prompt, its choices and the text field. One field serves every prompt, so it keeps the focus. */
export function AnswerForm({ game, choices, suggestions, keypad, onDraft }: AnswerFormProps): VNode {
  const { field, listeners, submit } = useAnswerField(game, onDraft);
  const { prompt, refusal, outcome } = game;
  const latest = game.events.at(-1);

  // On a phone, the button that was pressed may be in view when the reply to it is not.
  useLayoutEffect(() => {
    const form = field.current?.form;
    const reply = form?.querySelector<HTMLElement>(refusal ? "#refusal" : ".help");
    // If the help is hidden here, it is in the transcript, which is beside the form or just above it.
    if (reply) (reply.offsetParent ? reply : form)?.scrollIntoView({ block: "nearest" });
  }, [refusal, latest]);

  if (outcome) return <GameOver game={game} />;

  return (
    <form class="answer stack" data-sending={game.isSending || undefined} onSubmit={submit}>
      {prompt ? (
        <label id="prompt" class="prompt" for="answer">
          {prompt.text}
        </label>
      ) : (
        // This takes the focus, because focusing the field would open a phone's keyboard.
        <p id="prompt" class="prompt" tabIndex={-1} data-next-focus>
          Waiting for the other player{game.hasManySeats && "s"}…
        </p>
      )}
      {latest?.type === "helped" && (
        // On a phone the transcript is off screen. Screen readers have already heard this from it.
        <p class="help well" aria-hidden="true">
          <MarkedText of={latest} />
        </p>
      )}
      {prompt?.choices ? (choices ?? <Choices game={game} />) : suggestions}
      <div class="field-row">
        <input
          ref={field}
          id="answer"
          class={`field${prompt?.kind === "strand" ? " code" : ""}${prompt?.secret ? " secret" : ""}`}
          placeholder={prompt ? prompt.choices && "Or type your answer" : "Type quit to leave"}
          inputMode={keypad ? "none" : prompt ? INPUT_MODES[prompt.kind] : undefined}
          enterKeyHint="send"
          autocomplete="off"
          autocapitalize={prompt?.verbatim ? "words" : "off"}
          autoCorrect="off"
          spellcheck={false}
          aria-labelledby="prompt"
          aria-invalid={refusal !== null}
          aria-describedby={refusal ? "refusal" : undefined}
          data-next-focus
          {...listeners}
        />
        <Button type="submit" variant={prompt && !prompt.choices ? "primary" : undefined} label="Send" />
      </div>
      {refusal && (
        <Notice tone="error" id="refusal">
          {refusal.message}
        </Notice>
      )}
      {keypad && (
        <div data-repeatable translate={false}>
          {keypad(field)}
        </div>
      )}
      {game.isSending && !game.local && (
        <p class="sending hint" role="status">
          Sending…
        </p>
      )}
    </form>
  );
}

/** Takes the place of the answer form at the end. */
function GameOver({ game }: { game: Game }): VNode {
  const { startAgain, retry, local, ending, exit } = game;
  const offer = retry?.();

  return (
    <fieldset class="game-over row" aria-label="Finished" tabIndex={-1} data-next-focus>
      {ending?.(game)}
      {offer && <Button variant="primary" label={offer.label} onClick={offer.start} />}
      {startAgain && (
        <Button
          variant={offer ? undefined : "primary"}
          icon="restart"
          label={local ? "Start again" : "Start a new game"}
          onClick={startAgain}
        />
      )}
      {exit ?? (
        <a class="button" href={address("")}>
          All games
        </a>
      )}
    </fieldset>
  );
}
