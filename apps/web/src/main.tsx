import "./design/tokens.css";
import "./design/base.css";
import "./design/controls.css";
import "./design/surfaces.css";
import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.body);
