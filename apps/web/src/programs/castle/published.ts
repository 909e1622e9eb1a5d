// A published castle is only data, so Parlor's own rules play it in the page itself.

import { castle } from "@parlor/core/programs/castle";
import { createRunner, type Request } from "@parlor/core/publish";
import type { BoardModule } from "../../dialogue/board.ts";
import { showPublished } from "../../published/page.tsx";
import type { Call } from "../../published/sandbox.ts";
import { Board } from "./board.tsx";
import { CastleMap } from "./map.tsx";

const runner = createRunner(castle);

showPublished({
  call: (async (method: "about" | "play", request: Request) => runner[method](request)) as Call,
  board: { Board, Aside: CastleMap, placesAnswerForm: true } as BoardModule,
});
