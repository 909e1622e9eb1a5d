// What a player typed, to the exit that they meant.
import { fail, ok, type Result } from "../../authoring.ts";
import { quote } from "../../text/printable.ts";
import { listed } from "../../text/wording.ts";
import { type CastleState, exitAt } from "./state.ts";
import { fold, loosen } from "./words.ts";
import { type Exit, exitsOf, roomOf } from "./world/world.ts";

interface Door {
  exit: Exit;
  number: string;
  name: string;
}

/** The present room's exits, as they are offered. */
export function doorsOf({ world, room }: CastleState): Door[] {
  return exitsOf(roomOf(world, room)).map((exit, index) => ({
    exit,
    number: String(index + 1),
    name: roomOf(world, exit.to).name,
  }));
}

export function chooseExit(state: CastleState, text: string): Result<Exit> {
  const doors = doorsOf(state);
  // An id or a name may itself start with "go" or "to", so each reading is tried in turn.
  const readings = [text, text.replace(/^go\s+/i, ""), text.replace(/^go\s+to\s+/i, "")];
  if (readings.some((reading) => fold(reading) === "back")) return wayBack(state);
  if (text === "" || /^go(\s+to)?$/i.test(text)) return fail("invalid_choice", `Go where? ${offer(doors)}`);

  for (const matches of [isId, isNumber, isName, isPartOfName]) {
    for (const reading of readings) {
      const [first, ...others] = doors.filter((door) => matches(door, reading));
      if (!first) continue;
      if (others.length === 0) return ok(first.exit);
      return fail(
        "invalid_choice",
        `${quote(reading)} could mean more than one. ${offer([first, ...others])}`,
      );
    }
  }
  return fail("invalid_choice", `No way from here matches ${quote(text)}. ${offer(doors)}`);
}

function wayBack(state: CastleState): Result<Exit> {
  const { world, room, previous } = state;
  if (previous === null) return fail("invalid_choice", "You have not come from anywhere yet.");

  const exit = exitAt(state, { room, door: previous });
  return exit ? ok(exit) : fail("invalid_choice", `No way leads back to ${roomOf(world, previous).name}.`);
}

function isId({ exit }: Door, text: string): boolean {
  return fold(exit.to) === fold(text);
}

function isNumber({ number }: Door, text: string): boolean {
  return number === text;
}

function isName({ name }: Door, text: string): boolean {
  return loosen(name) === loosen(text);
}

/** A slip must not cost a roll: `w` does not mean the Twelfth Chair, nor `3` Room 13. */
function isPartOfName({ name }: Door, text: string): boolean {
  const part = loosen(text);
  const words = loosen(name).split(/[^\p{L}\d']+/u);
  if (/^(\d+|[ -~]?)$/.test(part)) return part !== "" && words.includes(part);
  return /^[a-z]{2}$/.test(part) ? words.some((word) => word.startsWith(part)) : loosen(name).includes(part);
}

function offer(doors: Door[]): string {
  if (doors.length === 0) return "There is no way out. Type quit to stop.";
  const offered = doors.map(({ number, name }) => `${number} (${name})`);
  return `Choose ${listed(offered, "or")}.`;
}
