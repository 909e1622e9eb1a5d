// Opens the castle in any file that holds one, wherever the file is given.
import { fail, LIMITS, ok, type Result, readHeader, resumeSession } from "@parlor/core/engine";
import { castle } from "@parlor/core/programs/castle";
import { parseWorld } from "@parlor/core/programs/castle/authoring";
import { fragmentOf, fragmentOfSave, worldInLink } from "@parlor/core/programs/castle/link";
import { publicationIn } from "@parlor/core/publish";

const NO_CASTLE = fail("invalid_world", "This holds a game, but no castle that a player wrote.");
const ROOMS_KEY = /^["' ]*rooms["' ]*:/im;

/** The world in a save, a published page or a link. Any other text is taken to be a world file. */
export function worldInFile(text: string): Result<string> {
  const header = readHeader(text);
  if (header.ok) {
    if (header.value.program !== castle.id) return NO_CASTLE;
    const resumed = resumeSession(castle, text);
    return resumed.ok ? (worldInLink(fragmentOfSave(text) ?? "") ?? NO_CASTLE) : resumed;
  }
  const page = publicationIn(text);
  if (page) return page.options?.world ? ok(page.options.world) : NO_CASTLE;
  return linkedWorld(text) ?? ok(text);
}

/** The fragment of the castle in a file, and whether it can be played. Undefined if the file holds none. */
export function fragmentOfFile(text: string): { fragment: string; isPlayable: boolean } | undefined {
  const linked = linkedWorld(text);
  if (linked?.ok) return { fragment: fragmentOf(linked.value), isPlayable: true };

  const world = worldInFile(text);
  if (!world.ok || world.value.length > LIMITS.requestBytes || !ROOMS_KEY.test(world.value)) return undefined;
  return { fragment: fragmentOf(world.value), isPlayable: parseWorld(world.value).ok };
}

/** A world file or a published page may mention a link, but is not one. */
function linkedWorld(text: string): Result<string> | undefined {
  return ROOMS_KEY.test(text) || publicationIn(text) ? undefined : worldInLink(text);
}
