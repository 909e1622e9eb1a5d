import { handInCode, linkTo } from "@parlor/core/classroom/homework";
import { fileStem } from "@parlor/core/text";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { address } from "../../shell/addresses.ts";
import { usePublicLink } from "../../shell/server-programs.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { LinkCard } from "../../ui/link-card.tsx";
import { Name } from "../../ui/marked-text.tsx";
import { Notice } from "../../ui/notice.tsx";

export function HandIn({ save, name }: { save: string; name: string }): VNode {
  const site = usePublicLink(address(""));
  const code = useMemo(() => handInCode(save), [save]);
  useLayoutEffect(() => scrollTo(0, 0), []);
  if (!code.ok) return <Notice tone="error">This cannot be handed in. {code.error.message}</Notice>;
  const link = linkTo(code.value, site);

  return (
    <LinkCard title="Hand this in" url={link} label="Your hand-in">
      <p>
        This is the work of{" "}
        <strong>
          <Name>{name}</Name>
        </strong>
        . Nothing has been sent yet. Paste this link, or upload its download, wherever your school collects
        work.
      </p>
      <div class="row">
        <Button
          icon="download"
          label="Download hand-in"
          onClick={() => download(`${fileStem(name, "hand-in")}.txt`, `${link}\n`)}
        />
      </div>
      <p class="hint">
        To find it again, or to try again, open the homework's link in this browser. It is also listed under{" "}
        <a href={address("homework")}>Homework</a>.
      </p>
    </LinkCard>
  );
}
