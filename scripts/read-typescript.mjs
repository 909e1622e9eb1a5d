// For `dev`. Each thread runs this, whereas `--import tsx` reaches only the main one on Node 20.
import { register } from "tsx/esm/api";

register();
