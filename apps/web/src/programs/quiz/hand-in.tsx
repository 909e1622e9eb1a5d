import { handInLink } from "@parlor/core/classroom/homework";
import { fileStem } from "@parlor/core/text";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { address } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { download } from "../../ui/download.ts";
import { Icon } from "../../ui/icon.tsx";
import { LinkCard } from "../../ui/link-card.tsx";
import { Notice } from "../../ui/notice.tsx";

export function HandIn({ save, name }: { save: string; name: string }): VNode {
  const site = usePublicLink(address(""));
  const link = useMemo(() => handInLink(save, site), [save, site]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (!link.ok) return <Notice tone="error">This cannot be handed in. {link.error.message}</Notice>;

  return (
    <LinkCard title="Hand this in" url={link.value} label="Your hand-in">
      <p>
        Nothing has been sent yet. Paste this link, or upload its download, wherever your school collects
        work.
      </p>
      <div class="row">
        <button
          type="button"
          class="button"
          onClick={() => download(`${fileStem(name, "hand-in")}.txt`, `${link.value}\n`)}
        >
          <Icon name="download" />
          Download hand-in
        </button>
      </div>
      <p class="hint">
        To find it again, or to try again, open the homework's link in this browser. It is also listed under{" "}
        <a href={address("homework")}>Homework</a>.
      </p>
    </LinkCard>
  );
}
