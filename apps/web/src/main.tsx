import { surviveTranslation } from "./shell/translation.ts";
import "./ui/styles.ts";
import { createRegistry } from "@parlor/core/engine";
import { builtInPrograms } from "@parlor/core/programs";
import { render } from "preact";
import { App } from "./app.tsx";
import { dropStrayTaps } from "./shell/stray-taps.ts";

// These are relative to the page that was loaded, and the browser reads them again after the address has changed.
for (const link of document.querySelectorAll<HTMLLinkElement>(
  "link:not([rel=stylesheet], [rel=modulepreload])",
)) {
  link.setAttribute("href", link.href);
}
dropStrayTaps();
surviveTranslation();
render(<App programs={createRegistry(builtInPrograms)} />, document.body);
