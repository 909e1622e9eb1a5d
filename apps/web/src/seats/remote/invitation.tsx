import "./invitation.css";
import type { Invite } from "@parlor/client";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { CopyLink } from "../../ui/copy-button.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { Unreachable } from "./connection.tsx";
import { JoinCode } from "./join-code.tsx";

/** The three ways to bring friends to the other seats. `awaited` is 0 in a game of two. */
export function Invitation({ invite, awaited }: { invite: Invite; awaited: number }): VNode {
  return (
    <section class="invitation card" aria-label="Invitation">
      <QrCode url={invite.url} />
      <div class="stack tight">
        <h2>{awaited > 0 ? `Invite ${counted(awaited, "more player")}` : "Invite a friend"}</h2>
        <p class="hint">They scan this, open the link, or type the code on Parlor's home page.</p>
        <JoinCode code={invite.code} />
      </div>
      <div class="invitation-link stack tight">
        <CopyLink url={invite.url} label="Invitation link" />
        <p class="hint">
          It works {awaited > 0 ? "until the seats are full" : "once"}. In a terminal:{" "}
          <code>parlor join LINK</code>
        </p>
        {!invite.reachable && <Unreachable afterwards="and then send a new invitation." />}
      </div>
    </section>
  );
}
