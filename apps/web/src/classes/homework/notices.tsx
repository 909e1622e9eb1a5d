// What the homework page asks before it marks or keeps anything.

import { findHandIns, homeworkKey, type MarkedHandIn } from "@parlor/core/classroom/homework";
import type { VNode } from "preact";
import { Page } from "../../shell/page.tsx";
import { listGames, readSaveText } from "../../storage/database.ts";
import { useStoredText } from "../../storage/use-stored-text.ts";
import { Button } from "../../ui/button.tsx";
import { CopyLink } from "../../ui/copy-button.tsx";
import { Name } from "../../ui/marked-text.tsx";
import { Notice } from "../../ui/notice.tsx";
import { markHandIn } from "./marking.ts";
import { keepResults, listHomework, whyUnsaved } from "./stored-homework.ts";

export interface UnexpectedHandIn {
  handIn: MarkedHandIn;
  /** It was played in this browser. */
  isOwn: boolean;
}

/** The hand-in in a link, if this browser does not know its homework, and so may well be a student's. */
export async function unexpectedHandIn(fragment: string): Promise<UnexpectedHandIn | undefined> {
  const [found] = await findHandIns("", [new TextEncoder().encode(fragment)]);
  const marked = found?.code.ok ? markHandIn(found.code.value) : undefined;
  if (!marked?.ok) return undefined;
  const handIn = marked.value;
  if ((await listHomework()).some(({ id }) => id === homeworkKey(handIn.homework))) return undefined;

  const played = (await listGames().catch(() => [])).filter(({ program }) => program === "quiz");
  const saves = await Promise.all(played.map(({ id }) => readSaveText(id)));
  return { handIn, isOwn: saves.some((save) => save.includes(JSON.stringify(handIn.seed))) };
}

export function HandInPage({ handIn, isOwn, onMark }: UnexpectedHandIn & { onMark(): void }): VNode {
  return (
    <Page title={isOwn ? "This is your hand-in" : "This is a hand-in"} narrow>
      <div class="card stack">
        <p class="prose">
          {isOwn ? "Send it to your teacher." : "If it is yours, send it to your teacher."} It is the work of{" "}
          <Name>{handIn.tally.name ?? ""}</Name>, for {handIn.homework.title ?? "the DNA quiz"}. Opening it
          sends nothing.
        </p>
        <CopyLink url={location.href} label="The hand-in" />
        <div class="row">
          <Button label="I am the teacher: mark it" onClick={onMark} />
        </div>
      </div>
    </Page>
  );
}

/** Asks whether results may be stored, or says why they are not. */
export function StorageNotice({ onChange }: { onChange(): void }): VNode | null {
  const [hasDeclined, setDeclined] = useStoredText("results declined");
  const reason = whyUnsaved();
  if (!reason) return null;
  if (reason === "storage") {
    return (
      <Notice tone="warning">
        The browser's storage is blocked or full, so it will forget this. Keep the link and the hand-ins.
      </Notice>
    );
  }

  return (
    <section class="unprinted card stack tight" aria-label="Keeping results">
      <p>
        {hasDeclined
          ? "These results are forgotten when you close or reload this page. All hand-ins downloads them."
          : "Keep results in this browser? Others who use this computer, or who publish pages on this host, could read them."}
      </p>
      <div class="row">
        <Button variant="primary" label="Keep them here" onClick={() => keepResults().then(onChange)} />
        {!hasDeclined && <Button label="Do not keep them" onClick={() => setDeclined("yes")} />}
      </div>
    </section>
  );
}
