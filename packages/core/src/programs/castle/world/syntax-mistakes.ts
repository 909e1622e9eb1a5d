// Names the mistake behind a YAML error, from the lines around it, in words that need no knowledge of YAML.
import { quote } from "../../../authoring.ts";
import { printable } from "../../../text/printable.ts";
import { FatalProblem } from "./problems.ts";

/** This advice works for any text, in braces or out of them. */
export const QUOTE_IT =
  "put the whole text in single quotes, and double any inside it, as in 'It''s late: go.'";
export const NO_SPACE_AFTER_DASH = 'A dash in a list needs a space after it, as in "- kitchen".';

const TEXT_KEYS = "title|name|text|again|locked|label|closing";
const KEYS = `${TEXT_KEYS}|format|start|danger|deaths|items|rooms|finds|exits|actions|ending|to|needs|spends|gives|otherwise|hidden|if|unless`;
const TEXT_LINE = new RegExp(`^ *(?:- )?(${TEXT_KEYS}): +(?![>|][-+\\d]*(?: |$)|\\[ *\\{)([^#\\s].*)`);
export const KEY_LINE = new RegExp(`^ *(${KEYS}):`);
const KEY_WITHOUT_COLON = new RegExp(`^ *(?:- )?(${KEYS})(?: (?! *:)|$|:(?=\\S))`);
const WHOLLY_QUOTED = /^("([^"\\]|\\.)*"|'([^']|'')*') *(#.*)?$/;
/** A longer text is not repeated in a message. */
const MAX_EXAMPLE_LENGTH = 200;

/** `line` is where the parser stopped, which may be just above the slip. `textOf` gives a line by its number. */
export function diagnoseSyntax(line: number, textOf: (line: number) => string): FatalProblem {
  for (const near of [line, line + 1]) {
    const message = mistakeInCharacters(textOf(near));
    if (message) return new FatalProblem("bad_yaml", near, message);
  }
  const message =
    mistakeInText(textOf(line), textOf(line + 1)) ?? mistakeInLayout(textOf(line), textOf(line + 1));
  if (message) return new FatalProblem("bad_yaml", line, message);

  const uncertain =
    'The layout goes wrong at or just below this line. Lines that belong together start in one column, as in "name: The Hall" directly above "text: It is cold.", ' +
    `two spaces further in than their room's id. If a text has a colon or starts with punctuation, ${QUOTE_IT}`;
  return new FatalProblem("bad_yaml", line, uncertain, { isSymptom: true });
}

function mistakeInCharacters(text: string): string | undefined {
  if (/^ *\t\s*\S/.test(text)) return "This line is indented with a tab. Indent with spaces.";
  // The next two come from copying out of a web page or a chat.
  if (text.startsWith("```")) return "This line is Markdown, not part of the world. Remove it.";
  if (/(^ *|:)\u00a0/.test(text))
    return "This line has a non-breaking space. Type a plain space in its place.";
  return /^ *-[^\s-]/.test(text) ? NO_SPACE_AFTER_DASH : undefined;
}

/** For a line whose text needs quotes: the reason, and the line as it should be written. */
function mistakeInText(line: string, below: string): string | undefined {
  const [, key, text = ""] = TEXT_LINE.exec(line.trimEnd()) ?? [];
  if (!key || WHOLLY_QUOTED.test(text)) return undefined;
  const hasColon = /:( |$)/.test(text.split(" #")[0] as string);
  const [mark] = /^(["'[\]{}*&!%@`,>|]|[-?] )/.exec(text) ?? [];
  if (!mark && !hasColon) return undefined;

  const reason = mark ? `starts with ${mark.trim()}` : "has a colon in it";
  const runsOn = below.search(/\S/) > line.search(/\S/) && !KEY_LINE.test(below);
  const fix =
    runsOn || text.length > MAX_EXAMPLE_LENGTH
      ? `To keep it, ${QUOTE_IT}`
      : `Write it as ${key}: '${printable(text).replaceAll("'", "''")}'`;
  return `This text ${reason}, so all of it must be in quotes. ${fix}`;
}

function mistakeInLayout(text: string, below: string): string | undefined {
  const isParent = KEY_LINE.test(below) && below.search(/\S/) > text.search(/\S/);
  const [, exit] = /^ *- ([^:#{]+)$/.exec(text.trimEnd()) ?? [];
  const [, key] = KEY_WITHOUT_COLON.exec(text) ?? (isParent ? /^ *([^\s:#]+) *(#|$)/.exec(text) : null) ?? [];
  if (key) return `This line needs a colon and a space after its first word. Write ${quote(`${key}: …`)}.`;
  if (exit && isParent)
    return `An exit with more lines under it starts with "to:". Write ${quote(`- to: ${exit}`)}.`;
  return undefined;
}
