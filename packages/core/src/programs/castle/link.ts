// A castle as a link. The world travels compressed in the fragment, which no browser sends to a server.

import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import { deflate, Inflate } from "pako";
import { fail, grouped, ok, overLimit, type Result } from "../../authoring.ts";
import { WORLD_LIMITS } from "./limits.ts";
import type { CastleSetup } from "./state.ts";
import { writeWorld } from "./world/write.ts";

const PATH = "play/castle";
const FRAGMENT = "#world=";

/** The longest message on Discord, which is the strictest of the common chat apps. */
const CHAT_CHARACTERS = 2000;

/** The fragment, from its `#`, of the link to a saved game's castle. Undefined for a built-in castle. */
export function fragmentOfSave(save: string): string | undefined {
  const { world, custom } = JSON.parse(save.slice(0, save.indexOf("\n"))).options as CastleSetup;
  return custom ? fragmentOf(writeWorld(world)) : undefined;
}

function fragmentOf(world: string): string {
  return FRAGMENT + toBase64url(deflate(new TextEncoder().encode(world), { level: 9 }));
}

/** The link that plays a world on the Parlor whose home page is `site`, and a note if it may be too long to send. */
export function worldLink(world: string, site: string): { link: string; note: string | undefined } {
  const link = `${site.replace(/\/$/, "")}/${PATH}${fragmentOf(world)}`;

  const length = `This link has ${grouped(link.length)} characters, and some chat apps cut a message at ${grouped(CHAT_CHARACTERS)}.`;
  return {
    link,
    note: link.length > CHAT_CHARACTERS ? `${length} Send it by email, or send the file.` : undefined,
  };
}

/** The world file in a link, or in its fragment alone. Undefined if the text is no such link. */
export function worldInLink(link: string): Result<string> | undefined {
  const start = link.indexOf(FRAGMENT);
  if (start < 0) return undefined;

  // Mail wraps a long link, and a sentence may put a stop or a bracket after it.
  const unwrapped = link.slice(start + FRAGMENT.length).replace(/\s|%20|%0[AD]/gi, "");
  const [packed] = /^[\w-]*/.exec(unwrapped) as RegExpExecArray;
  return unpack(packed);
}

function unpack(packed: string): Result<string> {
  const inflater = new Inflate();
  const decoder = new TextDecoder();
  let text = "";
  let bytes = 0;
  inflater.onData = (chunk) => {
    bytes += chunk.length;
    if (bytes > WORLD_LIMITS.bytes) throw new RangeError("Too large");
    text += decoder.decode(chunk, { stream: true });
  };

  try {
    inflater.push(fromBase64url(packed));
  } catch {
    // The error is either the limit above, or truncated base64.
    if (bytes > WORLD_LIMITS.bytes) {
      return overLimit(`The castle in this link is past the limit of ${WORLD_LIMITS.bytes / 1024} KiB.`);
    }
  }
  if (inflater.ended && !inflater.err) return ok(text);

  return fail(
    "invalid_link",
    "This castle's link is cut off or damaged. Chat apps cut long links: ask for it again by email, or for the file.",
  );
}
