// The page that `parlor publish` writes: one game, in the app's own screens, with no router and no server.
import "../ui/styles.ts";
import "../shell/shell.css";
import type { Result } from "@parlor/core/engine";
import type { Published, Request, Runner } from "@parlor/core/publish";
import { render, type VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BoardModule } from "../dialogue/board.ts";
import { OptionsForm } from "../dialogue/options-form.tsx";
import { Page } from "../shell/page.tsx";
import { dropStrayTaps } from "../shell/stray-taps.ts";
import { surviveTranslation } from "../shell/translation.ts";
import { Notice } from "../ui/notice.tsx";
import type { Call } from "./sandbox.ts";
import { type Progress, Table } from "./table.ts";
import { TableScreen } from "./table-screen.tsx";

export const published: Published = JSON.parse(document.getElementById("publication")?.textContent ?? "");

/** Pages from disk all share one storage, and so do those of one host. */
const KEY = `parlor:published:${published.id}:${location.pathname}${location.search}`;

interface PublishedProps {
  call: Call;
  board?: BoardModule;
}

export function showPublished(props: PublishedProps): void {
  dropStrayTaps();
  surviveTranslation();
  render(
    <main>
      <PublishedGame {...props} />
    </main>,
    document.body,
  );
}

function PublishedGame({ call, board }: PublishedProps): VNode {
  const { title } = published;
  const { seed, ...query } = Object.fromEntries(new URLSearchParams(location.search));
  const [form, setForm] = useState<Extract<ReturnType<Runner["about"]>, { ok: true }>["value"]>();
  /** Null while the options are being chosen. */
  const [table, setTable] = useState<{ value: Table; key: object } | null>();
  const [problem, setProblem] = useState<string>();
  const [stored, setStored] = useState({ isSaved: true });

  const store = (progress: Progress): void => setStored({ isSaved: writeProgress(progress) });
  const failed = (result: Result<unknown>): void => setProblem(result.ok ? undefined : result.error.message);

  async function open(request: Request, earlier?: Progress): Promise<void> {
    const opened = await Table.open(call, request, store, earlier);
    failed(opened);
    if (!opened.ok) return;
    if (!earlier) store(opened.value.progress);
    setTable({ value: opened.value, key: {} });
    scrollTo(0, 0);
  }

  const start = (options: Record<string, string>): Promise<void> =>
    open({ type: "start", seed, options: { ...options, ...published.options } });

  async function resume(): Promise<boolean> {
    const earlier = readProgress();
    if (earlier) await open({ type: "resume", save: earlier.save }, earlier);
    return earlier !== undefined;
  }

  async function load(): Promise<void> {
    const about = await call("about");
    if (!about.ok) return failed(about);
    const names = published.options ? [] : Object.keys(about.value.options.properties);
    if (names.length > 0) setForm(about.value);
    if (await resume()) return;
    if (names.length === 0 || names.some((name) => name in query)) await start(query);
    else setTable(null);
  }

  useLayoutEffect(() => {
    void load();
    addEventListener("storage", ({ key }) => key === KEY && resume());
  }, []);

  const notices = (
    <>
      {problem && <Notice tone="error">{problem}</Notice>}
      {!stored.isSaved && (
        <Notice tone="warning">
          This game is not being saved: the browser's storage is blocked or full.
        </Notice>
      )}
    </>
  );

  if (!table) {
    return (
      <Page title={title} narrow>
        {notices}
        {form && (table === null || problem) ? (
          <>
            <p class="prose">{form.summary}</p>
            <OptionsForm schema={form.options} onStart={start} />
          </>
        ) : (
          problem && (
            <button type="button" class="button primary" onClick={() => start(query)}>
              Start a new game
            </button>
          )
        )}
      </Page>
    );
  }

  const { save, retry } = table.value.position;
  return (
    <TableScreen
      key={table.key}
      {...{ table: table.value, title, board, notices }}
      startAgain={() => open({ type: "restart", save, seed })}
      retry={() => (retry ? { label: retry, start: () => open({ type: "retry", save }) } : undefined)}
      exit={
        form !== undefined && (
          <button type="button" class="button" onClick={() => setTable(null)}>
            Change the options
          </button>
        )
      }
    />
  );
}

function readProgress(): Progress | undefined {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "");
  } catch {
    return undefined;
  }
}

function writeProgress(progress: Progress): boolean {
  try {
    localStorage.setItem(KEY, JSON.stringify(progress));
    return true;
  } catch {
    return false;
  }
}
