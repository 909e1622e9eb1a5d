import { worldInLink } from "@parlor/core/programs/castle/link";
import { CommandError, unwrap } from "../../failure.ts";
import { note } from "../../terminal.ts";

/** The world in an argument that is a castle's link, or undefined if it names a file. Nothing is fetched. */
export function linkedWorld(argument: string): string | undefined {
  const linked = worldInLink(argument);
  if (linked) return unwrap(linked);
  if (!/^https?:\/\//i.test(argument)) return undefined;

  throw new CommandError(
    'This address holds no castle. A castle\'s link goes on with "#world=": copy all of it, in quotes.',
  );
}

/** As `linkedWorld`, and tells the player whose words these are. */
export function worldToPlay(argument: string): string | undefined {
  const world = linkedWorld(argument);
  if (world !== undefined)
    note("This castle was written by whoever made the link. It is not part of Parlor.");
  return world;
}
