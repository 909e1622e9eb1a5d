import { unwrap } from "@parlor/core/engine";
import { CommandError } from "../../failure.ts";
import { note } from "../../terminal.ts";

/** The world in an argument that is a castle's link, or undefined if it names a file. Nothing is fetched. */
export async function linkedWorld(
  argument: string,
  read: "worldInLink" | "playableWorldInLink" = "worldInLink",
): Promise<string | undefined> {
  // Most arguments are files, and need not wait for the decompressor to load.
  const linked =
    argument.includes("#") && (await import("@parlor/core/programs/castle/link"))[read](argument);
  if (linked) return unwrap(linked);
  if (!/^https?:\/\//i.test(argument)) return undefined;

  throw new CommandError(
    'This address holds no castle. A link to one goes on with "#world=". Copy all of it.',
  );
}

/** Like `linkedWorld`, and warns the player that the castle is not Parlor's. */
export async function worldToPlay(argument: string): Promise<string | undefined> {
  const world = await linkedWorld(argument, "playableWorldInLink");
  if (world !== undefined)
    note("This castle was written by whoever made the link. It is not part of Parlor.");
  return world;
}
