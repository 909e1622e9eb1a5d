// Matches typed text to an exit, an action or a command.
import { counted, fail, listed, ok, quote, type Result } from "../../authoring.ts";
import { type CastleState, doneHere, exitAt } from "./state.ts";
import { displayName, fold, normalizeName } from "./words.ts";
import { isShown, labelOf, type Way, waysFrom } from "./world/rules.ts";
import { roomOf } from "./world/world.ts";

export type Command = "look" | "inventory" | "map";

/** No id can be one of these. */
const COMMANDS = new Map<string, Command>([
  ["look", "look"],
  ["inventory", "inventory"],
  ["i", "inventory"],
  ["map", "map"],
]);

/** Released worlds may use these words in names, so a matching exit takes precedence. */
const SYNONYMS = new Map<string, Command>([
  ["l", "look"],
  ["look around", "look"],
  ["look about", "look"],
  ["inv", "inventory"],
]);

/** "examine room" and "look at the door" are taken as `look`, unless they name a choice. */
const LOOKING = /^(look|examine|inspect)\b/i;

/** An id or a name may itself start with one of these, so the text is also read whole. */
const VERBS = [/^go\s+/i, /^(go\s+(to|into|through)|walk\s+to|enter|use)\s+/i];

/** How many choices a refusal lists. */
const MAX_LISTED = 12;

interface Offer {
  way: Way;
  number: string;
  label: string;
  /** What a button or a bot sends: its id, or its number if the id is another offer's name. */
  value: string;
}

/** The ways in which an offer may be typed. */
interface Spelling {
  offer: Offer;
  id: string;
  /** Its label and, for an exit, its room's name. */
  names: string[];
}

/** One interpretation of the typed text. It is computed once, since a room may have 499 exits. */
interface Interpretation {
  text: string;
  id: string;
  name: string;
  /** Its distinct words, without "the", "a" or "an". */
  words: string[];
}

/** The present room's exits and then its actions, as they are offered. */
export function offersIn(state: CastleState): Offer[] {
  const { world, room, held } = state;
  const done = doneHere(state);
  const offers = waysFrom(world, roomOf(world, room))
    .filter((way) => isShown(way, held) && !(way.isAction && done.has(way.id)))
    .map((way, index) => ({ way, number: String(index + 1), label: displayName(labelOf(world, way)) }));

  const names = offers.map(({ label }) => withoutArticle(normalizeName(label)));
  const taken = new Set(names);
  return offers.map((offer, index) => {
    const idAsName = withoutArticle(normalizeName(offer.way.id));
    return {
      ...offer,
      value: taken.has(idAsName) && names[index] !== idAsName ? offer.number : offer.way.id,
    };
  });
}

/** The exit or action on offer that has an id. */
export function findWay(state: CastleState, id: string): Way | undefined {
  const exit = exitAt(state, { room: state.room, door: id });
  if (exit) return isShown(exit, state.held) ? exit : undefined;
  return offersIn(state).find(({ way }) => way.id === id)?.way;
}

export function choose(state: CastleState, text: string): Result<Way | Command> {
  const offers = offersIn(state);
  const exact = offers.find(({ value }) => value === text);
  if (exact) return ok(exact.way);

  const interpretations = interpretationsOf(text);
  const command = COMMANDS.get(fold(text));
  if (command) return ok(command);
  if (interpretations.some(({ id }) => id === "back")) {
    const labelled = offers.find(
      ({ way }) => way.source.label && /^go /i.test(text) && fold(way.source.label) === fold(text),
    );
    return labelled ? ok(labelled.way) : wayBack(state, offers);
  }
  if (text === "" || /^go(\s+to)?$/i.test(text))
    return fail("invalid_choice", `Go where? ${inWords(offers)}`);

  const spellings = offers.map((offer) => spellingOf(state, offer));
  function match(
    ...tests: ((spelling: Spelling, interpretation: Interpretation) => boolean)[]
  ): Result<Way> | undefined {
    for (const test of tests) {
      for (const interpretation of interpretations) {
        const found = spellings
          .filter((spelling) => test(spelling, interpretation))
          .map(({ offer }) => offer);
        if (found.length > 1) {
          return fail(
            "invalid_choice",
            `${quote(interpretation.text)} could mean more than one. ${inWords(found)}`,
          );
        }
        if (found[0]) return ok(found[0].way);
      }
    }
    return undefined;
  }

  const synonym = SYNONYMS.get(normalizeName(withoutStop(text))) ?? COMMANDS.get(fold(withoutStop(text)));
  return (
    match(isNumber, isLabel, isBareLabel, isId) ??
    (synonym ? (match(isOneWordOfName) ?? ok(synonym)) : match(isPartOfName, isWordsOfName)) ??
    (LOOKING.test(text) ? ok("look") : undefined) ??
    fail("invalid_choice", `No way from here matches ${quote(text)}. ${inWords(offers)}`)
  );
}

