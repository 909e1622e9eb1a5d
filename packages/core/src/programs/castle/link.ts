// A castle as a link. The world travels compressed in the fragment, which no browser sends to a server.

import { fail, grouped, ok, overLimit, type Result } from "../../authoring.ts";
import { deflateText, inflateText } from "../../compute/packed-text.ts";
import { WORLD_LIMITS } from "./limits.ts";
import type { CastleSetup } from "./state.ts";
import { TEXT_CUT_SHORT } from "./world/problems.ts";
import { readWorld } from "./world/read.ts";
import { writeWorld } from "./world/write.ts";

const PATH = "play/castle";
const FRAGMENT = "#world=";

/** Some mail and chat programs cut a link from about this length. */
const SAFE_CHARACTERS = 1000;

/** The fragment, from its `#`, of the link to a saved game's castle. Undefined for a built-in castle. */
export function fragmentOfSave(save: string): string | undefined {
  const { world, custom } = JSON.parse(save.slice(0, save.indexOf("\n"))).options as CastleSetup;
  return custom ? fragmentOf(writeWorld(world)) : undefined;
}

/** The fragment, from its `#`, of the link to a world. */
export function fragmentOf(world: string): string {
  return FRAGMENT + deflateText(world);
}

/** The link that plays a world on the Parlor whose home page is `site`, and a note if it may be too long to send. */
export function worldLink(world: string, site: string): { link: string; note: string | undefined } {
  const link = `${site.replace(/\/$/, "")}/${PATH}${fragmentOf(world)}`;

  const length = `This link has ${grouped(link.length)} characters, and some mail and chat programs cut one after about ${grouped(SAFE_CHARACTERS)}.`;
  return {
    link,
    note:
      link.length > SAFE_CHARACTERS
        ? `${length} If it does not open, send the file, or publish it as a web page.`
        : undefined,
  };
}

/** The world file in a link, or in its fragment alone. Undefined if the text is no such link. */
export function worldInLink(link: string): Result<string> | undefined {
  const start = link.indexOf(FRAGMENT);
  if (start < 0) return undefined;

  // Mail wraps a long link and quotes its lines, and a sentence may put a stop or a bracket after it.
  const rest = link.slice(start + FRAGMENT.length).replace(/%(20|0A|0D|3E)/gi, decodeURIComponent);
  const read = (ignored: RegExp): ReturnType<typeof inflateText> =>
    inflateText(/^[\w-]*/.exec(rest.replace(ignored, ""))?.[0] ?? "", WORLD_LIMITS.bytes);
  // A ">" may close the link, or may quote its next line.
  const closed = read(/\s/g);
  const world = typeof closed === "string" ? closed : read(/[\s>]/g);
  if (typeof world === "string") return ok(world);
  if (world.isTooLarge)
    return overLimit(`The castle in this link is past the limit of ${WORLD_LIMITS.bytes / 1024} KiB.`);

  return fail(
    "invalid_link",
    "This castle's link is cut off or damaged. Chat and mail programs may cut long links: ask for the file.",
  );
}

/** Like `worldInLink`. A link that was made with its words cut short cannot be mended by its player, so it still plays. */
export function playableWorldInLink(link: string): Result<string> | undefined {
  const text = worldInLink(link);
  if (!text?.ok) return text;

  const { problems, parsedWorld } = readWorld(text.value);
  const isOnlyCutShort = problems.length > 0 && problems.every(({ code }) => code === TEXT_CUT_SHORT);
  return isOnlyCutShort && parsedWorld ? ok(writeWorld(parsedWorld.world)) : text;
}
