import type { Failure, Narration, Seat, Update, UpdateEvent } from "@parlor/core/engine";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { InputQueue, type QuestionNumber } from "./input-queue.ts";

/** The details of a game that runs in this page. */
export interface LocalGameInfo {
  seed: string;
  /** The fragment of a link that starts the same game, if its options travel in one. */
  fragment: string | undefined;
  /** The save file's text. */
  save(): string;
  /** The save holds other players' secrets, so it is not offered for download. */
  hasSecrets?: boolean;
}

/** What the surrounding page provides to a game. */
export interface GameContext {
  /** Absent when the game is on a server. */
  local?: LocalGameInfo;
  /** The name that a teacher gave the player, which replaces their own. */
  renamed?: string | undefined;
  /** Goes to a new game with the same options. */
  startAgain?: (() => void) | undefined;
  /** What is shown at the end, above the buttons. */
  ending?: ((game: Game) => ComponentChildren) | undefined;
  /** The last button at the end, in place of the link to all games. */
  exit?: ComponentChildren;
  /** What the player answered, by turn, for a transcript that does not otherwise show it. */
  answers?: Record<number, string> | undefined;
  /** There is more than one other player. */
  hasManySeats?: boolean;
  /** The second chance that the program offers at the end, if any. */
  retry?: () => { label: string; start(): void } | undefined;
  /** The state of the connection and the class. A refusal is forgotten when this is replaced. */
  conditions?: object;
}

/** A seat's latest update, as screens use it. */
export interface Game<View = unknown, TNarration extends Narration = Narration>
  extends Omit<Update<View, TNarration>, "view" | "more">,
    Omit<GameContext, "conditions"> {
  view: View;
  /** Every event so far. */
  events: UpdateEvent<TNarration>[];
  question: QuestionNumber;
  /** Why the latest answer was refused, until the question or the conditions change. */
  refusal: Failure | null;
  /** An answer is on its way. */
  isSending: boolean;
  /** For a tap or a key: answers the question on screen, and with `next`, the one that follows it too. */
  choose(text: string, next?: string): Promise<unknown>;
  /** Whether it was this page that answered a question. */
  hasAnswered(question: QuestionNumber): boolean;
  /** For a field: call this when typing begins. It returns the function that sends the text. */
  beginAnswer(): (text: string) => Promise<Failure | null>;
}

interface LastFailure {
  failure: Failure;
  question: QuestionNumber;
  conditions: object | undefined;
}

/** Follows a seat. Undefined until its history has arrived. */
export function useGame(seat: Seat, { conditions, ...context }: GameContext): Game | undefined {
  const inputs = useMemo(() => new InputQueue(seat), [seat]);
  const [shown, show] = useState<Update & { question: QuestionNumber }>();
  const [refusal, setRefusal] = useState<LastFailure>();
  const [underWay, setUnderWay] = useState(0);
  const latestConditions = useRef(conditions);
  latestConditions.current = conditions;

  useLayoutEffect(() => {
    let events: UpdateEvent[] = [];
    return seat.subscribe((update) => {
      inputs.receive(update);
      events = events.concat(update.events);
      if (!update.more) show({ ...update, events, question: inputs.question });
    });
  }, [seat]);

  if (!shown) return undefined;
  const { question } = shown;

  async function track(sending: Promise<Failure | null>): Promise<Failure | null> {
    setRefusal(undefined);
    setUnderWay((count) => count + 1);
    const failure = await sending;
    setUnderWay((count) => count - 1);
    setRefusal(
      failure ? { failure, question: inputs.question, conditions: latestConditions.current } : undefined,
    );
    return failure;
  }

  const stillHolds = refusal && refusal.question === question && refusal.conditions === conditions;
  return {
    ...shown,
    ...context,
    refusal: stillHolds ? refusal.failure : null,
    isSending: underWay > 0,
    choose: (text, next) => track(inputs.press(question, text, next)),
    hasAnswered: (asked) => inputs.hasAnswered(asked),
    beginAnswer() {
      const meantFor = inputs.typedFor(question);
      return (text) => track(inputs.send(meantFor, text));
    },
  };
}
