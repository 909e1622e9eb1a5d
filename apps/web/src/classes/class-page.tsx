import "./classes.css";
import type { ClassKey } from "@parlor/client";
import { readJoinCode } from "@parlor/core/protocol";
import type { VNode } from "preact";
import { ConnectingPage, Reconnecting, Unreachable } from "../seats/remote/connection.tsx";
import { address, joinAddress } from "../shell/addresses.ts";
import { Page } from "../shell/page.tsx";
import { NotFoundPage, ProblemPage } from "../shell/problem-page.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { Tabs } from "../ui/segmented.tsx";
import { classAddress, resultsAddress, tokenIn } from "./addresses.ts";
import { ClassSettings, Controls } from "./controls.tsx";
import { Projector } from "./projector.tsx";
import { Results } from "./results.tsx";
import { findClass, removeClass } from "./saved-classes.ts";
import { useClass } from "./use-class.ts";

/** `/classes/CODE` for the projector, and `/classes/CODE/results` for the teacher alone. */
export function ClassPage({ code, view }: { code: string; view?: string }): VNode {
  if (view && view !== "results") return <NotFoundPage />;
  return <ClassLoader key={code} code={readJoinCode(code)} showsResults={view === "results"} />;
}

/** Finds the class's token: in a private link, or else in this browser. */
function ClassLoader({ code, showsResults }: { code: string; showsResults: boolean }): VNode | null {
  const token = useLoaded(async () => tokenIn(location.hash) || ((await findClass(code))?.token ?? null));
  if (token === undefined) return null;
  if (token) return <Class classKey={{ code, token }} showsResults={showsResults} />;

  return (
    <ProblemPage
      title="This page is for the teacher"
      message="Open it in the browser that started the class, or with the private link from the class's results."
    >
      <a class="button primary" href={joinAddress(code)}>
        Join as a student
      </a>
    </ProblemPage>
  );
}

function Class({ classKey, showsResults }: { classKey: ClassKey; showsResults: boolean }): VNode {
  const { status, live, isSaved } = useClass(classKey);
  const { code } = classKey;

  if (status.state === "lost") return <MissingClass {...classKey} />;
  if (!live) return <ConnectingPage status={status} />;

  const tabs = [
    { label: "Projector", href: classAddress(code), isCurrent: !showsResults },
    { label: "Results", href: resultsAddress(code), isCurrent: showsResults },
  ];

  return (
    <Page
      key={showsResults}
      title={live.results.title ?? "DNA quiz"}
      actions={<Tabs label="Views of the class" tabs={tabs} />}
    >
      <Reconnecting status={status} />
      {!live.results.reachable && (
        <Unreachable command="npm run class" afterwards="and this page will show the new address." />
      )}
      {!isSaved && (
        <Notice tone="warning">
          The browser's storage is blocked or full, so it will forget this class. Keep the private link from
          the results.
        </Notice>
      )}
      {showsResults ? (
        <Results source={live} controls={<Controls live={live} />} settings={<ClassSettings live={live} />} />
      ) : (
        <Projector live={live} />
      )}
    </Page>
  );
}

function MissingClass({ code, token }: ClassKey): VNode | null {
  // A damaged link must not delete the valid token that this browser holds.
  const isKept = useLoaded(async () => (await findClass(code))?.token === token);
  if (isKept === undefined) return null;

  const message = isKept
    ? "This browser's private link no longer opens the class. The link may have been replaced by a new one, or the class deleted or left idle for too long."
    : "This private link opens no class. It may have been cut short or replaced, or the class deleted.";

  async function forget(): Promise<void> {
    await removeClass(code);
    location.assign(address("classes"));
  }

  return (
    <ProblemPage title="This class cannot be opened" message={message}>
      {isKept && <Button variant="primary" label="Take it off my list" onClick={forget} />}
    </ProblemPage>
  );
}