/** "Enter courtyard." gives itself, "courtyard.", "Enter courtyard" and "courtyard". */
function interpretationsOf(typed: string): Interpretation[] {
  const texts = new Set(
    [typed, withoutStop(typed)].flatMap((text) => [text, ...VERBS.map((verb) => text.replace(verb, ""))]),
  );
  return [...texts].map((text) => {
    const name = normalizeName(text);
    const words = [...new Set(wordsOf(name))].filter((word) => !/^(the|an?)$/.test(word));
    return { text, id: fold(text), name, words };
  });
}

function spellingOf({ world }: CastleState, offer: Offer): Spelling {
  const { way, label } = offer;
  const names = new Set(way.isAction ? [label] : [label, displayName(roomOf(world, way.to).name)]);
  return { offer, id: fold(way.id), names: [...names].map(normalizeName) };
}

function wayBack({ world, previous }: CastleState, offers: Offer[]): Result<Way> {
  if (previous === null) return fail("invalid_choice", "You have not come from anywhere yet.");

  const back = offers.find(({ way }) => !way.isAction && way.to === previous);
  return back
    ? ok(back.way)
    : fail("invalid_choice", `No way leads back to ${displayName(roomOf(world, previous).name)}.`);
}

function isId(spelling: Spelling, { id }: Interpretation): boolean {
  return spelling.id === id;
}

function isNumber({ offer }: Spelling, { text }: Interpretation): boolean {
  return offer.number === text;
}

function isLabel({ names }: Spelling, { name }: Interpretation): boolean {
  return names[0] === name;
}

function isBareLabel({ names: [label = ""] }: Spelling, { name }: Interpretation): boolean {
  return withoutArticle(label) === withoutArticle(name);
}

function withoutArticle(name: string): string {
  return name.replace(/^(the|an?) /, "");
}

function isOneWordOfName({ names }: Spelling, { name: word }: Interpretation): boolean {
  return names.some((name) => wordsOf(name).includes(word));
}

/** A typing error must not cause a move: `w` does not match West Wing, nor `3` Room 13, nor `eat` Great Hall. */
function isPartOfName(spelling: Spelling, interpretation: Interpretation): boolean {
  if (/^(\d+|[ -~]?)$/.test(interpretation.name)) return isOneWordOfName(spelling, interpretation);
  return spelling.names.some((name) => startsAWord(interpretation.name, name));
}

/** "give flour" for "Give the cook the flour". Only whole words count. */
function isWordsOfName({ names }: Spelling, { words }: Interpretation): boolean {
  const isIn = (name: string): boolean => {
    const nameWords = wordsOf(name);
    return words.every((word) => nameWords.includes(word));
  };
  return words.length > 1 && names.some(isIn);
}

/** In scripts without letter case, such as Chinese, a word may start anywhere. */
function startsAWord(part: string, name: string): boolean {
  for (let at = name.indexOf(part); at >= 0; at = name.indexOf(part, at + 1)) {
    if (!/[\p{Cased}\d]/u.test(name.charAt(at - 1))) return true;
  }
  return false;
}

function withoutStop(text: string): string {
  return text.replace(/(?<![.!])[.!]+$/, "").trimEnd();
}

function wordsOf(name: string): string[] {
  return name.split(/[^\p{L}\d']+/u).filter(Boolean);
}

function inWords(offers: Offer[]): string {
  if (offers.length === 0) return "There is no way out. Type quit to stop.";

  const choices = offers.slice(0, MAX_LISTED).map(({ number, label }) => `${number} (${label})`);
  const rest = offers.length - choices.length;
  return `Choose ${listed(rest > 0 ? [...choices, counted(rest, "other")] : choices, "or")}.`;
}
