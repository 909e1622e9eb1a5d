import type { ClassStanding, RemoteSeat } from "@parlor/client";
import type { Failure } from "@parlor/core/engine";
import { counted, printable } from "@parlor/core/text";

/** Prints a notice at each change in a seat's connection or class. */
export function watchSeat(
  seat: RemoteSeat,
  notify: (text: string) => void,
  onLost: (error: Failure) => void,
): void {
  let wasReconnecting = false;
  seat.onStatus((status) => {
    if (status.state === "lost") onLost(status.error);
    if (status.state === "reconnecting")
      notify("The server is not answering. Trying again; Ctrl-C gives up.");
    if (status.state === "connected" && wasReconnecting) notify("Connected again.");
    wasReconnecting = status.state === "reconnecting";
  });

  let before: Omit<ClassStanding, "title"> = { open: true, renamed: null };
  let awaited = 0;
  seat.onStanding(({ class: now, table }) => {
    if (table && table.awaited !== awaited) {
      awaited = table.awaited;
      notify(
        awaited > 0 ? `Waiting for ${counted(awaited, "more player")} to join.` : "Everyone has joined.",
      );
    }
    if (!now) return;

    if (before.open && !now.open) notify("This class is closed. Your teacher can open it again.");
    if (!before.open && now.open) notify("The class is open again.");
    if (now.renamed && now.renamed !== before.renamed) {
      notify(`Your teacher has changed your name to ${printable(now.renamed)}.`);
    }
    before = now;
  });
}
