import "./projector.css";
import type { VNode } from "preact";
import { JoinCode } from "../seats/remote/join-code.tsx";
import { CopyButton } from "../ui/copy-button.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import type { LiveClass } from "./use-class.ts";

/** How to join, large enough for the back row. It shows no name and no result. */
export function Projector({ live: { results, link: url, chooseLink } }: { live: LiveClass }): VNode {
  const { urls, code, open, students } = results;
  const home = url.slice(0, url.lastIndexOf("/join/")).replace(/^http:\/\//, "");

  return (
    <>
      <section class={open ? "projector board" : "projector board closed"} aria-label="How to join">
        {open && <QrCode url={url} />}
        <div class="projector-steps">
          {open ? (
            <>
              <div>
                <p class="projector-step">Scan the square, or go to</p>
                <p class="projector-address" translate={false}>
                  {home}
                </p>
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
          The link, to send:{" "}
          <code class="class-link" translate={false}>
            {url}
          </code>
        </p>
        <CopyButton text={url} label="Copy link" />
      </div>
      {urls.length > 1 && (
        <label class="row">
          This computer is on several networks. If phones cannot connect, try another address:
          <select
            class="field class-address"
            value={url}
            onChange={(event) => chooseLink(event.currentTarget.value)}
          >
            {urls.map((link) => (
              <option key={link} value={link}>
                {new URL(link).host}
              </option>
            ))}
          </select>
        </label>
      )}
    </>
  );
}
