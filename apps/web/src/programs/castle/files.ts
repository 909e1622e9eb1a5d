// Opens the castle in any file that holds one, wherever the file is given.
import { fail, LIMITS, ok, type Result, readHeader, resumeSession } from "@parlor/core/engine";
import { castle } from "@parlor/core/programs/castle";
import { parseWorld } from "@parlor/core/programs/castle/authoring";
import { fragmentOf, fragmentOfSave, worldInLink } from "@parlor/core/programs/castle/link";
import { publicationIn } from "@parlor/core/publish";

const NO_CASTLE = fail("invalid_world", "This holds a game, but no castle that a player wrote.");

/** The world in a save, a published page or a link. Any other text is taken to be a world file. */
export function worldInFile(text: string): Result<string> {
  if (readHeader(text).ok) {
    const fragment = resumeSession(castle, text).ok && fragmentOfSave(text);
    return (fragment && worldInLink(fragment)) || NO_CASTLE;
  }
  const page = publicationIn(text);
  if (page) return page.options?.world ? ok(page.options.world) : NO_CASTLE;
  return (/^\s*\S*#world=/.test(text) && worldInLink(text)) || ok(text);
}

/** The fragment of the castle in a file, and whether it can be played. Undefined if the file holds none. */
export function fragmentOfFile(text: string): { fragment: string; isPlayable: boolean } | undefined {
  const linked = worldInLink(text);
  if (linked?.ok) return { fragment: fragmentOf(linked.value), isPlayable: true };

  const world = worldInFile(text);
  if (!world.ok || world.value.length > LIMITS.requestBytes || !/^["' ]*rooms\b/im.test(world.value))
    return undefined;
  return { fragment: fragmentOf(world.value), isPlayable: parseWorld(world.value).ok };
}
