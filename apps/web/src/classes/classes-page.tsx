import "./classes.css";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { NO_SERVER, server } from "../seats/remote/server.ts";
import { address } from "../shell/addresses.ts";
import { Page } from "../shell/page.tsx";
import { serverPrograms } from "../shell/server-programs.ts";
import { useLoaded } from "../shell/use-loaded.ts";
import { Notice } from "../ui/notice.tsx";
import { classAddress, resultsAddress } from "./addresses.ts";
import { LinkList } from "./link-list.tsx";
import { QuizForm, type QuizSettings } from "./quiz-form.tsx";
import { RequestButton, useRequest } from "./request.tsx";
import { listClasses, saveClass } from "./saved-classes.ts";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** `/classes`: start a class, or go back to one. The query fills in the form. */
export function ClassesPage({ query }: { query: Record<string, string> }): VNode {
  const classes = useLoaded(listClasses) ?? [];
  const { route } = useLocation();
  // A static host lists no programs. It cannot run a class, but homework needs no server.
  const isStatic = useLoaded(serverPrograms)?.length === 0;
  useLayoutEffect(() => {
    if (isStatic) route(address("homework", { ...query, from: "classes" }), true);
  }, [isStatic]);
  const rows = classes.map(({ code, title, length, addedAt }) => ({
    href: resultsAddress(code),
    title: title ?? "DNA quiz",
    details: (
      <>
        <span translate={false}>{code}</span> · {counted(length, "base")} · {WHEN.format(addedAt)}
      </>
    ),
  }));

  return (
    <Page title="Run a class" narrow>
      <p class="prose">
        Everyone gets the same DNA quiz on their own phone, with no accounts. You see who has it, and what to
        teach again. For work at home, or with no server, <a href={address("homework")}>set homework</a>.
      </p>
      <NewClass key={JSON.stringify(query)} given={query} />
      <LinkList heading="Your classes" rows={rows} />
    </Page>
  );
}

function NewClass({ given }: { given: Record<string, string> }): VNode {
  const { route } = useLocation();
  const { run, isBusy, problem } = useRequest({
    whileDown: NO_SERVER,
    onceBack: "The server answers now. Press Start the class again.",
  });

  function start({ title, ...options }: QuizSettings): void {
    void run(
      () => server.createClass({ ...options, title: title ?? undefined }),
      async ({ code, token }) => {
        await saveClass({ code, token, length: options.length, title });
        route(classAddress(code));
      },
    );
  }

  return (
    <QuizForm titleLabel="Name of the class" given={given} onSubmit={start}>
      {problem && <Notice tone="error">{problem}</Notice>}
      <RequestButton busy={isBusy && "Starting…"} variant="primary">
        Start the class
      </RequestButton>
    </QuizForm>
  );
}
