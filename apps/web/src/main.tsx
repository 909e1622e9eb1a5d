import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { render } from "preact";
import { App } from "./app.tsx";

render(<App />, document.body);
