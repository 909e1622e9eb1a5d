import { uniqueNames } from "@parlor/core/text";
import type { VNode } from "preact";
import { useEffect, useReducer, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { address } from "../../shell/addresses.ts";
import { Page } from "../../shell/page.tsx";
import { useLoaded } from "../../shell/use-loaded.ts";
import { Notice } from "../../ui/notice.tsx";
import { Tabs } from "../../ui/segmented.tsx";
import { Gradebook } from "./gradebook.tsx";
import { HandInBox, Report } from "./hand-in-box.tsx";
import { HomeworkResults } from "./homework-results.tsx";
import { addHandIns, type MarkingReport } from "./marking.ts";
import { HandInPage, StorageNotice, type UnexpectedHandIn, unexpectedHandIn } from "./notices.tsx";
import { HomeworkLink, HomeworkList, NewHomework, OwnHandIns } from "./setting.tsx";
import { listHomework } from "./stored-homework.ts";
import { Worksheet } from "./worksheet.tsx";

const VIEWS = { link: "Link", results: "Results", worksheet: "Worksheet" };

/**
 * `/homework` sets and lists homework, and marks a hand-in that is in its fragment. With `id` and `view` it shows
 * one homework, and with `table` several. They are in the query, since a static host has a page only at fixed paths.
 */
export function HomeworkPage({ query }: { query: Record<string, string> }): VNode | null {
  const { route } = useLocation();
  const [version, reload] = useReducer<number, void>((count) => count + 1, 0);
  const [marking, setMarking] = useState<"busy" | (MarkingReport & { at: string })>();
  const [unexpected, setUnexpected] = useState<UnexpectedHandIn>();
  const [pasted, setPasted] = useState("");
  const all = useLoaded(listHomework, version);

  async function mark(files: File[]): Promise<void> {
    setMarking("busy");
    const report = await addHandIns(files);
    const isEmpty = report.added + report.repeated + report.removed === 0;
    const id = isEmpty ? query.id : report.homework;
    setMarking({ ...report, at: id ?? "" });
    reload();
    route(address("homework", id ? { id, view: "results" } : {}), id === query.id || location.hash !== "");
    scrollTo(0, 0);
  }

  function markLink(): void {
    setUnexpected(undefined);
    void mark([new File([location.hash], "This link")]);
  }

  useEffect(() => {
    const listening = new AbortController();
    // Another tab may have marked a hand-in meanwhile.
    addEventListener("visibilitychange", () => reload(), listening);
    if (location.hash !== "")
      void unexpectedHandIn(location.hash).then((found) => (found ? setUnexpected(found) : markLink()));
    return () => listening.abort();
  }, []);

  if (unexpected) return <HandInPage {...unexpected} onMark={markLink} />;
  if (!all) return null;
  const unique = uniqueNames();
  const titled = all
    .toReversed()
    .map((record) => ({ record, title: unique(record.homework.title ?? "DNA quiz") }))
    .reverse();
  const chosen = titled.find(({ record }) => record.id === query.id);
  const notices = (
    <>
      <StorageNotice onChange={reload} />
      {marking === "busy" ? (
        <Notice tone="info">Marking…</Notice>
      ) : (
        marking?.at === (query.id ?? "") && query.view !== "worksheet" && <Report report={marking} />
      )}
    </>
  );

  const box = <HandInBox text={pasted} onText={setPasted} onFiles={mark} />;
  const back = (
    <a class="unprinted" href={address("homework")}>
      All homework
    </a>
  );
  const tabled = titled.filter(({ record }) => query.table?.includes(record.id)).reverse();
  if (tabled.length > 0) {
    return (
      <Page title="Across homework">
        <StorageNotice onChange={reload} />
        <Gradebook homework={tabled} version={all} onChange={reload} />
        {back}
      </Page>
    );
  }

  if (!chosen) {
    return (
      <Page title="Homework" narrow>
        {query.from === "classes" && (
          <Notice tone="info">
            This site has no server, so it cannot run a live class. Homework works in a lesson too.
          </Notice>
        )}
        {notices}
        <OwnHandIns />
        <HomeworkList homework={titled} />
        <NewHomework
          key={JSON.stringify(query)}
          given={query}
          onSet={(id) => {
            reload();
            route(address("homework", { id }));
          }}
        />
        {box}
      </Page>
    );
  }

  const { record, title } = chosen;
  const { worksheetSeed = record.homework.seed } = record;
  const views = Object.entries(VIEWS).filter(([name]) => name !== "worksheet" || worksheetSeed);
  const view = views.find(([name]) => name === query.view)?.[0] ?? "link";
  const tabs = views.map(([name, label]) => ({
    label,
    href: address("homework", { id: record.id, view: name }),
    isCurrent: name === view,
  }));
  return (
    <Page key={record.id} title={title} actions={<Tabs label="Views of the homework" tabs={tabs} />}>
      {notices}
      {view === "link" && <HomeworkLink homework={record.homework} />}
      {view === "results" && <HomeworkResults record={record} onChange={reload} box={box} />}
      {view === "worksheet" && worksheetSeed && <Worksheet homework={record.homework} seed={worksheetSeed} />}
      {back}
    </Page>
  );
}
