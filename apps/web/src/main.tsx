import { surviveTranslation } from "./shell/translation.ts";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { createRegistry } from "@parlor/core/engine";
import { builtInPrograms } from "@parlor/core/programs";
import { render } from "preact";
import { App } from "./app.tsx";
import { dropStrayTaps } from "./shell/stray-taps.ts";

dropStrayTaps();
surviveTranslation();
render(<App programs={createRegistry(builtInPrograms)} />, document.body);
