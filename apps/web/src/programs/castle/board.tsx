import "./castle.css";
import { ok, type Result } from "@parlor/core/engine";
import type { CastleView } from "@parlor/core/programs/castle";
import type { VNode } from "preact";
import { AnswerForm } from "../../dialogue/answer-form.tsx";
import type { BoardProps } from "../../dialogue/board.ts";
import { chooseByKey } from "../../dialogue/shortcuts.ts";
import { address, playAddress } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { CopyLink } from "../../ui/copy-button.tsx";
import { Endings, MoreCastles } from "./endings.tsx";
import { CastleMap } from "./map.tsx";
import { Exits, Room } from "./room.tsx";

export const placesAnswerForm = true;

/** A castle's link holds its world. The code that unpacks it is fetched only for such a link. */
export async function optionsInFragment(fragment: string): Promise<Result<{ world: string }> | undefined> {
  const world = (await import("@parlor/core/programs/castle/link")).playableWorldInLink(fragment);
  return world?.ok ? ok({ world: world.value }) : world;
}

export async function fragmentOfSave(save: string): Promise<string | undefined> {
  return (await import("@parlor/core/programs/castle/link")).fragmentOfSave(save);
}

export async function addressOfFile(text: string): Promise<string | undefined> {
  const found = (await import("./files.ts")).fragmentOfFile(text);
  return found && (found.isPlayable ? playAddress("castle") : address("castle/write")) + found.fragment;
}

export function Board({ game }: BoardProps<CastleView>): VNode {
  return (
    <section
      class="board stack"
      aria-label="Board"
      tabIndex={-1}
      onKeyDown={(event) => chooseByKey(game, event)}
    >
      <Room game={game} />
      <AnswerForm game={game} choices={<Exits game={game} />} />
      <Inventory names={game.view.itemNames} />
    </section>
  );
}

export function Aside({ game }: BoardProps<CastleView>): VNode {
  return (
    <>
      <CastleMap game={game} />
      {game.local?.fragment && <PassOn fragment={game.local.fragment} />}
      <Endings game={game} />
      <MoreCastles />
    </>
  );
}

function Inventory({ names }: { names: string[] }): VNode {
  return (
    <div class="inventory row">
      <h3 class="eyebrow">You carry</h3>
      {names.length === 0 ? (
        <p class="hint">nothing</p>
      ) : (
        <ul class="row">
          {names.map((name) => (
            <li class="chip">{name}</li>
          ))}
        </ul>
      )}
    </div>
  );
}

function PassOn({ fragment }: { fragment: string }): VNode {
  return (
    <div class="card stack tight">
      <h2 class="eyebrow">Pass this castle on</h2>
      <CopyLink url={usePublicLink(playAddress("castle")) + fragment} label="Link to this castle" />
      <a href={address("castle/write") + fragment}>Open it as a draft of your own</a>
    </div>
  );
}
