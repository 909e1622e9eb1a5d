import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { address } from "./addresses.ts";
import { Page } from "./page.tsx";

interface ProblemPageProps {
  title: string;
  message: string;
  /** A button that may fix the problem. */
  children?: ComponentChildren;
  /** What goes under the buttons. */
  below?: ComponentChildren;
}

/** An error page, with links to continue. */
export function ProblemPage({ title, message, children, below }: ProblemPageProps): VNode {
  return (
    <Page title={title} narrow>
      <div class="card stack">
        <p class="prose" role="alert">
          {message}
        </p>
        <div class="row">
          {children}
          {/* The target makes this a full page load, which also clears a crash. */}
          <a class="button" href={address("")} target="_top">
            All games
          </a>
        </div>
        {below}
      </div>
    </Page>
  );
}

export function NotFoundPage(): VNode {
  return <ProblemPage title="No such page" message="There is nothing at this address. Check the link." />;
}

/** Most often a part of the app could not be fetched: the network went, or a new release replaced it. */
export function CrashPage({ error }: { error: unknown }): VNode {
  const cause = error instanceof Error ? error.message : String(error);

  return (
    <ProblemPage
      title="This page could not load"
      message="Check your connection, then reload."
      below={<p class="hint">{cause}</p>}
    >
      <Button variant="primary" label="Reload" onClick={() => location.reload()} />
    </ProblemPage>
  );
}
