import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { type BoardModule, confirmQuit } from "./board.ts";
import type { Game } from "./use-game.ts";

/** Buttons for the commands that every program has. A phone's number pad cannot type "help" or "quit". */
export function Toolbar({ game, board }: { game: Game; board: BoardModule | undefined }): VNode {
  const { program, prompt, outcome, local } = game;
  const takesCommands = !outcome && !prompt?.verbatim;

  return (
    <div class="toolbar">
      {takesCommands && prompt && (
        <Button variant="quiet" icon="help" label="Help" onClick={() => game.choose("help")} />
      )}
      {local && !local.hasSecrets && !board?.hidesSave?.(game) && (
        <Button
          variant="quiet"
          icon="download"
          label="Download save"
          onClick={() => download(`${program}.jsonl`, local.save())}
        />
      )}
      {takesCommands && (
        <Button
          variant="quiet"
          icon="leave"
          label={board?.quitLabel?.(game) ?? "Quit"}
          onClick={() => confirmQuit(game) && game.choose("quit")}
        />
      )}
    </div>
  );
}
