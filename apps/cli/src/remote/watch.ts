import type { ClassStanding, RemoteSeat } from "@parlor/client";
import type { Failure } from "@parlor/core/engine";
import { printable } from "@parlor/core/text";

/** Remarks on each change in a seat's connection and its class. */
export function watchSeat(
  seat: RemoteSeat,
  remark: (text: string) => void,
  onLost: (error: Failure) => void,
): void {
  let wasAway = false;
  seat.onStatus((status) => {
    if (status.state === "lost") onLost(status.error);
    if (status.state === "reconnecting")
      remark("The server is not answering. Trying again; Ctrl-C gives up.");
    if (status.state === "connected" && wasAway) remark("Connected again.");
    wasAway = status.state === "reconnecting";
  });

  let before: Omit<ClassStanding, "title"> = { open: true, renamed: null };
  seat.onStanding(({ class: now }) => {
    if (!now) return;

    if (before.open && !now.open) remark("This class is closed. Your teacher can open it again.");
    if (!before.open && now.open) remark("The class is open again.");
    if (now.renamed && now.renamed !== before.renamed) {
      remark(`Your teacher has changed your name to ${printable(now.renamed)}.`);
    }
    before = now;
  });
}
