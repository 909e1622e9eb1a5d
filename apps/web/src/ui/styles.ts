// The styles that every page starts from, in their order.
import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./surfaces.css";
