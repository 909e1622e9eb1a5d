// The entry of the page for a program from outside. A built-in program's is `programs/ID/published.ts`.
import { published, showPublished } from "./page.tsx";
import { sandbox } from "./sandbox.ts";

showPublished({ call: sandbox(published.module) });
