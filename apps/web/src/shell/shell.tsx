import "./shell.css";
import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { address } from "./addresses.ts";
import { useOfflineCopy } from "./offline.ts";
import { CrashPage } from "./problem-page.tsx";

/** The header and the error boundary, around every page. */
export function Shell({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary();
  useOfflineCopy();

  return (
    <>
      <header class="masthead">
        <a class="wordmark" translate={false} href={address("")}>
          <img src={address("icon.svg")} alt="" width="30" height="30" />
          Parlor
        </a>
      </header>
      <main>{error ? <CrashPage error={error} /> : children}</main>
    </>
  );
}
