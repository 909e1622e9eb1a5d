import "./projector.css";
import type { ClassResults } from "@parlor/client";
import type { VNode } from "preact";
import { JoinCode } from "../seats/remote/join-code.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { QrCode } from "../ui/qr-code.tsx";

/** How to join, large enough for the back row. It shows no name and no result. */
export function Projector({ results: { url, code, open, students } }: { results: ClassResults }): VNode {
  const home = url.slice(0, url.lastIndexOf("/join/")).replace(/^http:\/\//, "");

  return (
    <>
      <section class={open ? "projector baize" : "projector baize closed"} aria-label="How to join">
        {open && <QrCode url={url} />}
        <div class="projector-steps">
          {open ? (
            <>
              <div>
                <p class="projector-step">Scan the square, or go to</p>
                <p class="projector-address">{home}</p>
              </div>
              <div>
                <p class="projector-step">and type the code</p>
                <JoinCode code={code} />
              </div>
            </>
          ) : (
            <p class="projector-closed" role="alert">
              The class is closed
            </p>
          )}
          <p class="projector-count" role="status">
            <strong>{students.length}</strong> {students.length === 1 ? "student has" : "students have"}{" "}
            joined
          </p>
        </div>
      </section>
      <div class="row spread">
        <p>
          The link, to send: <code class="class-link">{url}</code>
        </p>
        <CopyButton text={url} label="Copy link" />
      </div>
    </>
  );
}
