import "./classes.css";
import { counted } from "@parlor/core/text";
import type { VNode } from "preact";
import { Page } from "../shell/page.tsx";
import { useLoaded } from "../shell/use-loaded.ts";
import type { ClassRecord } from "../storage/database.ts";
import { resultsAddress } from "./addresses.ts";
import { NewClass } from "./new-class.tsx";
import { listClasses } from "./saved-classes.ts";

const WHEN = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** `/classes`: start a class, or go back to one. The query fills in the form. */
export function ClassesPage({ query }: { query: Record<string, string> }): VNode {
  const classes = useLoaded(listClasses) ?? [];

  return (
    <Page title="Run a class" narrow>
      <p class="prose">
        Everyone gets the same DNA quiz on their own phone, with no accounts. You see who has it, and what to
        teach again.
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
