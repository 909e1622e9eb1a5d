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
import type { ClassRecord } from "../storage/database.ts";
import { Notice } from "../ui/notice.tsx";
import { classAddress, resultsAddress } from "./addresses.ts";
import { QuizForm, type QuizSettings } from "./quiz-form.tsx";
import { RequestButton } from "./request-button.tsx";
import { listClasses, saveClass } from "./saved-classes.ts";
import { useRequest } from "./use-request.ts";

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

  return (
    <Page title="Run a class" narrow>
      <p class="prose">
        Everyone gets the same DNA quiz on their own phone, with no accounts. You see who has it, and what to
        teach again. For work at home, or with no server, <a href={address("homework")}>set homework</a>.
      </p>
      <NewClass key={JSON.stringify(query)} given={query} />
      {classes.length > 0 && (
        <section class="stack tight">
          <h2 class="eyebrow">Your classes</h2>
          <ul class="stack tight">
            {classes.map((kept) => (
              <SavedClass key={kept.code} {...kept} />
            ))}
          </ul>
        </section>
      )}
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
      <RequestButton label="Start the class" busy={isBusy && "Starting…"} variant="primary" />
    </QuizForm>
  );
}

function SavedClass({ code, title, length, addedAt }: ClassRecord): VNode {
  return (
    <li>
      <a class="kept-class" href={resultsAddress(code)}>
        <strong>{title ?? "DNA quiz"}</strong>{" "}
        <span class="hint">
          <span translate={false}>{code}</span> · {counted(length, "base")} · {WHEN.format(addedAt)}
        </span>
      </a>
    </li>
  );
}
